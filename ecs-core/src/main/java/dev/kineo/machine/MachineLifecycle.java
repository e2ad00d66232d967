package dev.kineo.machine;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.machine.internal.MachineQueue;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.machine.internal.Signals;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.machine.internal.pointer.RestingPointer;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Registers an entity's machine, also one that was added by hand, and unregisters it when the entity or the component goes. */
final class MachineLifecycle implements ObjectMachines, Lifecycle {
    private final List<Node> changedByHand = new ArrayList<>();
    private final Appointment catchingUp = Appointment.of(Rank.QUEUE, this::catchUp);
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final MachineIndex index;
    private final MachineQueue queue;
    private final Transitions transitions;
    private final Signals signals;
    private final StateAppearance appearance;
    private final Hotspots hotspots;
    private final RestingPointer restingPointer;
    private final ComponentMapper<StateMachine> components;

    MachineLifecycle(
            World world,
            Agenda agenda,
            Entities entities,
            MachineIndex index,
            MachineQueue queue,
            Transitions transitions,
            Signals signals,
            StateAppearance appearance,
            Hotspots hotspots,
            RestingPointer restingPointer) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.index = index;
        this.queue = queue;
        this.transitions = transitions;
        this.signals = signals;
        this.appearance = appearance;
        this.hotspots = hotspots;
        this.restingPointer = restingPointer;
        components = world.getMapper(StateMachine.class);
        entities.listen(this);
        Subscriptions.onInserted(world, Aspect.all(StateMachine.class), entity -> noteChange(entities.node(entity)));
        // A deleted entity still has its components here, and must not be given a new node.
        Subscriptions.onRemoved(world, Aspect.all(StateMachine.class), entity -> noteChange(entities.peek(entity)));
    }

    @Override
    public void install(Node node, StateMachine machine) {
        if (machine.node != null && machine.node != node) {
            throw new IllegalArgumentException("that StateMachine belongs to " + machine.node
                    + "; share the Machine, and give each entity a new StateMachine");
        }
        dismiss(node);
        if (components.get(node.entity()) != machine) {
            world.edit(node.entity()).add(machine);
        }
        machine.node = node;
        machine.agenda = agenda;
        machine.earlyVisits = machine.state == null ? null : List.of();
        machine.since = agenda.timelines().now(node.timeline());
        index.put(node, machine);
        appearance.noteOwnPicture(machine);
        forEachSignal(machine, section -> signals.add(node, section.trigger, section.name));
        hotspots.refresh(node);
        restingPointer.refresh(node);
        transitions.wakeWatchersOfName(node);
        entities.machineChanged(node);
    }

    @Override
    public void renamed(Node node) {
        if (index.of(node) != null) {
            agenda.asTurn(() -> {
                transitions.wakeWatchers(node);
                transitions.wakeWatchersOfName(node);
            });
        }
    }

    @Override
    public void start(Node node) {
        StateMachine machine = index.of(node);
        if (machine != null && machine.state != null) {
            List<Runnable> early = Objects.requireNonNullElse(machine.earlyVisits, List.of());
            machine.earlyVisits = null;
            transitions.start(machine, machine.state);
            early.forEach(Runnable::run);
        }
    }

    @Override
    public void set(Node node, String state, boolean restart) {
        StateMachine machine = components.get(node.entity());
        State wanted = machine == null ? null : machine.machine.find(state);
        if (machine == null || wanted == null) {
            List<String> names = machine == null ? List.of() : machine.machine.stateNames();
            throw new IllegalArgumentException("%s has no state \"%s\"; %s"
                    .formatted(
                            node, state, names.isEmpty() ? "give it a machine first" : Diagnostics.cure(state, names)));
        }
        if (machine.node == null) {
            // It was added by hand in this step, and must be registered before the queue reaches the change.
            queue.enqueue(() -> {
                if (node.isAlive() && machine.node == null) {
                    install(node, machine);
                    start(node);
                }
            });
        }
        queue.enqueue(() -> {
            if (machine.isLive() && (restart || machine.state != wanted)) {
                transitions.enter(machine, wanted);
            }
        });
    }

    @Override
    public void visit(Node node, String state) {
        StateMachine machine = index.of(node);
        State wanted = machine == null ? null : machine.machine.find(state);
        if (machine != null && machine.earlyVisits != null) {
            machine.earlyVisits = Section.joined(machine.earlyVisits, List.of(() -> visit(node, state)));
        } else if (machine != null && wanted != null && machine.state != wanted) {
            transitions.visit(machine, wanted);
        }
    }

    @Override
    public void endVisit(Node node, String state, String instead) {
        StateMachine machine = index.of(node);
        if (machine != null && machine.earlyVisits != null) {
            machine.earlyVisits = Section.joined(machine.earlyVisits, List.of(() -> endVisit(node, state, instead)));
        } else if (machine != null) {
            transitions.endVisit(machine, state, machine.machine.find(instead));
        }
    }

    @Override
    public void setOwnPicture(Node node, @Nullable Picture picture) {
        StateMachine machine = index.of(node);
        if (machine != null) {
            machine.ownPicture = picture;
        }
    }

    @Override
    public void removed(Node node) {
        dismiss(node);
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        if (!frozen) {
            machinesOf(nodes).forEach(transitions::resume);
        }
    }

    @Override
    public void retimed(List<Node> nodes) {
        machinesOf(nodes).forEach(transitions::retime);
    }

    @Override
    public void componentRemoved(Node node, Class<? extends Component> type) {
        if (type == StateMachine.class) {
            dismiss(node);
        }
    }

    private Stream<StateMachine> machinesOf(List<Node> nodes) {
        return nodes.stream().map(index::of).filter(Objects::nonNull);
    }

    private void dismiss(Node node) {
        StateMachine machine = index.remove(node);
        if (machine == null) {
            return;
        }
        restingPointer.refresh(node);
        transitions.leave(machine);
        if (node.isAlive()) {
            appearance.takeTextBack(machine);
            hotspots.refresh(node);
        }
        machine.node = null;
        transitions.wakeWatchers(node);
        forEachSignal(machine, section -> signals.remove(node, section.trigger, section.name));
        if (node.isAlive()) {
            entities.machineChanged(node);
        }
    }

    private void noteChange(@Nullable Node node) {
        if (node != null && isChanged(node)) {
            changedByHand.add(node);
            agenda.request(catchingUp);
        }
    }

    private boolean isChanged(Node node) {
        return node.isAlive() && components.get(node.entity()) != index.of(node);
    }

    /** Every machine is installed before any enters its state, as at the load of a scene. */
    private void catchUp() {
        List<Node> nodes =
                changedByHand.stream().distinct().filter(this::isChanged).toList();
        changedByHand.clear();
        for (Node node : nodes) {
            StateMachine component = components.get(node.entity());
            agenda.guard(component == null ? () -> dismiss(node) : () -> install(node, component));
        }
        nodes.forEach(this::start);
    }

    private static void forEachSignal(StateMachine machine, Consumer<Section> visit) {
        machine.machine.forEachSection(section -> {
            if (!section.trigger.isPointer() && section.trigger != Trigger.TIMER && section.trigger != Trigger.CUSTOM) {
                visit.accept(section);
            }
        });
    }
}
