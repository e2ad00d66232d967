package dev.kineo.machine;

import dev.kineo.action.Action;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.SetState;
import dev.kineo.machine.internal.VariableTest;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Others;
import dev.kineo.time.internal.Agenda;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Copies machines out for a save, and puts them back. */
final class SavedMachines implements MachineSaving {
    /** Microseconds of the clock, far more than rounding can come to. */
    private static final double SLACK = 1000;

    private final Agenda agenda;
    private final Others others;
    private final MachineIndex machineIndex;
    private final Timers timers;
    private final StateAppearance appearance;
    private final Hotspots hotspots;

    SavedMachines(
            Agenda agenda,
            Others others,
            MachineIndex machineIndex,
            Timers timers,
            StateAppearance appearance,
            Hotspots hotspots) {
        this.agenda = agenda;
        this.others = others;
        this.machineIndex = machineIndex;
        this.timers = timers;
        this.appearance = appearance;
        this.hotspots = hotspots;
    }

    @Override
    public Map<String, Class<? extends Record>> recipes() {
        return Map.of(
                "waitFor",
                WaitFor.Saved.class,
                "condition",
                ConditionValue.class,
                "variableTest",
                VariableTest.class,
                "set",
                SetState.class);
    }

    @Override
    public List<Action> actions(Machine machine) {
        List<Effect> effects = new ArrayList<>();
        for (State state : machine.states) {
            state.inits.forEach(init -> effects.addAll(init.effects));
            if (state.animation != null) {
                effects.add(state.animation);
            }
        }
        machine.forEachSection(section -> {
            effects.addAll(section.effects);
            section.motions.forEach(motion -> effects.add(motion.action()));
        });
        return effects.stream()
                .filter(Action.class::isInstance)
                .map(Action.class::cast)
                .toList();
    }

    @Override
    public @Nullable StateOutline outline(Machine machine, String name) {
        State state = machine.find(name);
        if (state == null) {
            return null;
        }
        List<Timer> all = new ArrayList<>();
        Map<Action, MachineSaving.Motion> motions = new HashMap<>();
        Action draw = state.animation;
        for (Section timer : state.timers) {
            for (Section.Motion motion : timer.motions) {
                motions.putIfAbsent(
                        motion.action(), new MachineSaving.Motion(all.size(), Timers.roleOf(all.size(), motion)));
                draw = draw == null && motion.action().name().equals("draw") ? motion.action() : draw;
            }
            all.add(new Timer(timer, timer.motions.size()));
        }
        return new StateOutline(all, motions, draw);
    }

    @Override
    public @Nullable MachineSnapshot snapshot(Node node) {
        StateMachine machine = machineIndex.of(node);
        if (machine == null) {
            return null;
        }
        List<MachineSnapshot.Timer> saved = new ArrayList<>(machine.timers.size());
        for (LiveTimer timer : machine.timers) {
            saved.add(timer.snapshot());
        }
        return new MachineSnapshot(
                machine.state(),
                machine.state == null ? 0 : machine.since,
                machine.entered.isEmpty()
                        ? List.of()
                        : machine.entered.stream().sorted().toList(),
                saved,
                appearance.isRetexted(machine),
                appearance.isRestyled(machine),
                machine.ownStyle == null || machine.lentStyle == null || machine.lentStyle.equals(machine.ownStyle)
                        ? List.of()
                        : List.of(machine.lentStyle.size(), machine.lentStyle.wrap()),
                Optional.ofNullable(others.of(node)).map(Others.Other::name).orElse(null),
                machine.suspended);
    }

    @Override
    public void restore(Node node, MachineSnapshot snapshot, BitSet edited) {
        StateMachine machine = Objects.requireNonNull(machineIndex.of(node));
        machine.entered = Set.copyOf(snapshot.entered());
        machine.suspended = existing(machine, snapshot.suspended());
        machine.earlyVisits = null;
        others.set(node, snapshot.other() == null ? null : new Others.Other(null, snapshot.other()));
        State state = machine.machine.state(snapshot.state());
        machine.state = state;
        machine.since = snapshot.since();
        double slack = SLACK * Math.max(1, agenda.timelines().speed(node.timeline()));
        if (snapshot.timers().size() != state.timers.size() || machine.elapsed() < -slack) {
            throw new IllegalArgumentException(
                    "the state \"" + state.name() + "\" of " + node + " has other timers or times");
        }
        if (state.draw != null) {
            appearance.restoreText(machine, state.draw, snapshot);
        }
        hotspots.refresh(node);
        for (LiveTimer timer : timers.create(machine, state)) {
            timer.restore(snapshot.timers().get(timer.index));
            if (edited.get(timer.index)) {
                timers.readTime(timer);
            }
            // An overdue timer fires from now. If it counted from its own time, a loop of timers would replay every
            // missed round.
            timer.due |=
                    !timer.over && timer.length != LiveTimer.NEVER && machine.elapsed() > (double) timer.length + slack;
            timers.resume(timer);
        }
    }

    @Override
    public void redraw(Node node, boolean playing) {
        appearance.redraw(Objects.requireNonNull(machineIndex.of(node)), playing);
    }

    @Override
    public void place(Node node, String state, List<String> entered, List<MachineSnapshot.Suspended> suspended) {
        StateMachine machine = Objects.requireNonNull(machineIndex.of(node));
        machine.state = machine.machine.state(state);
        machine.entered = Set.copyOf(entered);
        machine.suspended = existing(machine, suspended);
        hotspots.refresh(node);
    }

    @Override
    public @Nullable Picture ownPicture(Node node) {
        StateMachine machine = machineIndex.of(node);
        return machine == null ? null : machine.ownPicture;
    }

    @Override
    public Words ownWords(Node node) {
        return appearance.ownWords(node.entity(), machineIndex.of(node));
    }

    @Override
    public TextStyle ownStyle(Node node) {
        return appearance.ownStyle(node.entity(), machineIndex.of(node));
    }

    private static List<MachineSnapshot.Suspended> existing(
            StateMachine machine, List<MachineSnapshot.Suspended> saved) {
        return saved.stream()
                .filter(earlier -> machine.machine.find(earlier.state()) != null)
                .toList();
    }
}
