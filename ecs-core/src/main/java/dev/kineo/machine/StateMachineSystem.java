package dev.kineo.machine;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.machine.internal.MachineQueue;
import dev.kineo.machine.internal.pointer.DragController;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;

/** Runs the machines: consumes the events, the input and the {@code set}s that a game's own systems have queued. */
@InPhase(Phase.MACHINES)
public final class StateMachineSystem extends BaseSystem {
    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    private MachineIndex machineIndex;
    private MachineQueue queue;
    private Timers timers;
    private DragController dragController;

    StateMachineSystem() {}

    /** Hands the system an event, which it consumes as it does input: at once, or when all that is due has happened. */
    public void post(MachineEvent event) {
        Node node = entities.node(event.entity());
        Parts.get(world, InputQueue.class).post(() -> {
            if (node.isAlive()) {
                consume(event);
            }
        });
    }

    @Override
    protected void initialize() {
        machineIndex = Parts.get(world, MachineIndex.class);
        queue = Parts.get(world, MachineQueue.class);
        timers = Parts.get(world, Timers.class);
        dragController = Parts.get(world, DragController.class);
        Parts.get(world, ActionStopper.class).serve(new RunOwner());
    }

    @Override
    protected void processSystem() {
        entities.reap();
        agenda.settle();
        dragController.followPointer();
    }

    private void consume(MachineEvent event) {
        Node node = entities.node(event.entity());
        StateMachine machine = machineIndex.of(node);
        if (!(event instanceof TimerEvent due)) {
            Parts.get(world, Gestures.class).click(node);
        } else if (machine != null && due.timer() >= 0 && due.timer() < machine.timers.size()) {
            timers.makeDue(machine.timers.get(due.timer()));
        }
    }

    private final class RunOwner implements ActionStopper.Owner {
        @Override
        public void arrived(int entity, int role) {
            StateMachine machine = machineIndex.of(entities.node(entity));
            if (machine != null) {
                timers.arrived(machine, role);
            }
        }

        @Override
        public int queued() {
            return queue.size();
        }

        @Override
        public void catchUp(int queued) {
            queue.drainAfter(queued);
        }
    }
}
