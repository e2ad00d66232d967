package dev.kineo.machine;

import com.artemis.World;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.expr.internal.Variables;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.TimerLength;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Runs timers. One is due when its time has passed or a motion that says so arrives; with neither, when all its motions
 * have. Those that may be able to fire wait in document order, and are looked at one at a time, when nothing else is
 * left to do at that microsecond. One whose conditions fail watches what they read, and costs nothing until that changes.
 */
final class Timers implements TimerLength, Ticker {
    /** The key under which a blocked timer waits if its condition must be polled on ticks. */
    private static final Object TICK = "tick";

    private final PriorityQueue<LiveTimer> ready = new PriorityQueue<>(
            Comparator.<LiveTimer, long[]>comparing(timer -> Objects.requireNonNull(timer.place), Arrays::compare)
                    .thenComparingInt(timer -> timer.index));
    private final Map<Object, Set<LiveTimer>> watchers = new HashMap<>();
    private final Appointment looking = Appointment.of(Rank.TIMER_FIRING, this::lookAtFirst);

    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final ActionStarter runs;
    private final ActionStopper stopper;
    private final ConditionTests conditions;
    private BiConsumer<StateMachine, Section> firing = (machine, section) -> {};

    private double startingSeconds;

    Timers(
            World world,
            Agenda agenda,
            Entities entities,
            Variables variables,
            ActionStarter runs,
            ActionStopper stopper,
            ConditionTests conditions) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.runs = runs;
        this.stopper = stopper;
        this.conditions = conditions;
        variables.listen((variable, changed) -> wake(variable));
        entities.ticks().add(this);
    }

    /** Sets who fires a timer that is due and whose conditions hold. */
    void onFiring(BiConsumer<StateMachine, Section> listener) {
        firing = listener;
    }

    /** Starts a state's timers or, after a visit to another, lets them go on from how they were. */
    void start(StateMachine machine, State state, List<MachineSnapshot.Timer> before) {
        boolean resumes = before.size() == state.timers.size();
        for (LiveTimer timer : create(machine, state)) {
            // A visit may have come before this one had begun.
            boolean begun = resumes && !before.get(timer.index).equals(MachineSnapshot.Timer.NEW);
            agenda.guard(begun ? () -> resumeFrom(timer, before.get(timer.index)) : () -> begin(timer));
        }
    }

    /** Gives a machine its state's timers, none of them running. */
    List<LiveTimer> create(StateMachine machine, State state) {
        if (!state.timers.isEmpty()) {
            LiveTimer[] timers = new LiveTimer[state.timers.size()];
            Arrays.setAll(timers, i -> new LiveTimer(this, machine, state.timers.get(i), i));
            machine.timers = List.of(timers);
        }
        return machine.timers;
    }

    void cancel(StateMachine machine) {
        machine.timers.forEach(this::retire);
        machine.timers = List.of();
    }

    /** Keeps the motions of a machine's timers through a visit, and returns how those stand. */
    List<MachineSnapshot.Timer> suspend(StateMachine machine) {
        List<LiveTimer> live = machine.timers;
        for (LiveTimer timer : live) {
            timer.section.motions.stream()
                    .filter(motion -> !isDraw(motion))
                    .forEach(motion -> stopper.suspendMotion(
                            machine.node().entity(), motion.action(), roleOf(timer.index, motion)));
        }
        return live.stream().map(LiveTimer::snapshot).toList();
    }

    /** A state that was left for a visit will not come back. */
    void abandon(StateMachine machine, State state) {
        state.timers.forEach(timer -> timer.motions.forEach(
                motion -> stopper.dropMotion(machine.node().entity(), motion.action())));
    }

    void makeDue(LiveTimer timer) {
        timer.due = true;
        agenda.cancel(timer);
        makeReady(timer);
    }

    /** An object's state or a variable has changed, so whatever waits on it is looked at again. */
    void wake(Object changed) {
        Set<LiveTimer> waiting = watchers.isEmpty() ? null : watchers.remove(changed);
        if (waiting != null) {
            waiting.forEach(this::makeReady);
        }
    }

    /** Gives a timer its appointment, by the present speed of its entity's time. */
    void schedule(LiveTimer timer) {
        if (!timer.over && !timer.due && timer.length != LiveTimer.NEVER) {
            agenda.schedule(timer, timer.machine.node().timeline(), timer.machine.since + (double) timer.length);
        }
    }

    /** Waits for whatever the timer still waits for. */
    void resume(LiveTimer timer) {
        if (timer.over || timer.machine.node().isFrozen()) {
            return;
        }
        schedule(timer);
        if (timer.due || !timer.motionsStarted) {
            makeReady(timer);
        }
    }

    /** Reads how long a timer takes. With no time and no motions it is due at once. */
    void readTime(LiveTimer timer) {
        Section section = timer.section;
        timer.length = LiveTimer.NEVER;
        if (section.seconds != null) {
            double seconds = Require.finite(
                    "the time of a timer",
                    section.seconds.get(world, timer.machine.node().entity()));
            timer.length = Math.min(Agenda.HORIZON, Math.round(Micros.of(Math.max(0, seconds))));
        }
        timer.due = section.seconds == null && (timer.due || section.motions.isEmpty());
    }

    /** The role of a motion's run, by which its arrival finds its timer. */
    static int roleOf(int timer, Section.Motion motion) {
        return ActionStarter.OF_STATE + 1 + 2 * timer + (motion.makesDue() ? 1 : 0);
    }

    void arrived(StateMachine machine, int role) {
        int code = role - ActionStarter.OF_STATE - 1;
        LiveTimer timer = code / 2 < machine.timers.size() ? machine.timers.get(code / 2) : null;
        if (timer != null && !timer.over) {
            timer.motionsArrived++;
            if (code % 2 == 1 || waitsForAll(timer)) {
                makeDue(timer);
            }
        }
    }

    @Override
    public double startingSeconds() {
        return startingSeconds;
    }

    int listeners() {
        return watchers.values().stream().mapToInt(Set::size).sum();
    }

    @Override
    public boolean needsTicks() {
        return watchers.containsKey(TICK);
    }

    @Override
    public void tick() {
        wake(TICK);
    }

    private void begin(LiveTimer timer) {
        if (timer.over) {
            return;
        }
        Section section = timer.section;
        readTime(timer);
        if (section.conditions.isEmpty() || section.motions.isEmpty()) {
            startMotions(timer);
        }
        resume(timer);
    }

    private void resumeFrom(LiveTimer timer, MachineSnapshot.Timer before) {
        if (timer.over) {
            return;
        }
        timer.restore(before);
        List<Section.Motion> motions = timer.motionsStarted ? timer.section.motions : List.of();
        int entity = timer.machine.node().entity();
        timer.motionsArrived = 0;
        for (Section.Motion motion : motions) {
            int role = roleOf(timer.index, motion);
            if (isDraw(motion) && before.arrived() < motions.size()) {
                runs.start(entity, motion.action(), role);
            } else if (!stopper.resumeMotion(entity, motion.action(), role)) {
                arrived(timer.machine, role);
            }
        }
        resume(timer);
    }

    /** The state that is visited has a picture of its own, so a draw cannot be kept, and starts again. */
    private static boolean isDraw(Section.Motion motion) {
        return motion.action().name().equals("draw");
    }

    private void startMotions(LiveTimer timer) {
        timer.motionsStarted = true;
        for (Section.Motion motion : timer.section.motions) {
            if (!timer.over) {
                startingSeconds = Micros.toSeconds(Math.max(0, timer.length));
                runs.start(timer.machine.node().entity(), motion.action(), roleOf(timer.index, motion));
            }
        }
    }

    private static boolean waitsForAll(LiveTimer timer) {
        List<Section.Motion> motions = timer.section.motions;
        return timer.section.seconds == null && timer.motionsArrived == motions.size();
    }

    private void makeReady(LiveTimer timer) {
        if (!timer.over && timer.place == null) {
            timer.place = timer.machine.node().path();
            ready.add(timer);
            agenda.request(looking);
        }
    }

    private void lookAtFirst() {
        LiveTimer timer = ready.remove();
        timer.place = null;
        if (!ready.isEmpty()) {
            agenda.request(looking);
        }
        unwatch(timer);
        if (timer.over || !timer.machine.isLive() || timer.machine.node().isFrozen()) {
            return;
        }
        List<Object> read = new ArrayList<>(2);
        Condition failed = conditions.failing(timer.machine.node(), timer.section, read::add);
        if (failed != null) {
            if (failed.polled) {
                read.add(TICK);
                entities.ticks().wake();
            }
            timer.watched = read;
            read.forEach(cause ->
                    watchers.computeIfAbsent(cause, unused -> new HashSet<>(2)).add(timer));
        } else if (!timer.motionsStarted) {
            startMotions(timer);
            if (timer.due) {
                makeReady(timer);
            }
        } else if (timer.due) {
            retire(timer);
            fire(timer);
        }
    }

    /** Under a time scale a timer is due between two microseconds. What it starts counts from there, so no loop drifts. */
    private void fire(LiveTimer timer) {
        StateMachine machine = timer.machine;
        if (timer.dueAt == agenda.now()) {
            agenda.timelines()
                    .exactly(
                            machine.node().timeline(),
                            machine.since + (double) timer.length,
                            () -> firing.accept(machine, timer.section));
        } else {
            firing.accept(machine, timer.section);
        }
    }

    private void retire(LiveTimer timer) {
        timer.over = true;
        agenda.cancel(timer);
        unwatch(timer);
    }

    private void unwatch(LiveTimer timer) {
        for (Object cause : timer.watched) {
            Set<LiveTimer> waiting = watchers.get(cause);
            if (waiting != null && waiting.remove(timer) && waiting.isEmpty()) {
                watchers.remove(cause);
            }
        }
        timer.watched = List.of();
    }
}
