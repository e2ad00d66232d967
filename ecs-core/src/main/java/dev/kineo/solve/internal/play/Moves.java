package dev.kineo.solve.internal.play;

import dev.kineo.input.Keys;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.solve.internal.model.Rule;
import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.Slice;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.solve.internal.position.Layout;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moves worth trying in each position, in an order that follows from the documents. All threads share it. */
public final class Moves {
    private final Map<Header, List<Move>> byHeader = new ConcurrentHashMap<>();
    private final Map<List<Object>, Map<Move, List<Rule>>> byScene = new ConcurrentHashMap<>();
    private final Layout layout;
    private final Problem problem;

    public Moves(Layout layout, Problem problem) {
        this.layout = layout;
        this.problem = problem;
    }

    public List<Move> in(Header header) {
        return byHeader.computeIfAbsent(header, this::list);
    }

    /** The moves of a scene that matter, one for all instances of a kind, each with the sections that listen for it. */
    Map<Move, List<Rule>> listeners(String scene, boolean chance) {
        return byScene.computeIfAbsent(
                List.of(scene, chance), unused -> find(layout.model.scene(scene), layout.slice(chance)));
    }

    /** All that the object of a drag can be dropped on. */
    List<Thing> targetsOf(Move drag, String scene, boolean chance) {
        return listeners(scene, chance).keySet().stream()
                .filter(move -> move.verb() == Move.Verb.DRAG && Objects.equals(move.object(), drag.object()))
                .map(Move::target)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether the input of a move may set off a section. */
    public static boolean setsOff(Move move, Rule rule) {
        boolean own = rule.thing.equals(move.object());
        if (rule.role() == Role.HOVER) {
            return own || rule.thing.equals(move.target());
        }
        return switch (move.verb()) {
            case CLICK, SECONDARY_CLICK -> own && clicksOf(rule).contains(move.verb());
            case DRAG ->
                own
                        ? rule.role() == Role.DRAG
                                || (rule.role() == Role.DROP && (move.target() != null || !rule.line.has("obj")))
                                || (clicksOf(rule).contains(Move.Verb.CLICK)
                                        && !rule.line.type().id().equals("click"))
                        : move.target() != null && rule.line.has("both") && rule.targets.contains(move.object());
            default -> rule.role() == Role.KEY;
        };
    }

    private static List<Move.Verb> clicksOf(Rule rule) {
        String button = rule.line.value("button");
        if (rule.role() != Role.PRESS && rule.role() != Role.CLICK) {
            return List.of();
        }
        return rule.line.has("button") && button.isEmpty()
                ? List.of(Move.Verb.CLICK, Move.Verb.SECONDARY_CLICK)
                : List.of(button.equalsIgnoreCase("secondary") ? Move.Verb.SECONDARY_CLICK : Move.Verb.CLICK);
    }

    private List<Move> list(Header header) {
        List<Move> moves = new ArrayList<>();
        for (Move move : listeners(header.current(), header.chance()).keySet()) {
            int variants = move.verb() == Move.Verb.CONTROL ? Math.max(1, header.keys()) : count(move.target(), header);
            for (int one = 0; one < count(move.object(), header); one++) {
                for (int other = 0; other < variants; other++) {
                    moves.add(new Move(move.verb(), move.object(), one, move.target(), other, move.name()));
                }
            }
        }
        IntStream.range(0, header.options())
                .forEach(option -> moves.add(new Move(Move.Verb.CHOOSE, null, option, null, 0, "")));
        problem.moves().keySet().forEach(name -> moves.add(Move.of(Move.Verb.JAVA, name)));
        if (header.ticking()) {
            moves.add(Move.of(Move.Verb.WAIT, ""));
        }
        return moves;
    }

    private static int count(@Nullable Thing thing, Header header) {
        return thing != null && thing.isCreated() ? Collections.frequency(header.instances(), thing) : 1;
    }

    private static Map<Move, List<Rule>> find(@Nullable SceneLogic scene, Slice slice) {
        Map<Move, List<Rule>> moves = new LinkedHashMap<>();
        List<Rule> rules = scene == null
                ? List.of()
                : scene.rules().stream().filter(slice::has).toList();
        for (Rule rule : rules) {
            for (Move move : movesOf(rule, rules)) {
                moves.computeIfAbsent(move, unused -> new ArrayList<>()).add(rule);
            }
        }
        return moves;
    }

    private static List<Move> movesOf(Rule rule, List<Rule> all) {
        Line line = rule.line;
        List<Move> moves = new ArrayList<>();
        clicksOf(rule).forEach(verb -> moves.add(new Move(verb, rule.thing, 0, null, 0, "")));
        if (rule.role() == Role.KEY) {
            if (!line.type().key().isEmpty()) {
                moves.add(Move.of(Move.Verb.KEY, line.type().key()));
            } else if (line.has("control")) {
                moves.add(Move.of(Move.Verb.CONTROL, line.value("control")));
            } else {
                (line.value("name").isEmpty()
                                ? Keys.NAMES
                                : List.of(line.value("name").toLowerCase(Locale.ROOT)))
                        .forEach(key -> moves.add(Move.of(Move.Verb.KEY, key)));
            }
        }
        // A press may lead to the state that has the drag.
        boolean drags = all.stream().anyMatch(other -> other.thing.equals(rule.thing) && other.role() == Role.DRAG);
        if (drags && (rule.role() == Role.DRAG || rule.role() == Role.PRESS)) {
            for (Rule drop : all) {
                if (drop.thing.equals(rule.thing)) {
                    drop.targets.forEach(target -> moves.add(new Move(Move.Verb.DRAG, rule.thing, 0, target, 0, "")));
                } else if (drop.targets.contains(rule.thing) && drop.line.has("both")) {
                    moves.add(new Move(Move.Verb.DRAG, rule.thing, 0, drop.thing, 0, ""));
                }
            }
            moves.add(new Move(Move.Verb.DRAG, rule.thing, 0, null, 0, ""));
        }
        return moves;
    }
}
