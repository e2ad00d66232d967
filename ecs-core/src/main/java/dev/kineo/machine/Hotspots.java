package dev.kineo.machine;

import com.artemis.annotations.Wire;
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
import dev.kineo.time.internal.Service;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which entities take the pointer: those with a pointer section in force, and those with a click listener. */
final class Hotspots extends Service implements Lifecycle {
    private final Map<Node, Listeners<Runnable>> clickListeners = new HashMap<>();

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Journal journal;

    @Wire
    private Picker picker;

    @Wire
    private MachineIndex machineIndex;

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
        journal.record(EventKind.CLICK, node, "");
    }

    /** Looks again at whether an entity takes the pointer. */
    void refresh(Node node) {
        boolean takes = takesPointer(node);
        if (takes || world.getMapper(Pickable.class).has(node.entity())) {
            picker.pickableOf(node.entity()).active = takes;
        }
    }

    boolean takesPointer(Node node) {
        StateMachine machine = machineIndex.of(node);
        return clickListeners.containsKey(node)
                || (machine != null
                        && (hasPointer(machine.machine.sections)
                                || (machine.state != null && hasPointer(machine.state.sections))));
    }

    List<Runnable> clickListeners(Node node) {
        Listeners<Runnable> listeners = clickListeners.get(node);
        return listeners == null ? List.of() : listeners.all();
    }

    int listeners() {
        return clickListeners.values().stream().mapToInt(Listeners::size).sum();
    }

    @Override
    public void removed(Node node) {
        if (!clickListeners.isEmpty()) {
            clickListeners.remove(node);
        }
    }

    @Override
    protected void initialize() {
        entities.listen(this);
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
