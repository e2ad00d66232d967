package dev.kineo.render;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.draw.internal.Painting;
import dev.kineo.internal.tools.Display;
import dev.kineo.render.internal.Platforms;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.text.Fonts;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws every visible entity of the shown scenes: its {@link Sprite}, then its {@link Drawing}, then its {@link Text}.
 * It reads components and writes none.
 *
 * <p>It makes no OpenGL call until a window or another {@link Renderer} asks for a frame, so a game that has it still
 * runs in a unit test. It then draws once, in its turn of the frame's last step.
 */
@InPhase(Phase.RENDER)
public final class RenderSystem extends BaseSystem {
    static {
        Platforms.prepare();
    }

    private Display display;

    private DrawPass pass;
    private Canvas canvas;
    private @Nullable Renderer waiting;
    private @Nullable Renderer drawing;
    private int drawCalls;
    private int quads;

    /** Add it to a game with {@code Kineo.builder().with(new RenderSystem())}. */
    public RenderSystem() {}

    /** How many OpenGL draw calls the last frame took. */
    public int drawCalls() {
        return drawCalls;
    }

    /** How many quads the last frame sent to OpenGL: one for each sprite and letter that was on screen. */
    public int quads() {
        return quads;
    }

    /** The one that a world has. A world that has none is refused, with what to add. */
    @CanIgnoreReturnValue
    public static RenderSystem of(World world) {
        RenderSystem system = world.getSystem(RenderSystem.class);
        if (system == null) {
            throw new IllegalStateException(
                    "this game has nothing that draws; build it with Kineo.builder().with(new RenderSystem())");
        }
        return system;
    }

    /** Draws exactly once, also if the step does not process the world, as a fixed step may not. */
    void drawDuring(Runnable step, Renderer renderer) {
        // A step that a window waits for may itself draw offscreen.
        Renderer outer = waiting;
        waiting = renderer;
        try {
            step.run();
            drawIfAsked();
        } finally {
            waiting = outer;
        }
    }

    @Override
    protected void initialize() {
        display = new Display(world);
        pass = new DrawPass(world, List.of(new Painting<>(Drawing.class, (own, surface) -> own.painter.paint(canvas))));
        canvas = new Canvas(pass.surface, () -> Objects.requireNonNull(drawing).backend.typesetter);
    }

    @Override
    protected void processSystem() {
        if (display.endsFrame()) {
            drawIfAsked();
        }
    }

    private void drawIfAsked() {
        Renderer renderer = waiting;
        if (renderer == null) {
            return;
        }
        waiting = null;
        drawing = renderer;
        try {
            RuntimeException unlisted = pass.run(renderer.begin(display, Fonts.of(world), pass.list));
            RuntimeException undrawn = renderer.backend.draw(pass.list, pass.faults);
            drawCalls = renderer.backend.batch.drawCalls();
            quads = renderer.backend.batch.quads();
            if (renderer.backend.atlas.isSweepDue()) {
                // A picture that is hidden or off screen is still in use, and loading it again would make the game
                // stutter.
                display.forEachPicture(renderer.backend.textures::keep);
            }
            if (unlisted != null || undrawn != null) {
                throw unlisted != null ? unlisted : Objects.requireNonNull(undrawn);
            }
        } finally {
            drawing = null;
            renderer.end();
        }
    }
}
