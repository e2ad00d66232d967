package dev.kineo.game.internal.save;

import dev.kineo.action.Action;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.WrittenAction;
import dev.kineo.machine.Machine;
import dev.kineo.machine.internal.MachineSaving;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a save names the actions and the timers of XML and of machines, both ways. Each index is made once for all who share it. */
public final class ActionNames {
    private final Map<Long, String> hashes = new HashMap<>();
    private final Map<Body, Index> bodies = new HashMap<>();
    private final Map<Machine, Map<String, MachineSaving.StateOutline>> outlines = new HashMap<>();
    private final Map<Machine, List<Action>> actions = new HashMap<>();
    private final Map<Machine, Map<Action, Integer>> places = new HashMap<>();
    private final Map<Action, String> javaHashes = new HashMap<>();
    private final MachineSaving machines;
    private final RunSaving runs;

    public ActionNames(MachineSaving machines, RunSaving runs) {
        this.machines = machines;
        this.runs = runs;
    }

    public String hash(long hash) {
        return hashes.computeIfAbsent(hash, HexFormat.of()::toHexDigits);
    }

    /** Of an action that is not written in XML. */
    public String hash(Action action) {
        return javaHashes.computeIfAbsent(action, unused -> hash(runs.outline(action)));
    }

    /** The hash of each run that stands directly in an object. */
    public List<String> ownRuns(Body body) {
        return indexOf(body).ownRuns;
    }

    public @Nullable WrittenAction scriptOf(Body body, Action action) {
        return indexOf(body).byAction.get(action);
    }

    /** The action that a saved run is of, also if that has moved within its state; null if it has been edited or is gone. */
    public @Nullable Action action(Body body, SavedObject.Run run) {
        Map<Integer, Action> alike = indexOf(body).byHash.get(List.of(SaveChecks.orEmpty(run.state()), run.hash()));
        return alike == null
                ? null
                : alike.getOrDefault(run.place(), alike.values().iterator().next());
    }

    /** Null if there is no such state. */
    public MachineSaving.@Nullable StateOutline outline(Machine machine, String state) {
        return outlines.computeIfAbsent(machine, unused -> new HashMap<>())
                .computeIfAbsent(state, unused -> machines.outline(machine, state));
    }

    /** The hash of each timer of a state. The one timer that is not written is that of a draw with a {@code go}. */
    public List<String> timers(MachineSaving.StateOutline state, Body.WrittenState written) {
        List<String> all = new ArrayList<>(state.timers().size());
        state.timers().forEach(timer -> all.add(hash(written.timers().getOrDefault(timer.section(), written.draw()))));
        return all;
    }

    public List<Action> actionsOf(Machine machine) {
        return actions.computeIfAbsent(machine, machines::actions);
    }

    /** Which of {@link #actionsOf} an action is, if any. */
    public @Nullable Integer placeOf(Machine machine, Action action) {
        return places.computeIfAbsent(machine, unused -> {
                    Map<Action, Integer> index = new HashMap<>();
                    List<Action> all = actionsOf(machine);
                    IntStream.range(0, all.size()).forEach(place -> index.putIfAbsent(all.get(place), place));
                    return index;
                })
                .get(action);
    }

    private Index indexOf(Body body) {
        return bodies.computeIfAbsent(body, Index::new);
    }

    private final class Index {
        final Map<Action, WrittenAction> byAction = new HashMap<>();

        /** By the state and the hash, and then by the place. */
        final Map<List<String>, Map<Integer, Action>> byHash = new HashMap<>();

        final List<String> ownRuns;

        Index(Body body) {
            for (WrittenAction script : body.scripts()) {
                byAction.putIfAbsent(script.action(), script);
                byHash.computeIfAbsent(List.of(script.state(), hash(script.hash())), unused -> new LinkedHashMap<>())
                        .put(script.place(), script.action());
            }
            ownRuns = body.runs().stream()
                    .map(run -> hash(Objects.requireNonNull(byAction.get(run)).hash()))
                    .toList();
        }
    }
}
