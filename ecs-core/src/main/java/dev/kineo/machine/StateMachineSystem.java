package dev.kineo.machine;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.action.Action;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.RunControl;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;

/** Runs the machines: enters states, drains the queue of {@code set}s, and consumes clicks and due timers. */
@InPhase(Phase.MACHINES)
public final class StateMachineSystem extends BaseSystem {
    private Deque<Runnable> queue = new ArrayDeque<>();
    private final Appointment draining = Appointment.of(Rank.QUEUE, this::drain);

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Journal journal;

    @Wire
    private ActionManager actions;

    @Wire
    private RunControl runs;

    @Wire
    private InputQueue input;

    @Wire
    private MachineIndex machineIndex;

    @Wire
    private Sections sections;

    @Wire
    private Timers timers;

    @Wire
    private Waits waits;

    @Wire
    private StateAppearance appearance;

    @Wire
    private Hotspots hotspots;

    @Wire
    private DragController dragController;

    @Wire
    private ChainGuard guard;

    StateMachineSystem() {}

    /** Hands the system an event, which it consumes as it does input: at once, or when all that is due has happened. */
    public void post(MachineEvent event) {
        Node node = entities.node(event.entity());
        input.post(() -> {
            if (node.isAlive()) {
                consume(event);
            }
        });
    }

    void consume(MachineEvent event) {
        Node node = entities.node(event.entity());
        StateMachine machine = machineIndex.of(node);
        if (event instanceof TimerEvent due) {
            if (machine != null && due.timer() >= 0 && due.timer() < machine.timers.size()) {
                timers.makeDue(machine.timers.get(due.timer()));
            }
        } else if (!node.isFrozen()) {
            sections.offer(node, Trigger.CLICK, section -> true);
            hotspots.tellClick(node);
        }
    }

    /** Adds work to the queue, which is drained first in, first out. */
    void enqueue(Runnable work) {
        agenda.enter();
        try {
            agenda.cycles().count();
            queue.add(work);
            agenda.request(draining);
        } finally {
            agenda.leave();
        }
    }

    void set(StateMachine machine, State state, boolean restart) {
        enqueue(() -> {
            if (machine.isLive() && (restart || machine.state != state)) {
                enter(machine, state);
            }
        });
    }

    /** Stops what belongs to the old state, applies the inits, and starts the draw and the timers. */
    void enter(StateMachine machine, State state) {
        if (!guard.allowsEntry(machine)) {
            return;
        }
        Node node = machine.node();
        leave(machine);
        if (!machine.isLive()) {
            return;
        }
        appearance.takeTextBack(machine);
        machine.state = state;
        machine.since = agenda.timelines().startTime(node.timeline());
        int entry = ++machine.entrySerial;
        hotspots.refresh(node);
        timers.wake(node);
        waits.changed(node);
        journal.record(EventKind.STATE, node, state.name());
        applyInits(machine, state);
        // An init that skips a cut-scene may have led to another state already.
        if (machine.isLive() && entry == machine.entrySerial) {
            agenda.guard(() -> appearance.show(machine, state));
        }
        if (machine.isLive() && entry == machine.entrySerial) {
            timers.start(machine, state);
            dragController.keepUp();
        }
    }

    void leave(StateMachine machine) {
        timers.cancel(machine);
        if (machine.isLive()) {
            runs.stopThoseOfState(machine.node().entity());
        }
    }

    @Override
    protected void initialize() {
        runs.serve(new RunOwner());
    }

    @Override
    protected void processSystem() {
        entities.reap();
        agenda.settle();
        dragController.keepUp();
    }

    private void applyInits(StateMachine machine, State state) {
        boolean again = machine.entered.contains(state.name());
        for (Init init : state.inits) {
            if (init.once && !machine.entered.contains(state.name())) {
                machine.entered = new HashSet<>(machine.entered);
                machine.entered.add(state.name());
            }
            if (!(init.once && again)) {
                agenda.guard(() -> apply(machine, init));
            }
        }
    }

    private void apply(StateMachine machine, Init init) {
        if (!machine.isLive()) {
            return;
        }
        int entity = machine.node().entity();
        // All are read before any is written, so x="{@self.y}" y="{@self.x}" swaps, in whatever order it is written.
        double[] values = new double[init.settings.size()];
        Arrays.setAll(values, i -> init.settings.get(i).value().get(world, entity));
        for (int i = 0; i < values.length; i++) {
            actions.takeOver(entity, init.settings.get(i).property(), values[i]);
        }
        for (int i = 0; i < init.effects.size() && machine.isLive(); i++) {
            if (init.effects.get(i) instanceof Action action && action.duration() != 0) {
                runs.start(entity, action, RunControl.OF_STATE);
            } else {
                sections.run(machine.node(), init.effects.get(i));
            }
        }
    }

    private void drain() {
        while (!queue.isEmpty()) {
            agenda.guard(queue.remove());
        }
    }

    private final class RunOwner implements RunControl.Owner {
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
            Deque<Runnable> earlier = queue;
            queue = new ArrayDeque<>();
            while (earlier.size() > queued) {
                queue.addFirst(earlier.removeLast());
            }
            drain();
            queue = earlier;
        }
    }
}
