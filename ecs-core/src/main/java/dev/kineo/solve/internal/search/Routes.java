package dev.kineo.solve.internal.search;

import dev.kineo.InputScript;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.solve.Walkthrough;
import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.PatientPlayer;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.ScriptBuilder;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the ways that a search has found on a new game, and writes them as scripts. */
final class Routes {
    /** Between moves, where it can make no difference, so that a script can be followed by eye. */
    private static final long PAUSE = 600_000;

    private final Plan plan;
    private final Positions positions;

    Routes(Plan plan, Positions positions) {
        this.plan = plan;
        this.positions = positions;
    }

    /** The way to a position that wins; empty if it does not on a new game. */
    Optional<Walkthrough> solution(int number) {
        return Stream.of(true, false)
                .map(paced -> play(number, null, paced, "expect " + plan.problem.goal()))
                .flatMap(Optional::stream)
                .filter(this::passes)
                .findFirst();
    }

    /** The way to a position, and one move more. */
    Walkthrough through(int number, Move last) {
        return play(number, last, true, "")
                .or(() -> play(number, last, false, ""))
                .orElseThrow();
    }

    /** Empty if the pauses have made a difference. */
    private Optional<Walkthrough> play(int number, @Nullable Move last, boolean paced, String check) {
        PatientPlayer player = new PatientPlayer(plan);
        ScriptBuilder script = new ScriptBuilder(
                Parts.get(player.game.world(), RandomSource.class).firstSeed());
        player.record(script);
        List<String> words = new ArrayList<>();
        List<Integer> way = positions.wayTo(number);
        for (int i = 0; i < way.size() + (last == null ? 0 : 1); i++) {
            Move move = i < way.size() || last == null ? positions.arrival(way.get(i)) : last;
            int[] before = positions.get(i == 0 ? 0 : way.get(i - 1));
            Header header = plan.layout.header(before);
            if (paced && !header.ticking() && !header.chance() && !isSameAfterAPause(player, before)) {
                return Optional.empty();
            }
            words.add(move + (plan.layout.model.scenes().size() > 1 ? ", in " + header.current() : ""));
            script.comment((i + 1) + ". " + words.get(i));
            Trial trial = player.play(move);
            if (paced && i < way.size() && !Arrays.equals(trial.position(), positions.get(way.get(i)))) {
                return Optional.empty();
            }
        }
        if (!check.isEmpty() && plan.problem.goal().in(player.game.world()).holds()) {
            // A script has no way to quote the sign that begins its comments.
            script.add(player.now(), check.indexOf('#') < 0 ? check : "move 0 0");
        } else if (check.isEmpty()) {
            script.add(player.now(), "expect test:1");
        } else {
            return Optional.empty();
        }
        return Optional.of(new PlayedWay(words, script.toString()));
    }

    private static boolean isSameAfterAPause(PatientPlayer player, int[] before) {
        try {
            player.pass(PAUSE);
            return Arrays.equals(before, player.position());
        } catch (RuntimeException ofSomethingThatDoesNotMatter) {
            return false;
        }
    }

    /** Whether the script alone wins, as {@code test} would play it. Java's moves are in no script. */
    private boolean passes(Walkthrough route) {
        if (!plan.problem.moves().isEmpty()) {
            return true;
        }
        try {
            plan.problem.start(game -> game.onWarning(warning -> {})).test(InputScript.parse(route.script()));
            return true;
        } catch (AssertionError | RuntimeException failed) {
            return false;
        }
    }
}
