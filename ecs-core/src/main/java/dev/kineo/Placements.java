package dev.kineo;

import com.artemis.ComponentMapper;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Target;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Boxes;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.geometry.TickMoves;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.function.IntConsumer;
import org.joml.Matrix3x2d;

/**
 * Where entities are, for a module that looks at or moves many of them at each tick. It takes the ids of living entities,
 * and allocates nothing. Places are as of the clock's time, and leave out what is only drawn: a shake, and parallax.
 */
public final class Placements {
    private final Entities entities;
    private final Agenda agenda;
    private final TickMoves moves;
    private final ComponentMapper<Transform> transforms;
    private final ComponentMapper<Box> boxes;
    private final ComponentMapper<Sprite> sprites;
    private final Transform origin = new Transform();

    Placements(Kineo game) {
        entities = game.entities;
        agenda = game.agenda;
        moves = Parts.get(game.world(), TickMoves.class);
        transforms = game.world().getMapper(Transform.class);
        boxes = game.world().getMapper(Box.class);
        sprites = game.world().getMapper(Sprite.class);
    }

    /** The matrix from an entity's own space to its parent's, for a transform. Returns dest. */
    @CanIgnoreReturnValue
    public static Matrix3x2d toParent(Transform transform, Matrix3x2d dest) {
        return Geometry.local(transform, dest);
    }

    /** Visits the entities of the current scene, in document order. */
    public void forEach(IntConsumer visitor) {
        Node root = entities.current().root();
        for (Node node = root.following(root); node != null; node = node.following(root)) {
            if (node.isAlive()) {
                visitor.accept(node.entity());
            }
        }
    }

    /** Whether an entity is in the scene that is being played. */
    public boolean isCurrent(int entity) {
        return entities.layerOf(entity) == entities.current();
    }

    /** An entity's parent, or {@link Target#NONE} at the top of its scene. */
    public int parent(int entity) {
        Node parent = entities.node(entity).parent();
        return parent == null ? Target.NONE : parent.entity();
    }

    /** Copies an entity's transform, and the edges of its box in its own space, once its running actions have caught up. */
    public void read(int entity, Transform transform, Bounds box) {
        Node node = entities.node(entity);
        boolean acted = node.hasActed();
        if (acted || node == entities.lifted()) {
            entities.bringUp(node);
        }
        Transform actual = transforms.getSafe(entity, origin);
        transform.x = acted ? actual.x - entities.animator().borrowed(entity, Property.X) : actual.x;
        transform.y = acted ? actual.y - entities.animator().borrowed(entity, Property.Y) : actual.y;
        transform.rotation = actual.rotation;
        transform.scaleX = actual.scaleX;
        transform.scaleY = actual.scaleY;
        transform.skewX = actual.skewX;
        transform.skewY = actual.skewY;
        Box size = boxes.get(entity);
        Sprite sprite = sprites.get(entity);
        double width = Boxes.width(size, sprite);
        double height = Boxes.height(size, sprite);
        box.left = 0.0 - Boxes.pivotX(size, sprite) * width;
        box.top = 0.0 - Boxes.pivotY(size, sprite) * height;
        box.right = box.left + width;
        box.bottom = box.top + height;
    }

    /** Whether a running action may change an entity's own transform or box, or a property of a module's, as time passes. */
    public boolean isAnimated(int entity) {
        return entities.node(entity).hasActed() && entities.animator().isChanging(entity);
    }

    /** Whether the pointer is dragging an entity, or an ancestor of it. */
    public boolean isDragged(int entity) {
        Node lifted = entities.lifted();
        return lifted != null && entities.node(entity).isInside(lifted);
    }

    /** How fast an entity's time runs beside its scene's, so how much longer its ticks are. It is 0 in a pause. */
    public double timeScale(int entity) {
        return agenda.timelines().speed(entities.node(entity).timeline());
    }

    /** The current scene's own time, in whole microseconds. See {@link dev.kineo.time.Ticker} for those of the ticks. */
    public long sceneMicros() {
        return (long) agenda.timelines().now(entities.current().root().timeline());
    }

    /**
     * At a tick, puts an entity at a place of its parent's space. Until the next it is drawn on its way there. A running move
     * goes on from the new place.
     *
     * @param carriedX how much of the way it was carried by something that actions move. That part is not drawn late, so it stays on its carrier.
     * @param carriedY likewise
     */
    public void move(int entity, double x, double y, double carriedX, double carriedY) {
        Node node = entities.node(entity);
        Transform transform = transforms.create(entity);
        double fromX = transform.x;
        double fromY = transform.y;
        if (node.hasActed()) {
            entities.animator().place(entity, Property.X, x);
            entities.animator().place(entity, Property.Y, y);
        } else {
            transform.x = x;
            transform.y = y;
        }
        moves.note(node, transform.x - fromX - carriedX, transform.y - fromY - carriedY, carriedX, carriedY);
    }

    /** Has {@link ModuleListener#placed} told of an entity for as long as it lives. After a load, ask again. */
    public void watch(int entity) {
        moves.watch(entity);
    }
}
