package dev.kineo.game.internal.save.restore;

import com.artemis.ComponentMapper;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Outcome;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.game.internal.save.ActionNames;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.input.Gesture;
import dev.kineo.input.PointerEvent;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.Machine;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.machine.internal.pointer.DragController;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts back machines, runs and click listeners, and notes what must start afresh because it has been edited. */
final class ActivityRestorer {
    private final List<RunState> states = new ArrayList<>();
    private final List<Restored> restored = new ArrayList<>();
    private final List<Runnable> machines = new ArrayList<>();
    private final Restoration load;
    private final ActionNames scripts;
    private final ObjectMachines control;
    private final ComponentMapper<StateMachine> components;

    ActivityRestorer(Restoration load) {
        this.load = load;
        scripts = load.scripts;
        control = Parts.get(load.world, ObjectMachines.class);
        components = load.world.getMapper(StateMachine.class);
    }

    /** Gives an entity the machine that Java had given it, or takes away the one that Java had taken. */
    void installMachine(Node node, SavedObject object) {
        String name = activityOf(object).machine();
        Machine machine = name == null || name.isEmpty() ? null : load.named(name, Machine.class);
        if (machine != null) {
            control.install(node, new StateMachine(machine));
        } else if (name != null && name.isEmpty()) {
            load.entities.removeComponent(node, StateMachine.class);
        }
    }

    void add(int number, Node node, SavedObject object) {
        SavedObject.Activity saved = activityOf(object);
        if (saved.acted()) {
            load.runs.setStacking(node, node.layer().sceneSettings().stackable() != saved.unlike());
        }
        Subject subject = subjectOf(node, saved);
        List<@Nullable Action> actions = new ArrayList<>(saved.runs().size());
        saved.runs().forEach(run -> actions.add(actionOf(subject, run)));
        boolean goesOn = resumeState(subject, saved, actions);
        for (int i = 0; i < actions.size(); i++) {
            SavedObject.Run run = saved.runs().get(i);
            Action action = actions.get(i);
            if (action != null && (goesOn || !run.endsWithState())) {
                states.add(stateOf(number, subject, run, action));
                restored.add(new Restored(number, i, run));
            } else if (!run.endsWithState()) {
                load.warn(node, "was running an action that has changed, so that stops");
            }
        }
        boolean enters = !goesOn && enterAnew(subject, saved);
        load.game.pendingStarts.add(
                node, subject.body == null ? List.of() : unbegun(node, subject.body, saved), enters);
        for (String name : saved.clicks()) {
            Runnable listener = load.named(name, Runnable.class);
            if (listener != null && !load.hotspots.clickListeners(node).contains(listener)) {
                load.hotspots.onClick(node, listener);
            }
        }
        saved.listeners().forEach((kind, names) -> names.forEach(name -> listen(node, kind, name)));
    }

    @SuppressWarnings("unchecked") // It was saved as a pointer listener.
    private void listen(Node node, String kind, String name) {
        if (kind.equals(SavedObject.Activity.REMOVED)) {
            Journal journal = Parts.get(load.world, Journal.class);
            Runnable listener = load.named(name, Runnable.class);
            if (listener != null && !journal.removalListeners(node).contains(listener)) {
                journal.onRemoved(node, listener);
            }
            return;
        }
        Gesture gesture = Gesture.valueOf(kind.toUpperCase(Locale.ROOT));
        Consumer<PointerEvent> listener = load.named(name, Consumer.class);
        if (listener != null && !load.hotspots.listeners(node, gesture).contains(listener)) {
            load.hotspots.on(node, gesture, listener);
        }
    }

    /** Puts all runs back in one go, which keeps their order at equal times, and then the machines that own some. */
    @SuppressWarnings("unchecked") // It was saved as the callback of a run.
    void finish() {
        List<ActionHandle> handles = load.runs.restore(states, entity -> entity);
        for (int i = 0; i < handles.size() && load.save.java() != null; i++) {
            ActionHandle handle = handles.get(i);
            load.references.addRun(restored.get(i).object, restored.get(i).place, handle);
            restored.get(i).run.onEnd().stream()
                    .map(name -> load.named(name, Consumer.class))
                    .filter(Objects::nonNull)
                    .forEach(callback -> handle.onEnd((Consumer<Outcome>) callback));
        }
        machines.forEach(Runnable::run);
        for (int number = 1; number <= load.nodes.length; number++) {
            Node node = load.node(number);
            if (node != null && node.isBare() && load.runs.states(node.entity()).isEmpty()) {
                load.entities.discard(node);
            }
        }
    }

    private static SavedObject.Activity activityOf(SavedObject object) {
        return Objects.requireNonNullElse(object.activity(), SavedObject.Activity.NONE);
    }

    private Subject subjectOf(Node node, SavedObject.Activity saved) {
        Instantiator.Made made = load.instantiator.madeFrom(node);
        Body body = made == null ? null : made.object().body();
        Machine machine =
                components.has(node.entity()) ? components.get(node.entity()).machine() : null;
        boolean own = made != null
                && machine == made.object().body().machine(made.object().state());
        MachineSnapshot snapshot = saved.state();
        boolean same = machine != null && snapshot != null && own == (saved.machine() == null);
        MachineSaving.StateOutline state =
                same && machine != null && snapshot != null ? scripts.outline(machine, snapshot.state()) : null;
        Body.WrittenState written =
                own && body != null && snapshot != null ? body.states().get(snapshot.state()) : null;
        boolean edited = written == null || !scripts.hash(written.hash()).equals(saved.hash());
        return new Subject(node, body, machine, own && written == null ? null : state, written, edited);
    }

    /** Null if it has been edited or is gone. */
    private @Nullable Action actionOf(Subject subject, SavedObject.Run run) {
        if (run.source() == null) {
            return subject.body == null ? null : scripts.action(subject.body, run);
        }
        Action action = switch (run.source()) {
            case GLIDE -> DragController.GLIDE;
            case DRAW ->
                subject.state != null
                                && subject.written != null
                                && (!subject.edited
                                        || scripts.hash(subject.written.draw()).equals(run.hash()))
                        ? subject.state.draw()
                        : null;
            case MACHINE ->
                subject.machine != null
                                && run.place() >= 0
                                && run.place()
                                        < scripts.actionsOf(subject.machine).size()
                        ? scripts.actionsOf(subject.machine).get(run.place())
                        : null;
            case JAVA -> load.references.action(run.place());
        };
        boolean ofJava = run.source() == SavedObject.Source.MACHINE || run.source() == SavedObject.Source.JAVA;
        return action != null && ofJava && !scripts.hash(action).equals(run.hash()) ? null : action;
    }

    /** Arranges for the machine to go on in its state, and returns false if its timers and actions cannot. */
    private boolean resumeState(Subject subject, SavedObject.Activity saved, List<@Nullable Action> actions) {
        MachineSnapshot snapshot = saved.state();
        MachineSaving.StateOutline state = subject.state;
        if (snapshot == null || state == null || saved.pending()) {
            return false;
        }
        Node node = subject.node;
        if (!subject.edited) {
            machines.add(() -> load.machines.restore(node, snapshot, new BitSet(0)));
            return true;
        }
        List<Action> running = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            SavedObject.Run run = saved.runs().get(i);
            Action action = actions.get(i);
            if (run.endsWithState() && action != null) {
                running.add(action);
            } else if (run.endsWithState() && run.source() != SavedObject.Source.DRAW) {
                return false;
            }
        }
        TimerEdits edits = TimerEdits.of(
                snapshot.timers(),
                saved.timers(),
                state,
                subject.written == null ? List.of() : scripts.timers(state, subject.written),
                running);
        if (edits != null) {
            machines.add(() -> {
                load.machines.restore(node, snapshot.with(edits.timers()), edits.edited());
                if (subject.written != null) {
                    load.machines.redraw(node, running.contains(state.draw()));
                }
            });
        }
        return edits != null;
    }

    /**
     * For a machine that cannot go on where it was: sets the state that it will enter afresh, and returns whether there
     * is one.
     */
    private boolean enterAnew(Subject subject, SavedObject.Activity saved) {
        String first = subject.machine == null
                ? ""
                : components.get(subject.node.entity()).state();
        MachineSnapshot snapshot = saved.state();
        if (first.isEmpty()) {
            return false;
        }
        boolean stays = snapshot != null && subject.state != null;
        load.machines.place(
                subject.node,
                snapshot != null && stays ? snapshot.state() : first,
                snapshot == null ? List.of() : snapshot.entered(),
                snapshot != null && stays ? snapshot.suspended() : List.of());
        if (snapshot != null && !stays) {
            load.warn(
                    subject.node,
                    "has no state %s any more, so it enters %s"
                            .formatted(Diagnostics.quote(snapshot.state()), Diagnostics.quote(first)));
        } else if (!saved.pending()) {
            load.warn(
                    subject.node,
                    snapshot == null
                            ? "had no state, so it enters " + Diagnostics.quote(first)
                            : "enters its state " + Diagnostics.quote(snapshot.state())
                                    + " anew, since what was under way there has changed");
        }
        return true;
    }

    private RunState stateOf(int number, Subject subject, SavedObject.Run run, Action action) {
        RunState saved = run.progress();
        SaveChecks.expect(saved.run().entity() == number, "a run is of another object");
        int role = run.endsWithState()
                ? Objects.requireNonNull(subject.state).roleOf(action)
                : saved.role() == ActionStarter.OF_MODULE
                        ? ActionStarter.OF_MODULE
                        : subject.node.isBare() ? ActionStarter.ALONE : ActionStarter.OF_ENTITY;
        return saved.mapped(
                action,
                role,
                object -> {
                    Node node = load.node(object);
                    return node == null ? Target.NONE : node.entity();
                },
                order -> order,
                part -> {
                    String name =
                            run.pictures().isEmpty() ? null : run.pictures().get(Integer.toString(part));
                    Node target = name == null
                            ? null
                            : load.node(saved.run().parts().get(part).target());
                    return name == null || target == null ? null : load.picture(name, target);
                });
    }

    /** Starts those of the object's own runs that were added or edited since the save. */
    private List<Action> unbegun(Node node, Body body, SavedObject.Activity saved) {
        List<String> hashes = scripts.ownRuns(body);
        if (hashes.equals(saved.begun())) {
            return List.of();
        }
        Map<String, Integer> begun = new HashMap<>();
        saved.begun().forEach(hash -> begun.merge(hash, 1, Integer::sum));
        List<Action> unstarted = new ArrayList<>();
        for (int i = 0; i < hashes.size(); i++) {
            if (begun.merge(hashes.get(i), -1, Integer::sum) < 0) {
                unstarted.add(body.runs().get(i));
                load.warn(node, "has a run that is new or has changed, so that starts");
            }
        }
        return unstarted;
    }

    /**
     * An entity as the game has it now.
     *
     * @param state the saved one, if its machine still has that
     * @param edited whether that may differ from what was saved, as one of Java's always may
     */
    private record Subject(
            Node node,
            @Nullable Body body,
            @Nullable Machine machine,
            MachineSaving.@Nullable StateOutline state,
            Body.@Nullable WrittenState written,
            boolean edited) {}

    /** A run, by its object's number and its place among that one's. */
    private record Restored(int object, int place, SavedObject.Run run) {}
}
