package dev.kineo.machine.internal.pointer;

import com.artemis.World;
import dev.kineo.input.Pickable;
import dev.kineo.input.internal.Picker;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Which entities take the pointer: those with a pointer section in force, and those with a click listener. */
public final class Hotspots implements EnginePart, Lifecycle {
    private final Map<Node, Listeners<Runnable>> clickListeners = new HashMap<>();

    private final World world;
    private final Agenda agenda;
    private final Journal journal;
    private final Picker picker;
    private final Predicate<Node> hasPointerSection;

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

    public boolean hasClickListener(Node node) {
        return clickListeners.containsKey(node);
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
        return clickListeners.containsKey(node) || hasPointerSection.test(node);
    }

    public List<Runnable> clickListeners(Node node) {
        Listeners<Runnable> listeners = clickListeners.get(node);
        return listeners == null ? List.of() : listeners.all();
    }

    public int listeners() {
        return clickListeners.values().stream().mapToInt(Listeners::size).sum();
    }

    @Override
    public void removed(Node node) {
        if (!clickListeners.isEmpty()) {
            clickListeners.remove(node);
        }
    }
}
