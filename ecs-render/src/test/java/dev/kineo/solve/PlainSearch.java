package dev.kineo.solve;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.internal.script.GameCondition;
import dev.kineo.input.Button;
import dev.kineo.input.Options;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.LoadException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches a {@link RandomGame} with no cleverness: it clicks everywhere, keeps a checkpoint of every position, and leaves nothing out. */
final class PlainSearch {
    final boolean complete;

    private final Map<String, Position> positions = new LinkedHashMap<>();
    private final Deque<Position> waiting = new ArrayDeque<>();
    private final Kineo game = RandomGame.newGame();
    private final Options options = Parts.get(game.world(), OfferedOptions.class);
    private final boolean runsTakeTime;
    private final Position start;
    private final Map<String, GameCondition.Test> goals = new LinkedHashMap<>();
    private final List<GameCondition.Test> endings;

    PlainSearch(RandomGame rules, int most) {
        runsTakeTime = rules.timed.isEmpty();
        game.load(rules.first());
        RandomGame.GOALS.forEach(
                goal -> goals.put(goal, GameCondition.parse(goal).in(game.world())));
        endings = rules.endings.stream()
                .map(ending -> GameCondition.parse(ending).in(game.world()))
                .toList();
        start = arrive();
        while (!waiting.isEmpty() && positions.size() <= most) {
            Position from = waiting.remove();
            for (int cell = 0; cell < RandomGame.CELLS; cell++) {
                double x = RandomGame.xOf(cell);
                attempt(from, () -> click(x, 50, Button.MAIN));
                attempt(from, () -> click(x, 50, Button.SECONDARY) + " with the secondary button");
                if (rules.hasRow && cell < 2) {
                    attempt(from, () -> click(x, RandomGame.ROW_Y, Button.MAIN));
                }
            }
            for (int i = 0; i < from.options.size(); i++) {
                int option = i;
                attempt(from, () -> {
                    options.choose(option);
                    return "choose \"" + from.options.get(option) + '"';
                });
            }
            attempt(from, () -> {
                game.step(RandomGame.TIMER_SECONDS);
                return "wait for " + rules.timed;
            });
            RandomGame.KEYS.forEach(key -> attempt(from, () -> {
                game.input().key(key);
                return "press " + key;
            }));
            rules.targets.forEach(target -> attempt(from, () -> {
                game.replay(InputScript.parse("then drag @tool @" + target));
                return "drag tool onto " + target;
            }));
        }
        complete = waiting.isEmpty();
    }

    /** What the whole graph says of one goal. */
    Answer answer(String goal) {
        Predicate<Position> ends = position -> position.lost || position.goals.contains(goal);
        IdentityHashMap<Position, Integer> depths = new IdentityHashMap<>();
        depths.put(start, 0);
        int length = -1;
        for (Deque<Position> left = new ArrayDeque<>(List.of(start)); !left.isEmpty(); ) {
            Position from = left.remove();
            length = length < 0 && from.goals.contains(goal) ? depths.get(from) : length;
            from.moves.values().stream()
                    .filter(next -> !ends.test(from) && depths.putIfAbsent(next, depths.get(from) + 1) == null)
                    .forEach(left::add);
        }
        return new Answer(length, length < 0 ? Set.of() : deadEnds(depths.keySet(), ends));
    }

    private String click(double x, double y, Button button) {
        Node node = Parts.get(game.world(), Picker.class).pick(x, y);
        String name = node == null ? "" : node.name().replaceAll("(.*):\\d+", "a $1");
        game.input().move(x, y);
        game.input().button(button, true);
        game.input().button(button, false);
        return "click " + name;
    }

    private void attempt(Position from, Supplier<String> move) {
        game.restore(from.checkpoint);
        try {
            from.moves.put(move.get(), arrive());
        } catch (LoadException cannotBeHit) {
            // It is no move.
        }
    }

    private Position arrive() {
        game.step(runsTakeTime ? 2 : 0);
        return positions.computeIfAbsent(describe(), unused -> {
            Position position = new Position(
                    game.checkpoint(),
                    goalsMet(),
                    endings.stream().anyMatch(GameCondition.Test::holds),
                    options.shown(),
                    new HashMap<>());
            if (!position.lost) {
                waiting.add(position);
            }
            return position;
        });
    }

    private List<String> goalsMet() {
        return goals.keySet().stream().filter(goal -> goals.get(goal).holds()).toList();
    }

    private String describe() {
        Stream<String> objects = Entities.of(game.world())
                .nodes()
                .map(node -> game.actor(node.entity()))
                .filter(actor -> !actor.name().startsWith("speech-"))
                .map(actor -> String.join(
                        " ",
                        actor.name().replaceAll(":\\d+", ""),
                        actor.text(),
                        "" + actor.actions().count(),
                        "" + timersOf(actor),
                        actor.state(),
                        "" + actor.x(),
                        "" + actor.alpha(),
                        "" + actor.visible(),
                        "" + (actor.name().endsWith("door") ? actor.variable("w") + 2 * actor.variable("out") : 0)));
        return List.of(
                        game.scenes().shown(),
                        game.variable("u"),
                        game.variable("v"),
                        goalsMet(),
                        options.shown(),
                        objects.sorted().toList())
                .toString();
    }

    /** Which of them are still waiting on their time. */
    private List<Boolean> timersOf(Actor actor) {
        MachineSnapshot machine = Parts.get(game.world(), MachineSaving.class)
                .snapshot(Entities.of(game.world()).peek(actor.id()));
        return machine == null
                ? List.of()
                : machine.timers().stream().map(MachineSnapshot.Timer::due).toList();
    }

    private static Set<String> deadEnds(Set<Position> reached, Predicate<Position> ends) {
        Set<Position> alive = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int before = -1; before != alive.size(); ) {
            before = alive.size();
            reached.stream()
                    .filter(position -> ends.test(position)
                            || position.moves.values().stream().anyMatch(alive::contains))
                    .forEach(alive::add);
        }
        return alive.stream()
                .filter(ends.negate())
                .flatMap(position -> position.moves.entrySet().stream())
                .filter(move -> !alive.contains(move.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** The length of a shortest solution, or -1, and the last move of each dead end. */
    record Answer(int length, Set<String> deadEnds) {}

    private record Position(
            Checkpoint checkpoint,
            List<String> goals,
            boolean lost,
            List<String> options,
            Map<String, Position> moves) {}
}
