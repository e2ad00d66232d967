package dev.kineo.machine;

import dev.kineo.action.internal.ActionStopper;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.pointer.DragController;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a machine from state to state: fires a section whose conditions hold, leaves a state and enters the next. */
final class Transitions implements EnginePart {
    private final Agenda agenda;
    private final Journal journal;
    private final ActionStopper stopper;
    private final ChainGuard guard;
    private final StateEffects effects;
    private final Timers timers;
    private final Waits waits;
    private final StateAppearance appearance;
    private final Hotspots hotspots;
    private final DragController dragController;

    Transitions(
            Agenda agenda,
            Journal journal,
            ActionStopper stopper,
            ChainGuard guard,
            StateEffects effects,
            Timers timers,
            Waits waits,
            StateAppearance appearance,
            Hotspots hotspots,
            DragController dragController) {
        this.agenda = agenda;
        this.journal = journal;
        this.stopper = stopper;
        this.guard = guard;
        this.effects = effects;
        this.timers = timers;
        this.waits = waits;
        this.appearance = appearance;
        this.hotspots = hotspots;
        this.dragController = dragController;
        timers.onFiring((machine, section) -> fire(machine, section, machine.node()));
    }

    void fire(StateMachine machine, Section section, Node dropped) {
        if (!guard.allowsFiring(machine, section)) {
            return;
        }
        if (section.glidesBack) {
            dragController.glideBack(dropped, () -> carryOut(machine, section));
        } else {
            carryOut(machine, section);
        }
    }

    /** Stops what belongs to the old state, applies the inits, and starts the draw and the timers. */
    void enter(StateMachine machine, State state) {
        if (guard.allowsEntry(machine)) {
            leave(machine);
            machine.suspended = List.of();
            arrive(machine, state, null);
        }
    }

    /** Enters the state that a machine was given. If a load has put it in the middle of a visit, that goes on. */
    void start(StateMachine machine, State state) {
        if (guard.allowsEntry(machine)) {
            leave(machine);
            arrive(machine, state, null);
        }
    }

    /** Enters a state for a while. The timers of the one before stand still with their motions, and only its draw is stopped. */
    void visit(StateMachine machine, State state) {
        State before = Objects.requireNonNull(machine.state);
        if (guard.allowsEntry(machine)) {
            MachineSnapshot.Suspended left = new MachineSnapshot.Suspended(
                    before.name(), Math.max(0, machine.elapsed()), timers.suspend(machine));
            machine.suspended = Section.joined(machine.suspended, List.of(left));
            stepAside(machine);
            arrive(machine, state, null);
        }
    }

    /**
     * Ends a visit, unless a change of state has ended it already. If another visit has begun since, that one goes on.
     *
     * @param instead takes the place of the state that the first visit was made from
     */
    void endVisit(StateMachine machine, String visited, @Nullable State instead) {
        List<MachineSnapshot.Suspended> beneath = new ArrayList<>(machine.suspended);
        boolean present = !beneath.isEmpty() && machine.state().equals(visited);
        if (!present) {
            if (beneath.isEmpty()
                    || !beneath.subList(1, beneath.size())
                            .removeIf(earlier -> earlier.state().equals(visited))) {
                return;
            }
            timers.abandon(machine, machine.machine.state(visited));
        }
        boolean replaced = instead != null && !beneath.get(0).state().equals(instead.name());
        if (instead != null && replaced) {
            timers.abandon(machine, machine.machine.state(beneath.get(0).state()));
            beneath.set(0, new MachineSnapshot.Suspended(instead.name(), 0, List.of()));
        }
        MachineSnapshot.Suspended back = present ? beneath.remove(beneath.size() - 1) : null;
        machine.suspended = List.copyOf(beneath);
        if (back != null) {
            stepAside(machine);
            arrive(machine, machine.machine.state(back.state()), replaced && beneath.isEmpty() ? null : back);
        }
    }

    private void stepAside(StateMachine machine) {
        timers.cancel(machine);
        stopper.stopMotions(machine.node().entity(), Objects.requireNonNull(machine.state).animation);
    }

    /** @param back null for an entry; for a return, which runs no init, how the state was left */
    private void arrive(StateMachine machine, State state, MachineSnapshot.@Nullable Suspended back) {
        if (!machine.isLive()) {
            return;
        }
        Node node = machine.node();
        appearance.takeTextBack(machine);
        machine.state = state;
        machine.since = agenda.timelines().startTime(node.timeline()) - (back == null ? 0 : back.elapsed());
        int entry = ++machine.entrySerial;
        hotspots.refresh(node);
        wakeWatchers(node);
        journal.record(EventKind.STATE, node, state.name());
        if (back == null) {
            effects.applyInits(machine, state);
        }
        // An init that skips a cut-scene may have led to another state already.
        if (machine.isLive() && entry == machine.entrySerial) {
            agenda.guard(() -> appearance.show(machine, state));
        }
        if (machine.isLive() && entry == machine.entrySerial) {
            timers.start(machine, state, back == null ? List.of() : back.timers());
            dragController.followPointer();
        }
    }

    void leave(StateMachine machine) {
        timers.cancel(machine);
        if (machine.isLive()) {
            stopper.stopThoseOfState(machine.node().entity());
        }
    }

    /** Has the timers and waits that test this object's state look again. */
    void wakeWatchers(Node node) {
        timers.wake(node);
        waits.changed(node);
    }

    /** The same for those that ask for its name, and have found no object. */
    void wakeWatchersOfName(Node node) {
        if (!node.name().isEmpty()) {
            ConditionTests.Absent absent = new ConditionTests.Absent(node.name());
            timers.wake(absent);
            waits.changed(absent);
        }
    }

    /** Its scene is played again. */
    void resume(StateMachine machine) {
        machine.timers.forEach(timers::resume);
    }

    /** Its entity's time has changed speed. */
    void retime(StateMachine machine) {
        machine.timers.forEach(timers::schedule);
    }

    private void carryOut(StateMachine machine, Section section) {
        Node node = machine.node();
        for (int i = 0; i < section.effects.size() && machine.isLive(); i++) {
            effects.run(node, section.effects.get(i));
        }
        String destination = section.destination();
        if (destination != null && machine.isLive()) {
            enter(machine, machine.machine.state(destination));
        }
    }
}
