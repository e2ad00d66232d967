package dev.kineo.render;

import static org.lwjgl.opengl.GL33C.*;

import com.artemis.World;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.Batch;
import dev.kineo.render.internal.Shapes;
import dev.kineo.render.internal.Textures;
import dev.kineo.render.internal.text.Typesetter;
import dev.kineo.scene.Target;
import dev.kineo.scene.Tint;
import dev.kineo.scene.internal.Backdrop;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.internal.Require;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Draws worlds into the framebuffer that is bound, and owns the textures and fonts that this takes. A window and an
 * {@link Offscreen} each have one; make your own only to draw into an OpenGL 3.3 context of your own.
 *
 * <p>Every call needs that context current, with LWJGL's capabilities made for it. Drawing changes the bound program,
 * vertex array, array buffer and texture, the active texture unit, the viewport, the clear colour and the blending; it turns
 * the depth test, the scissor test and culling off. It expects all other state as OpenGL first has it.
 */
public final class Renderer implements AutoCloseable {
    final Batch batch = new Batch();
    final Atlas atlas = new Atlas();
    final Textures textures = new Textures(atlas, batch);
    final Typesetter typesetter = new Typesetter(atlas, batch);
    final Canvas canvas = new Canvas(new Shapes(atlas, batch), textures, typesetter);

    private final Matrix3x2d sceneToScreen = new Matrix3x2d();
    private int width;
    private int height;
    private @Nullable View chosen;
    private @Nullable View fitted;
    private @Nullable Backdrop lastScene;
    private boolean closed;

    /** Throws {@link GraphicsException} if the driver refuses Kineo's shader. */
    public Renderer() {}

    /**
     * Runs a step of the game, in which its {@link RenderSystem} draws one frame: the whole scene between bars, in a
     * framebuffer of this size in pixels.
     */
    public void frame(World world, int width, int height, Runnable step) {
        aim(width, height, null);
        RenderSystem.of(world).drawDuring(step, this);
    }

    /** Draws a world as it stands, through a view. What reaches out of the scene is drawn too, over the surround. */
    public void draw(World world, int width, int height, View view) {
        aim(width, height, view);
        RenderSystem.of(world).drawDuring(() -> {}, this);
    }

    /**
     * Draws over the frame that was just drawn, in a framebuffer of this size in pixels. The painter's origin is the top
     * left corner, its unit is {@code scale} pixels, and its entity is {@link Target#NONE}.
     */
    public void overlay(int width, int height, double scale, Painter painter) {
        requireOpen();
        batch.begin(Require.atLeast("width", 1, width), Require.atLeast("height", 1, height));
        canvas.paint(painter, Target.NONE, sceneToScreen.scaling(Require.positive("scale", scale)), new Tint(), 1);
        batch.end();
    }

    /** Frees the textures, the buffers and the fonts. Closing it again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            typesetter.close();
            atlas.close();
            batch.close();
        }
    }

    /** Clears the framebuffer, and returns the matrix from the scene to its pixels. */
    Matrix3x2d begin(Entities entities) {
        Backdrop scene = entities.current().backdrop();
        turnTo(scene);
        View view = chosen == null ? fit(scene) : chosen;
        int left = pixel(view.left(), width);
        int top = pixel(view.top(), height);
        int right = pixel(view.left() + scene.width() * view.zoom(), width);
        int bottom = pixel(view.top() + scene.height() * view.zoom(), height);
        batch.begin(width, height);
        if (right - left < width || bottom - top < height) {
            clear(view.surround());
            batch.clip(left, top, right, bottom);
        }
        // A scene that lies over another lets that one's background through.
        clear(entities.shown().get(0).backdrop().background());
        if (chosen != null) {
            batch.clip(0, 0, width, height);
        }
        typesetter.begin();
        return sceneToScreen.set(view.zoom(), 0, 0, view.zoom(), view.left(), view.top());
    }

    void end() {
        batch.end();
        atlas.endFrame();
    }

    private void aim(int width, int height, @Nullable View view) {
        requireOpen();
        if (width != this.width || height != this.height) {
            this.width = Require.atLeast("width", 1, width);
            this.height = Require.atLeast("height", 1, height);
            fitted = null;
        }
        chosen = view;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("this Renderer is closed; make another");
        }
    }

    @SuppressWarnings("ReferenceEquality") // A scene that is reloaded has an equal backdrop, but never the same.
    private void turnTo(Backdrop scene) {
        if (scene != lastScene) {
            lastScene = scene;
            fitted = null;
            typesetter.forgetChangedFonts();
        }
    }

    private View fit(Backdrop scene) {
        if (fitted == null) {
            fitted = View.fit(scene.width(), scene.height(), width, height);
        }
        return fitted;
    }

    private static int pixel(double edge, int most) {
        return (int) Math.max(0, Math.min(most, Math.round(edge)));
    }

    private static void clear(int rgb) {
        glClearColor((rgb >> 16 & 0xff) / 255f, (rgb >> 8 & 0xff) / 255f, (rgb & 0xff) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}
