package dev.kineo.game.internal.save.record;

import com.artemis.ComponentMapper;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.ActionManager;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.game.internal.save.ActionNames;
import dev.kineo.game.internal.save.Assets;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.Recipes;
import dev.kineo.game.internal.save.SavedObject;
import dev.kineo.input.Gesture;
import dev.kineo.internal.util.Require;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.WrittenAction;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.Machine;
import dev.kineo.machine.StateMachine;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.machine.internal.pointer.DragController;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies out what entities are in the middle of: their machines, their runs, and who listens for their clicks. */
final class ActivityRecorder {
    private final Recording recording;
    private final ActionNames scripts;
    private final ActionManager actions;
    private final ComponentMapper<StateMachine> machines;

    /**
     * The numbers that order all leaves, sorted. Other appointments draw from the same counter, so a save keeps only
     * their ranks.
     */
    private long[] orders = {};

    ActivityRecorder(Recording recording) {
        this.recording = recording;
        scripts = recording.scripts;
        actions = recording.world.getSystem(ActionManager.class);
        machines = recording.world.getMapper(StateMachine.class);
    }

    /** For each of the recording's entities; null where there is nothing to say, or it is to be skipped. */
    List<SavedObject.@Nullable Activity> record(Predicate<Node> skipped) {
        List<List<RunState>> states = recording.nodes.stream()
                .map(node -> skipped.test(node) ? List.<RunState>of() : statesOf(node))
                .toList();
        orders = states.stream()
                .flatMap(List::stream)
                .flatMap(state -> state.run().parts().stream())
                .mapToLong(RunSnapshot.Piece::order)
                .filter(order -> order != 0)
                .sorted()
                .toArray();
        List<SavedObject.@Nullable Activity> activities = new ArrayList<>(states.size());
        for (Node node : recording.nodes) {
            recording.subject = node;
            SavedObject.Activity activity =
                    skipped.test(node) ? SavedObject.Activity.NONE : record(node, states.get(activities.size()));
            activities.add(activity.equals(SavedObject.Activity.NONE) ? null : activity);
        }
        return activities;
    }

    private SavedObject.Activity record(Node node, List<RunState> states) {
        Instantiator.Made made = recording.instantiator.madeFrom(node);
        Body body = made == null ? null : made.object().body();
        Machine own =
                made == null ? null : made.object().body().machine(made.object().state());
        Machine present =
                machines.has(node.entity()) ? machines.get(node.entity()).machine() : null;
        boolean ofJava = present != null && present != own;
        String name = present == null
                ? (own == null ? null : "")
                : ofJava && recording.savesJavaOn(node) ? recording.nameOrLose(present, "a machine") : null;
        Machine machine = ofJava && name == null && recording.purpose != Purpose.HASH ? null : present;
        MachineSnapshot snapshot = machine == null ? null : recording.machines.snapshot(node);
        MachineSaving.StateOutline state =
                machine == null || snapshot == null ? null : scripts.outline(machine, snapshot.state());
        Body.WrittenState written = body == null || ofJava || snapshot == null
                ? null
                : body.states().get(snapshot.state());
        Subject subject = new Subject(node, body, ofJava ? machine : null, state, written);
        Optional<Boolean> stacks = recording.runs.stacking(node);
        return new SavedObject.Activity(
                name,
                state == null ? null : snapshot,
                recording.game.pendingStarts.of(node).entry() || (machine != null && snapshot == null),
                written == null ? null : scripts.hash(written.hash()),
                written == null || state == null ? List.of() : scripts.timers(state, written),
                body == null ? List.of() : begun(node, body),
                runs(subject, states),
                stacks.isPresent(),
                stacks.isPresent()
                        && stacks.get() != node.layer().sceneSettings().stackable(),
                recording.savesJavaOn(node)
                        ? namesOf(recording.hotspots.clickListeners(node), "a click listener")
                        : List.of(),
                recording.savesJavaOn(node) ? listeners(node) : Map.of());
    }

    private Map<String, List<String>> listeners(Node node) {
        Map<String, List<String>> names = new TreeMap<>();
        for (Gesture gesture : Gesture.values()) {
            names.put(
                    gesture.name().toLowerCase(Locale.ROOT),
                    namesOf(recording.hotspots.listeners(node, gesture), "a pointer listener"));
        }
        names.put(
                SavedObject.Activity.REMOVED,
                namesOf(Parts.get(recording.world, Journal.class).removalListeners(node), "a removal listener"));
        names.values().removeIf(List::isEmpty);
        return names;
    }

    private List<String> begun(Node node, Body body) {
        List<String> all = scripts.ownRuns(body);
        Set<Action> unstarted = Set.copyOf(recording.game.pendingStarts.of(node).runs());
        return unstarted.isEmpty()
                ? all
                : IntStream.range(0, all.size())
                        .filter(i -> !unstarted.contains(body.runs().get(i)))
                        .mapToObj(all::get)
                        .toList();
    }

    private List<SavedObject.Run> runs(Subject subject, List<RunState> states) {
        if (states.isEmpty()) {
            return List.of();
        }
        List<ActionHandle> handles = recording.savesJavaOn(subject.node)
                        || !recording.registrations.states().isEmpty()
                ? actions.of(subject.node.entity()).handles()
                : List.of();
        List<SavedObject.Run> runs = new ArrayList<>(states.size());
        for (int i = 0; i < states.size(); i++) {
            RunState state = states.get(i);
            Found found = find(subject, state);
            if (found != null) {
                if (!handles.isEmpty()) {
                    recording.references.addRun(handles.get(i), recording.numberOf(subject.node), runs.size());
                }
                runs.add(new SavedObject.Run(
                        found.source,
                        found.state,
                        found.place,
                        found.hash,
                        state.mapped(
                                state.run().action(),
                                state.role(),
                                recording::numberOf,
                                order -> Math.max(0, Arrays.binarySearch(orders, order) + 1),
                                part -> null),
                        pictures(state),
                        recording.savesJavaOn(subject.node)
                                ? namesOf(recording.runs.endCallbacks(handles.get(i)), "an onEnd callback")
                                : List.of()));
            }
        }
        return runs;
    }

    /** Null if the run is not saved. */
    private @Nullable Found find(Subject subject, RunState state) {
        Action action = state.run().action();
        WrittenAction script = subject.body == null ? null : scripts.scriptOf(subject.body, action);
        if (script != null) {
            return new Found(
                    null,
                    script.state().isEmpty() ? null : script.state(),
                    script.place(),
                    scripts.hash(script.hash()));
        }
        if (action == DragController.GLIDE) {
            return new Found(SavedObject.Source.GLIDE, null, 0, "");
        }
        if (subject.written != null && subject.state != null && action == subject.state.draw()) {
            return new Found(SavedObject.Source.DRAW, null, 0, scripts.hash(subject.written.draw()));
        }
        Integer place = subject.javaMachine == null ? null : scripts.placeOf(subject.javaMachine, action);
        if (place != null) {
            return new Found(SavedObject.Source.MACHINE, null, place, scripts.hash(action));
        }
        try {
            boolean orphaned = state.role() >= ActionStarter.OF_STATE && subject.state == null;
            return (recording.savesJavaOn(subject.node) || state.role() == ActionStarter.OF_MODULE) && !orphaned
                    ? new Found(
                            SavedObject.Source.JAVA, null, recording.references.placeOf(action), scripts.hash(action))
                    : null;
        } catch (Recipes.Nameless warnedOf) {
            return null;
        }
    }

    private Map<String, String> pictures(RunState state) {
        Map<String, String> pictures = new LinkedHashMap<>(0);
        List<RunSnapshot.Piece> parts = state.run().parts();
        for (int i = 0; i < parts.size(); i++) {
            Picture picture = parts.get(i).picture();
            if (picture != null) {
                Instantiator.Made made = recording.instantiator.madeFrom(
                        recording.entities.node(parts.get(i).target()));
                pictures.put(
                        Integer.toString(i),
                        made != null && picture.equals(made.object().picture())
                                ? Assets.OWN
                                : recording.assets.nameOf(picture, made == null ? null : made.scene()));
            }
        }
        return pictures;
    }

    private List<String> namesOf(List<?> callbacks, String what) {
        return callbacks.isEmpty()
                ? List.of()
                : callbacks.stream()
                        .map(callback -> recording.nameOrLose(callback, what))
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** An entity, with all that its runs may belong to. */
    private record Subject(
            Node node,
            @Nullable Body body,
            @Nullable Machine javaMachine,
            MachineSaving.@Nullable StateOutline state,
            Body.@Nullable WrittenState written) {}

    /** Where an action is to be found again. */
    private record Found(
            SavedObject.@Nullable Source source, @Nullable String state, int place, String hash) {}

    private List<RunState> statesOf(Node node) {
        try {
            List<RunState> states = recording.runs.states(node.entity());
            for (int i = 0; i < states.size() && recording.purpose != Purpose.HASH; i++) {
                Require.time("its time", states.get(i).run().elapsedMicros());
            }
            return states;
        } catch (IllegalArgumentException outOfRange) {
            ArithmeticException refusal = new ArithmeticException(
                    "an action on %s runs too fast to be saved (%s); use a smaller speed or time scale"
                            .formatted(Recording.label(node), outOfRange.getMessage()));
            refusal.initCause(outOfRange);
            throw refusal;
        }
    }
}
