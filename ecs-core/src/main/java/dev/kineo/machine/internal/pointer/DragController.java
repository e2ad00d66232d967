package dev.kineo.machine.internal.pointer;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.Goal;
import dev.kineo.action.internal.Shift;
import dev.kineo.input.Input;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Holds the object that is being dragged at the pointer, and glides it back. */
public final class DragController implements EnginePart {
    /** One action serves every glide, so that a save can know it; where it leads is read as it starts. */
    public static final Action GLIDE = Shift.lasting(
            "moveTo",
            Value.of(0.2),
            List.of(
                    new Goal(
                            Property.X, Goal.Way.TO, (world, owner) -> Parts.get(world, DragController.class).origin.x),
                    new Goal(
                            Property.Y,
                            Goal.Way.TO,
                            (world, owner) -> Parts.get(world, DragController.class).origin.y)));

    /** The pressed object's offset from the pointer, in its parent's space. */
    final Vector2d grip = new Vector2d();

    /** Where it stood as the drag began. */
    final Vector2d origin = new Vector2d();

    private final Vector2d point = new Vector2d();

    private final World world;
    private final Entities entities;
    private final Geometry geometry;
    private final ActionManager actions;
    private final Input input;

    private boolean holding;

    public DragController(World world, Entities entities, Geometry geometry, ActionManager actions, Input input) {
        this.world = world;
        this.entities = entities;
        this.geometry = geometry;
        this.actions = actions;
        this.input = input;
        entities.holdLiftedWith(this::holdAtPointer);
    }

    @Nullable
    Node dragged() {
        return entities.lifted();
    }

    /** Lifts an object or, with null, puts it down. */
    void carry(@Nullable Node node) {
        if (node != dragged()) {
            // Sample first, so that a camera that follows it stops exactly here.
            entities.bringUpWithAncestors(node);
            entities.lift(node);
        }
    }

    void noteGrip(Node node) {
        geometry.toLocal(node.parent(), input.x(), input.y(), point);
        grip.set(entities.atRest(node, Property.X), entities.atRest(node, Property.Y))
                .sub(point);
    }

    void noteOrigin(Node node) {
        origin.set(entities.atRest(node, Property.X), entities.atRest(node, Property.Y));
    }

    /** Drops the object of an earlier drag, without disturbing the present one. */
    void withOrigin(Vector2dc earlier, Runnable dropping) {
        Vector2d present = new Vector2d(origin);
        origin.set(earlier);
        try {
            dropping.run();
        } finally {
            origin.set(present);
        }
    }

    /** Keeps what is being dragged at the pointer, whatever has moved it or its parent. */
    public void followPointer() {
        Node dragged = dragged();
        if (dragged != null) {
            entities.bringUp(dragged);
        }
    }

    /** Glides from where it was dropped, also if the rest of the section enters a state whose init places it. */
    public void glideBack(Node node, Runnable restOfSection) {
        double x = entities.atRest(node, Property.X);
        double y = entities.atRest(node, Property.Y);
        GLIDE.apply(world, node.entity(), node.entity());
        // A layout shifts the glide afterwards, or that would be undone here too.
        entities.arrangements().holdDuring(() -> {
            restOfSection.run();
            if (node.isAlive()) {
                actions.takeOver(node.entity(), Property.X, x);
                actions.takeOver(node.entity(), Property.Y, y);
            }
        });
    }

    /**
     * A camera that follows the dragged entity reads it while it is being placed; {@code holding} stops that recursion.
     */
    private void holdAtPointer(Node node) {
        if (!holding && node.isAlive()) {
            holding = true;
            geometry.toLocal(node.parent(), input.x(), input.y(), point);
            holding = false;
            if (point.isFinite()) {
                entities.animator().place(node.entity(), Property.X, point.x + grip.x);
                entities.animator().place(node.entity(), Property.Y, point.y + grip.y);
            }
        }
    }
}
