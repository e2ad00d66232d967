package dev.kineo.machine.internal.pointer;

import dev.kineo.input.Button;
import dev.kineo.input.Gesture;
import dev.kineo.input.Input;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.SectionOffers;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's moves and presses into enter, leave, press, release, click, drag and drop. */
public final class Gestures implements EnginePart, Lifecycle {

    private static final double DRAG_DISTANCE = 4;

    /** What has had an {@code enter} and no {@code leave}. It is frozen only if its scene was left during a drag. */
    private final Set<Node> hovered = new LinkedHashSet<>();

    private final Vector2d pressedAt = new Vector2d();

    /** Drags whose scene was left under them, with where each began. Each goes on, or ends, when it is played again. */
    private final Map<Node, Vector2dc> interrupted = new LinkedHashMap<>();

    /** What the other buttons went down over. */
    private final Map<Button, SidePress> sidePresses = new EnumMap<>(Button.class);

    private final Entities entities;
    private final Input input;
    private final InputQueue queue;
    private final Picker picker;
    private final SectionOffers sections;
    private final Hotspots hotspots;
    private final DragController dragController;

    private @Nullable Node pressed;

    private boolean dragOffered;

    public Gestures(
            Entities entities,
            Input input,
            InputQueue queue,
            Picker picker,
            SectionOffers sections,
            Hotspots hotspots,
            DragController dragController) {
        this.entities = entities;
        this.input = input;
        this.queue = queue;
        this.picker = picker;
        this.sections = sections;
        this.hotspots = hotspots;
        this.dragController = dragController;
        entities.listen(this);
        input.onMove((x, y) -> moved());
        input.onButton((button, down) -> {
            if (button == Button.MAIN && down) {
                pressed();
            } else if (button == Button.MAIN) {
                released();
            } else {
                sideButton(button, down);
            }
        });
    }

    public GestureSnapshot snapshot() {
        List<Double> points = Stream.of(pressedAt, dragController.grip, dragController.origin)
                .flatMap(point -> Stream.of(point.x, point.y))
                .map(number -> Double.isFinite(number) ? number : 0)
                .toList();
        return new GestureSnapshot(
                List.copyOf(hovered),
                pressed == null
                        ? null
                        : new GestureSnapshot.Press(pressed, dragOffered, dragController.dragged() != null, points),
                new LinkedHashMap<>(interrupted));
    }

    /** Restores a gesture. A press whose button is no longer down ends: with no click, and a drag over nothing. */
    public void restore(GestureSnapshot gesture) {
        hovered.addAll(gesture.hovered());
        interrupted.putAll(gesture.interrupted());
        GestureSnapshot.Press press = gesture.press();
        if (press != null) {
            List<Double> points = press.points();
            pressedAt.set(points.get(0), points.get(1));
            dragController.grip.set(points.get(2), points.get(3));
            dragController.origin.set(points.get(4), points.get(5));
            dragOffered = press.moved();
            pressed = input.isDown(Button.MAIN) ? press.node() : null;
            if (press.dragging()) {
                interrupted.put(press.node(), new Vector2d(dragController.origin));
            } else if (pressed == null) {
                queue.afterwards(() -> offer(press.node(), Trigger.RELEASE));
            }
        }
        takeUpInterrupted();
    }

    /** Fires an object's {@code click}, and then tells its listeners. */
    public void click(Node node) {
        if (!node.isFrozen()) {
            offer(node, Trigger.CLICK);
            hotspots.tellClick(node);
        }
    }

    /** Gives all other hovered objects their {@code leave}, unless something is being dragged. */
    public void leaveAllBut(@Nullable Node kept) {
        for (Node node : List.copyOf(hovered)) {
            if (node != kept && !node.isFrozen() && dragController.dragged() == null) {
                hovered.remove(node);
                offer(node, Trigger.LEAVE);
            }
        }
    }

    /** Queues a {@code leave} for what was saved as hovered, if the pointer is somewhere else now. */
    public void checkHovered() {
        if (!hovered.isEmpty()) {
            queue.afterwards(() -> leaveAllBut(picker.pick(input.x(), input.y())));
        }
    }

    /** Queues the end of a press that the player has not ended: with no click, and a drag over nothing. */
    public void abandonPress() {
        queue.post(this::cancelPress);
    }

    /** The same at once. */
    public void cancelPress() {
        Node node = pressed;
        if (node != null && dragController.dragged() != null) {
            interrupted.put(node, new Vector2d(dragController.origin));
            letGo();
            dropOverNothing(node);
        } else if (node != null) {
            letGo();
            offer(node, Trigger.RELEASE);
        }
    }

    /** A layout has given an object a new place, which is then where a drag of it glides back to. */
    public void laidOut(Node node, double x, double y) {
        if (node == pressed) {
            dragController.origin.set(x, y);
        }
    }

    public @Nullable Node pressedNode() {
        return pressed;
    }

    @Override
    public void removed(Node node) {
        if (!hovered.isEmpty()) {
            hovered.remove(node);
        }
        if (!interrupted.isEmpty()) {
            interrupted.remove(node);
        }
        if (node == pressed) {
            letGo();
        }
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        Node dragged = dragController.dragged();
        if (dragged != null && dragged.isFrozen()) {
            interrupted.put(dragged, new Vector2d(dragController.origin));
            dragController.carry(null);
        } else if (!frozen) {
            takeUpInterrupted();
        }
    }

    private void takeUpInterrupted() {
        for (Node node : List.copyOf(interrupted.keySet())) {
            if (node == pressed && !node.isFrozen()) {
                interrupted.remove(node);
                dragController.carry(node);
            } else if (!node.isFrozen()) {
                queue.afterwards(() -> dropOverNothing(node));
            }
        }
    }

    /** Ends a drag whose button was released while its scene was left. */
    private void dropOverNothing(Node node) {
        Vector2dc origin = node.isFrozen() ? null : interrupted.remove(node);
        if (origin != null) {
            queue.afterwards(() -> dragController.withOrigin(origin, () -> sections.offerDrop(node, Objects::isNull)));
            offer(node, Trigger.RELEASE);
        }
    }

    private void moved() {
        Node node = pressed;
        if (node != null && !dragOffered && pressedAt.distance(input.x(), input.y()) >= DRAG_DISTANCE) {
            dragOffered = true;
            dragController.noteOrigin(node);
            if (sections.offer(node, Trigger.DRAG) && node.isAlive()) {
                dragController.carry(node);
            }
        }
        if (node != null && node == pressed && dragOffered) {
            tell(node, Gesture.DRAG, Button.MAIN);
        }
        sidePresses.forEach((button, press) -> {
            press.dragging |= press.at.distance(input.x(), input.y()) >= DRAG_DISTANCE;
            if (press.dragging) {
                tell(press.node, Gesture.DRAG, button);
            }
        });
        hover();
        dragController.followPointer();
    }

    boolean isAnyHovered(Set<Node> nodes) {
        return hovered.stream().anyMatch(nodes::contains);
    }

    boolean isHovered(Node node) {
        return hovered.contains(node);
    }

    /** Whether {@link #hover} would do anything. */
    boolean isHoverStale() {
        if (dragController.dragged() != null) {
            return false;
        }
        Node picked = picker.pick(input.x(), input.y());
        for (Node node : hovered) {
            if (node != picked && !node.isFrozen()) {
                return true;
            }
        }
        return picked != null && !hovered.contains(picked);
    }

    /** Leaves what the pointer is no longer over, and enters what it is over now, unless something is being dragged. */
    void hover() {
        if (dragController.dragged() != null) {
            return;
        }
        Node picked = picker.pick(input.x(), input.y());
        leaveAllBut(picked);
        if (picked != null && !hovered.contains(picked)) {
            queue.afterwards(() -> {
                if (picked.isAlive() && !picked.isFrozen() && hovered.add(picked)) {
                    offer(picked, Trigger.ENTER);
                }
            });
        }
    }

    private void pressed() {
        Node node = picker.pick(input.x(), input.y());
        pressed = node;
        dragOffered = false;
        if (node != null) {
            pressedAt.set(input.x(), input.y());
            dragController.noteGrip(node);
            offer(node, Trigger.PRESS);
        }
    }

    private void released() {
        Node node = pressed;
        if (node == null) {
            return;
        }
        boolean wasDragged = dragController.dragged() != null;
        boolean clicked = !wasDragged && picker.pick(input.x(), input.y()) == node;
        dragController.followPointer();
        letGo();
        queue.afterwards(() -> {
            if (wasDragged) {
                drop(node);
            } else if (clicked && node.isAlive()) {
                click(node);
            }
        });
        offer(node, Trigger.RELEASE);
    }

    private void drop(Node node) {
        Node beneath = picker.pickBeneath(node, input.x(), input.y());
        Predicate<Target> isDropped = named -> beneath != null && entities.find(named, beneath.entity()) == node;
        if (beneath == null || !sections.takesDrop(beneath, isDropped)) {
            sections.offerDrop(node, target -> target == null || isOver(node, target));
        } else if (!sections.offerDrop(node, target -> target != null && isOver(node, target))
                && !sections.offerDropOf(node, beneath, isDropped)) {
            sections.offerDrop(node, Objects::isNull);
        }
    }

    private boolean isOver(Node dropped, Target wanted) {
        Node target = entities.find(wanted, dropped.entity());
        return target != null && picker.pickFor(target, input.x(), input.y(), dropped) == target;
    }

    private void letGo() {
        pressed = null;
        dragController.carry(null);
    }

    private void sideButton(Button button, boolean down) {
        Node over = picker.pick(input.x(), input.y());
        SidePress press = sidePresses.remove(button);
        if (down && over != null) {
            sidePresses.put(button, new SidePress(over, new Vector2d(input.x(), input.y())));
            tell(over, Gesture.PRESS, button);
        } else if (!down && press != null) {
            tell(press.node, Gesture.RELEASE, button);
            if (over == press.node && button == Button.SECONDARY && !press.node.isFrozen()) {
                sections.offer(press.node, Trigger.SECONDARY_CLICK);
            }
            if (over == press.node) {
                tell(press.node, Gesture.CLICK, button);
            }
        }
    }

    /** Fires an object's section for a gesture of the main button, and then tells its listeners. */
    private void offer(Node node, Trigger trigger) {
        sections.offer(node, trigger);
        tell(node, Gesture.valueOf(trigger.name()), Button.MAIN);
    }

    private void tell(Node node, Gesture gesture, Button button) {
        hotspots.tell(node, gesture, input.x(), input.y(), button);
    }

    private static final class SidePress {
        final Node node;
        final Vector2d at;
        boolean dragging;

        SidePress(Node node, Vector2d at) {
            this.node = node;
            this.at = at;
        }
    }
}
