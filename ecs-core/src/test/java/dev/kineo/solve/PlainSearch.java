package dev.kineo.solve;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.internal.script.GameCondition;
import dev.kineo.scene.internal.Entities;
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
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Searches a {@link RandomGame} with no cleverness: it clicks everywhere, keeps a checkpoint of every position, and leaves nothing out. */
final class PlainSearch {
    /** The length of a shortest solution; -1 if there is none. */
    int length = -1;

    final Set<String> deadEnds = new TreeSet<>();
    final boolean complete;

    private final Map<String, Position> positions = new LinkedHashMap<>();
    private final Deque<Position> waiting = new ArrayDeque<>();
    private final Kineo game = Kineo.builder().build();
    private final GameCondition.Test goal;
    private final List<GameCondition.Test> endings;
    private String clicked = "";

    PlainSearch(RandomGame rules, int most) {
        game.onClick(actor -> clicked = actor.name());
        game.load(rules.first());
        goal = GameCondition.parse(rules.goal).in(game.world());
        endings = rules.endings.stream()
                .map(ending -> GameCondition.parse(ending).in(game.world()))
                .toList();
        arrive(0);
        while (!waiting.isEmpty() && positions.size() <= most) {
            Position from = waiting.remove();
            for (int cell = 0; cell < RandomGame.CELLS; cell++) {
                double x = RandomGame.xOf(cell);
                attempt(from, () -> {
                    clicked = "";
                    game.input().click(x, 50);
                    return "click " + clicked;
                });
            }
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
        findDeadEnds();
    }

    private void attempt(Position from, Supplier<String> move) {
        game.restore(from.checkpoint);
        try {
            from.moves.put(move.get(), arrive(from.depth + 1));
        } catch (LoadException cannotBeHit) {
            // It is no move.
        }
    }

    @CanIgnoreReturnValue
    private Position arrive(int depth) {
        game.step(1);
        return positions.computeIfAbsent(describe(), unused -> {
            boolean over = goal.holds() || endings.stream().anyMatch(GameCondition.Test::holds);
            Position position = new Position(game.checkpoint(), depth, over, new HashMap<>());
            length = length < 0 && goal.holds() ? depth : length;
            if (!over) {
                waiting.add(position);
            }
            return position;
        });
    }

    private String describe() {
        Stream<String> objects = Entities.of(game.world())
                .nodes()
                .map(node -> game.actor(node.entity()))
                .map(actor -> String.join(
                        " ",
                        actor.name(),
                        actor.state(),
                        "" + actor.x(),
                        "" + actor.alpha(),
                        "" + actor.visible(),
                        "" + (actor.name().endsWith("door") ? actor.variable("w") : 0)));
        return List.of(
                        game.scenes().shown(),
                        game.variable("u"),
                        game.variable("v"),
                        goal.holds(),
                        objects.sorted().toList())
                .toString();
    }

    private void findDeadEnds() {
        Set<Position> alive = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int before = -1; before != alive.size(); ) {
            before = alive.size();
            positions.values().stream()
                    .filter(position ->
                            position.over || position.moves.values().stream().anyMatch(alive::contains))
                    .forEach(alive::add);
        }
        alive.forEach(position -> position.moves.forEach((move, next) -> {
            if (length >= 0 && !alive.contains(next)) {
                deadEnds.add(move);
            }
        }));
    }

    private record Position(Checkpoint checkpoint, int depth, boolean over, Map<String, Position> moves) {}
}
