package dev.kineo.machine;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import dev.kineo.action.Action;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.Goal;
import dev.kineo.action.internal.Shift;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.input.Pickable;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.GestureSnapshot;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Property;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Transform;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Geometry;
import dev.kineo.scene.internal.Happening;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Service;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's moves and presses into enter, leave, press, release, click, drag and drop. */
final class Gestures extends Service implements Lifecycle {
    /** One action serves every glide, so that a save can know it; where it leads is read as it starts. */
    static final Action GLIDE = Shift.lasting(
            "moveTo",
            Value.of(0.2),
            List.of(
                    new Goal(Property.X, Goal.Way.TO, (world, owner) -> world.getSystem(Gestures.class).origin.x),
                    new Goal(Property.Y, Goal.Way.TO, (world, owner) -> world.getSystem(Gestures.class).origin.y)));

    private static final double DRAG_DISTANCE = 4;

    private final Map<Node, Listeners<Runnable>> clickListeners = new HashMap<>();

    /** One at most in each scene: a frozen one gets its {@code leave} when its scene is played again. */
    private final Set<Node> hovered = new LinkedHashSet<>();

    private final Vector2d pressedAt = new Vector2d();
    private final Vector2d grip = new Vector2d();
    private final Vector2d origin = new Vector2d();
    private final Vector2d point = new Vector2d();

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Journal journal;

    @Wire
    private Geometry geometry;

    @Wire
    private ActionManager actions;

    @Wire
    private Input input;

    @Wire
    private InputQueue queue;

    @Wire
    private Picker picker;

    @Wire
    private Roster roster;

    @Wire
    private Sections sections;

    @Wire
    private StateMachineSystem system;

    @Wire
    private ComponentMapper<Transform> transforms;

    private @Nullable Node pressed;
    private @Nullable Node dragged;
    private boolean dragOffered;
    private boolean holding;

    Subscription onClick(Node node, Runnable listener) {
        Subscription listening = clickListeners
                .computeIfAbsent(node, unused -> new Listeners<>())
                .add(listener);
        refresh(node);
        return () -> {
            listening.close();
            Listeners<Runnable> left = clickListeners.get(node);
            if (left != null && left.isEmpty() && node.isAlive()) {
                clickListeners.remove(node);
                refresh(node);
            }
        };
    }

    boolean hasClickListener(Node node) {
        return clickListeners.containsKey(node);
    }

    void tellClick(Node node) {
        Listeners<Runnable> listeners = clickListeners.get(node);
        if (listeners != null) {
            listeners.tell(agenda, Runnable::run);
        }
        journal.record(Happening.CLICK, node, "");
    }

    /** Makes an entity take the pointer while it has a pointer section in force, or a click listener. */
    void refresh(Node node) {
        StateMachine machine = roster.of(node);
        boolean takes = clickListeners.containsKey(node)
                || (machine != null
                        && (hasPointer(machine.machine.sections)
                                || (machine.state != null && hasPointer(machine.state.sections))));
        if (takes || world.getMapper(Pickable.class).has(node.entity())) {
            picker.pickableOf(node.entity()).active = takes;
        }
    }

    /** Keeps what is being dragged at the pointer, whatever has moved it or its parent. */
    void keepUp() {
        if (dragged != null) {
            entities.bringUp(dragged);
        }
    }

    /** Glides from where it was dropped, also if the rest of the section enters a state whose init places it. */
    void glideBack(Node node, Runnable restOfSection) {
        double x = entities.get(node, Property.X);
        double y = entities.get(node, Property.Y);
        actions.runNow(node.entity(), GLIDE);
        restOfSection.run();
        if (node.isAlive()) {
            actions.takeOver(node.entity(), Property.X, x);
            actions.takeOver(node.entity(), Property.Y, y);
        }
    }

    GestureSnapshot snapshot() {
        List<Double> points = Stream.of(pressedAt.x, pressedAt.y, grip.x, grip.y, origin.x, origin.y)
                .map(number -> Double.isFinite(number) ? number : 0)
                .toList();
        return new GestureSnapshot(
                List.copyOf(hovered),
                pressed == null ? null : new GestureSnapshot.Press(pressed, dragOffered, dragged != null, points));
    }

    void restore(GestureSnapshot gesture) {
        hovered.addAll(gesture.hovered());
        GestureSnapshot.Press press = gesture.press();
        if (press == null) {
            return;
        }
        Node node = press.node();
        List<Double> points = press.points();
        pressedAt.set(points.get(0), points.get(1));
        grip.set(points.get(2), points.get(3));
        origin.set(points.get(4), points.get(5));
        dragOffered = press.moved();
        if (input.isDown(Button.MAIN)) {
            pressed = node;
            dragged = press.dragging() && !node.isFrozen() ? node : null;
            entities.lift(dragged);
        } else {
            if (press.dragging()) {
                queue.afterwards(() -> sections.offer(node, Trigger.DROP, section -> section.dropTarget == null));
            }
            queue.afterwards(() -> sections.offer(node, Trigger.RELEASE, section -> true));
        }
    }

    int listeners() {
        return clickListeners.values().stream().mapToInt(Listeners::size).sum();
    }

    @Override
    public void removed(Node node) {
        if (!clickListeners.isEmpty()) {
            clickListeners.remove(node);
        }
        if (!hovered.isEmpty()) {
            hovered.remove(node);
        }
        if (node == pressed || node == dragged) {
            letGo();
        }
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        if (dragged != null && dragged.isFrozen()) {
            letGo();
        }
    }

    @Override
    protected void initialize() {
        entities.listen(this);
        entities.holdLiftedWith(this::holdAtPointer);
        input.onMove((x, y) -> moved());
        input.onButton((button, down) -> {
            if (button == Button.MAIN && down) {
                pressed();
            } else if (button == Button.MAIN) {
                released();
            }
        });
    }

    /** The guard is for a camera that follows the dragged entity, and so looks at it while it is being placed. */
    private void holdAtPointer(Node node) {
        if (!holding && node.isAlive()) {
            holding = true;
            geometry.toLocal(node.parent(), input.x(), input.y(), point);
            holding = false;
            if (point.isFinite()) {
                Transform transform = transforms.create(node.entity());
                transform.x = point.x + grip.x;
                transform.y = point.y + grip.y;
            }
        }
    }

    private void moved() {
        Node node = pressed;
        if (node != null && !dragOffered && pressedAt.distance(input.x(), input.y()) >= DRAG_DISTANCE) {
            dragOffered = true;
            origin.set(entities.get(node, Property.X), entities.get(node, Property.Y));
            if (sections.offer(node, Trigger.DRAG, section -> true) && node.isAlive()) {
                dragged = node;
                entities.lift(node);
            }
        }
        if (dragged == null) {
            hover();
        }
        keepUp();
    }

    private void hover() {
        Node picked = picker.pick(input.x(), input.y());
        for (Node node : List.copyOf(hovered)) {
            if (node != picked && !node.isFrozen()) {
                hovered.remove(node);
                sections.offer(node, Trigger.LEAVE, section -> true);
            }
        }
        if (picked != null && picked.isAlive() && hovered.add(picked)) {
            queue.afterwards(() -> sections.offer(picked, Trigger.ENTER, section -> true));
        }
    }

    private void pressed() {
        Node node = picker.pick(input.x(), input.y());
        pressed = node;
        dragOffered = false;
        if (node != null) {
            pressedAt.set(input.x(), input.y());
            geometry.toLocal(node.parent(), input.x(), input.y(), point);
            grip.set(entities.get(node, Property.X), entities.get(node, Property.Y))
                    .sub(point);
            sections.offer(node, Trigger.PRESS, section -> true);
        }
    }

    private void released() {
        Node node = pressed;
        if (node == null) {
            return;
        }
        boolean wasDragged = dragged != null;
        boolean clicked = !wasDragged && picker.pick(input.x(), input.y()) == node;
        keepUp();
        letGo();
        queue.afterwards(() -> {
            if (wasDragged) {
                sections.offer(node, Trigger.DROP, section -> isOverItsTarget(node, section));
            } else if (clicked && node.isAlive()) {
                system.consume(new ClickEvent(node.entity()));
            }
        });
        sections.offer(node, Trigger.RELEASE, section -> true);
    }

    private boolean isOverItsTarget(Node node, Section drop) {
        if (drop.dropTarget == null) {
            return true;
        }
        Node target = entities.find(drop.dropTarget, node.entity());
        return target != null && picker.pickFor(target, input.x(), input.y(), node) == target;
    }

    private void letGo() {
        pressed = null;
        if (dragged != null) {
            dragged = null;
            entities.lift(null);
        }
    }

    private static boolean hasPointer(List<Section> sections) {
        for (int i = 0; i < sections.size(); i++) {
            if (sections.get(i).trigger.isPointer()) {
                return true;
            }
        }
        return false;
    }
}
