package dev.kineo.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import com.artemis.World;
import dev.kineo.draw.internal.DrawList;
import dev.kineo.draw.internal.ListSurface;
import dev.kineo.internal.tools.Display;
import dev.kineo.internal.tools.ReloadWatch;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.Backend;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Target;
import dev.kineo.scene.Tint;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.text.Fonts;
import java.util.Arrays;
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
    private static final int OPAQUE = 0xff000000;
    private static final double THUMBNAIL_SIDE = 256;

    final Backend backend = new Backend(new Atlas());

    private final DrawList overlays = new DrawList();
    private final ListSurface surface = new ListSurface(overlays);
    private final Canvas canvas = new Canvas(surface, () -> backend.typesetter);
    private final Tint untinted = new Tint();
    private final Matrix3x2d sceneToScreen = new Matrix3x2d();
    private int width;
    private int height;
    private @Nullable View chosen;
    private @Nullable View fitted;
    private final ReloadWatch reloads = new ReloadWatch();
    private int fittedWidth;
    private int fittedHeight;
    private boolean clears = true;
    private @Nullable Framebuffer thumbnails;
    private boolean closed;

    /** Throws {@link GraphicsException} if the driver refuses Kineo's shader. */
    public Renderer() {}

    /** Whether a frame begins with the scene's background and the bars, as by default. If not, it is drawn over what the framebuffer holds. */
    public void clears(boolean clears) {
        this.clears = clears;
    }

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
        overlays.begin(0, 0, Require.atLeast("width", 1, width), Require.atLeast("height", 1, height), 0);
        surface.open(Target.NONE, sceneToScreen.scaling(Require.positive("scale", scale)), untinted, Blend.NORMAL, 1);
        try {
            painter.paint(canvas);
        } finally {
            surface.close();
        }
        backend.screen.begin(width, height);
        RuntimeException failure = backend.draw(overlays, null);
        backend.screen.end();
        if (failure != null) {
            throw failure;
        }
    }

    /** A small picture of a world as it stands, as {@code Saves.takePicturesWith} wants it. It may be called during a {@link #frame}'s step. */
    public Bitmap thumbnail(World world) {
        requireOpen();
        SceneSettings scene = new Display(world).current();
        double zoom = Math.min(1, THUMBNAIL_SIDE / Math.max(scene.width(), scene.height()));
        int across = (int) Math.max(1, Math.round(scene.width() * zoom));
        int down = (int) Math.max(1, Math.round(scene.height() * zoom));
        int[] pixels = new int[across * down];
        int bound = glGetInteger(GL_FRAMEBUFFER_BINDING);
        int widthBefore = Math.max(1, width);
        int heightBefore = Math.max(1, height);
        View viewBefore = chosen;
        thumbnails = thumbnails == null ? new Framebuffer() : thumbnails;
        try {
            thumbnails.bind(across, down);
            frame(world, across, down, () -> {});
            thumbnails.read(pixels);
        } finally {
            glBindFramebuffer(GL_FRAMEBUFFER, bound);
            aim(widthBefore, heightBefore, viewBefore);
        }
        Arrays.setAll(pixels, i -> pixels[i] | OPAQUE);
        return Bitmap.of(across, down, pixels);
    }

    /** Frees the textures, the buffers and the fonts. Closing it again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            backend.close();
        }
    }

    /** Clears the framebuffer and begins a list for it, and returns the matrix from the scene to its pixels. */
    Matrix3x2d begin(Display display, Fonts fonts, DrawList list) {
        SceneSettings scene = display.current();
        double seconds = Micros.toSeconds(display.now());
        if (reloads.hasReloaded(display)) {
            backend.typesetter.forgetChangedFonts();
        }
        View view = chosen == null ? fit(scene) : chosen;
        int left = pixel(view.left(), width);
        int top = pixel(view.top(), height);
        int right = pixel(view.left() + scene.width() * view.zoom(), width);
        int bottom = pixel(view.top() + scene.height() * view.zoom(), height);
        backend.screen.begin(width, height);
        if (clears && (right - left < width || bottom - top < height)) {
            backend.screen.clear(0, 0, width, height, OPAQUE | view.surround());
        }
        if (clears) {
            // A scene that lies over another lets that one's background through.
            backend.screen.clear(
                    left, top, right, bottom, OPAQUE | display.lowest().background());
        }
        if (chosen == null) {
            list.begin(left, top, right, bottom, seconds);
        } else {
            list.begin(0, 0, width, height, seconds);
        }
        backend.typesetter.begin(fonts);
        return sceneToScreen.set(view.zoom(), 0, 0, view.zoom(), view.left(), view.top());
    }

    void end() {
        backend.screen.end();
        backend.atlas.endFrame();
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

    private View fit(SceneSettings scene) {
        if (fitted == null || scene.width() != fittedWidth || scene.height() != fittedHeight) {
            fittedWidth = scene.width();
            fittedHeight = scene.height();
            fitted = View.fit(scene.width(), scene.height(), width, height);
        }
        return fitted;
    }

    private static int pixel(double edge, int most) {
        return (int) Math.max(0, Math.min(most, Math.round(edge)));
    }
}
