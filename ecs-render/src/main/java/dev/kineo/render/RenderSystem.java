package dev.kineo.render;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.render.internal.Batch;
import dev.kineo.render.internal.Platforms;
import dev.kineo.render.internal.Textures;
import dev.kineo.render.internal.text.Typesetter;
import dev.kineo.scene.Align;
import dev.kineo.scene.Box;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Boxes;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Geometry;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import java.util.List;
import org.joml.Matrix3x2d;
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

    private final Tint untinted = new Tint();
    private final Ancestry ancestry = new Ancestry();
    private final Matrix3x2d shape = new Matrix3x2d();
    private final StringBuilder words = new StringBuilder();

    @Wire
    private Agenda agenda;

    @Wire
    private DrawOrder order;

    @Wire
    private Geometry geometry;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Wire
    private ComponentMapper<Tint> tints;

    @Wire
    private ComponentMapper<Box> boxes;

    @Wire
    private ComponentMapper<Sprite> sprites;

    @Wire
    private ComponentMapper<Drawing> drawings;

    @Wire
    private ComponentMapper<Text> texts;

    private @Nullable Renderer waiting;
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
    protected void processSystem() {
        if (agenda.clock().endsFrame()) {
            drawIfAsked();
        }
    }

    private void drawIfAsked() {
        Renderer renderer = waiting;
        if (renderer == null) {
            return;
        }
        waiting = null;
        ancestry.start(renderer.begin(Entities.of(world)));
        try {
            drawAll(order.nodes(), renderer);
        } finally {
            renderer.end();
        }
        drawCalls = renderer.batch.drawCalls();
        quads = renderer.batch.quads();
    }

    /** One entity that cannot be drawn does not hide the rest, for the tools play on after an error. */
    private void drawAll(List<Node> nodes, Renderer renderer) {
        RuntimeException first = null;
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            try {
                if (node.isAlive()) {
                    draw(node, renderer);
                }
            } catch (RuntimeException failure) {
                first = first == null ? failure : first;
            }
        }
        if (renderer.atlas.isSweepDue()) {
            keepPictures(nodes, renderer.textures);
        }
        if (first != null) {
            throw first;
        }
    }

    private void draw(Node node, Renderer renderer) {
        enter(node);
        double alpha = ancestry.alpha();
        if (!(alpha > 0)) {
            return;
        }
        int entity = node.entity();
        Matrix3x2d space = ancestry.space();
        Tint tint = tintOf(entity);
        int ink = Batch.ink(tint.red, tint.green, tint.blue, alpha, tint.blend);
        Sprite sprite = sprites.get(entity);
        if (sprite != null && sprite.picture != null) {
            geometry.fitBox(entity, shape.set(space));
            renderer.textures.draw(sprite.picture, sprite.column, sprite.row, shape, ink, sprite.flipX, sprite.flipY);
        }
        Drawing drawing = drawings.get(entity);
        if (drawing != null) {
            renderer.canvas.paint(drawing.painter, entity, space, tint, alpha);
        }
        Text text = texts.get(entity);
        if (text != null) {
            words.setLength(0);
            text.words.write(world, entity, words);
            renderer.typesetter.draw(entity, words, text.style, anchor(entity, text.style.align(), space), ink);
        }
    }

    /** Only a node that is being dragged comes apart from its parent, whose line must then be entered first. */
    private void enter(Node node) {
        Node parent = node.parent();
        if (!ancestry.returnTo(parent) && parent != null && !parent.isRoot()) {
            enter(parent);
        }
        Tint tint = tintOf(node.entity());
        ancestry.push(node, transforms.get(node.entity()), tint.visible ? Math.min(tint.alpha, 1) : 0);
    }

    /** The space whose origin is the point of the entity's box on which its lines are aligned. */
    private Matrix3x2d anchor(int entity, Align align, Matrix3x2d space) {
        Box box = boxes.get(entity);
        Sprite sprite = sprites.get(entity);
        double x = (Typesetter.share(align) - (box == null ? Box.MIDDLE : box.pivotX)) * Boxes.width(box, sprite);
        double y = (Box.MIDDLE - (box == null ? Box.MIDDLE : box.pivotY)) * Boxes.height(box, sprite);
        return space.translate(x, y, shape);
    }

    /** A picture that is hidden or off screen is still in use, and loading it again would make the game stutter. */
    private void keepPictures(List<Node> nodes, Textures textures) {
        for (int i = 0; i < nodes.size(); i++) {
            Sprite sprite = sprites.get(nodes.get(i).entity());
            if (sprite != null && sprite.picture != null) {
                textures.keep(sprite.picture);
            }
        }
    }

    private Tint tintOf(int entity) {
        Tint tint = tints.get(entity);
        return tint == null ? untinted : tint;
    }
}
