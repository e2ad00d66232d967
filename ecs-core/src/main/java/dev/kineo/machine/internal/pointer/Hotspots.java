package dev.kineo.machine.internal.pointer;

import com.artemis.World;
import dev.kineo.input.Button;
import dev.kineo.input.Gesture;
import dev.kineo.input.Pickable;
import dev.kineo.input.PointerEvent;
import dev.kineo.input.internal.Picker;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.NodeListeners;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Which entities take the pointer: those with a pointer section in force, and those with a listener. */
public final class Hotspots implements EnginePart, Lifecycle {
    private final Map<Node, Listeners<Runnable>> clickListeners = new HashMap<>();

    private final NodeListeners<Gesture, Consumer<PointerEvent>> gestureListeners = new NodeListeners<>();
    private final World world;
    private final Agenda agenda;
    private final Journal journal;
    private final Picker picker;
    private final Predicate<Node> hasPointerSection;
    private transient Consumer<Node> hoverChanged = node -> {};

    public Hotspots(
            World world,
            Agenda agenda,
            Entities entities,
            Journal journal,
            Picker picker,
            Predicate<Node> hasPointerSection) {
        this.world = world;
        this.agenda = agenda;
        this.journal = journal;
        this.picker = picker;
        this.hasPointerSection = hasPointerSection;
        entities.listen(this);
    }

    public Subscription onClick(Node node, Runnable listener) {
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

    public Subscription on(Node node, Gesture gesture, Consumer<PointerEvent> listener) {
        Subscription listening = gestureListeners.add(node, gesture, listener);
        Runnable changed = () -> {
            if (node.isAlive()) {
                refresh(node);
                hoverChanged.accept(node);
            }
        };
        changed.run();
        return () -> {
            listening.close();
            changed.run();
        };
    }

    public List<Consumer<PointerEvent>> listeners(Node node, Gesture gesture) {
        return gestureListeners.all(node, gesture);
    }

    public boolean hasClickListener(Node node) {
        return clickListeners.containsKey(node) || gestureListeners.has(node, Gesture.CLICK);
    }

    boolean hasHoverListener(Node node) {
        return gestureListeners.has(node, Gesture.ENTER) || gestureListeners.has(node, Gesture.LEAVE);
    }

    /** Sets who is told when an entity may have gained or lost a listener for an enter or a leave. */
    void onHoverChanged(Consumer<Node> listener) {
        hoverChanged = listener;
    }

    void tell(Node node, Gesture gesture, double x, double y, Button button) {
        if (!node.isFrozen()) {
            gestureListeners.tell(agenda, node, gesture, listener -> {
                // An earlier listener may have deleted it.
                if (node.isAlive()) {
                    listener.accept(new PointerEvent(node.entity(), x, y, button));
                }
            });
        }
    }

    void tellClick(Node node) {
        Listeners<Runnable> listeners = clickListeners.get(node);
        if (listeners != null) {
            listeners.tell(agenda, Runnable::run);
        }
        journal.record(EventKind.CLICK, node, "");
    }

    /** Looks again at whether an entity takes the pointer. */
    public void refresh(Node node) {
        boolean takes = takesPointer(node);
        if (takes || world.getMapper(Pickable.class).has(node.entity())) {
            picker.pickableOf(node.entity()).active = takes;
        }
    }

    /** Whether its machine or a listener makes it take the pointer. */
    public boolean takesPointer(Node node) {
        return clickListeners.containsKey(node) || gestureListeners.has(node) || hasPointerSection.test(node);
    }

    public List<Runnable> clickListeners(Node node) {
        Listeners<Runnable> listeners = clickListeners.get(node);
        return listeners == null ? List.of() : listeners.all();
    }

    public int listeners() {
        return gestureListeners.size()
                + clickListeners.values().stream().mapToInt(Listeners::size).sum();
    }

    @Override
    public void removed(Node node) {
        gestureListeners.forget(node);
        if (!clickListeners.isEmpty()) {
            clickListeners.remove(node);
        }
    }
}
