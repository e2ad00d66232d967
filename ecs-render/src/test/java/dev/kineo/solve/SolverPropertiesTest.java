package dev.kineo.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;

class SolverPropertiesTest {
    private static final int MOST_POSITIONS = 150;

    @Property(tries = 40, seed = "26", shrinking = ShrinkingMode.OFF)
    void theVerdictTheLengthAndTheDeadEndsAreThoseOfASearchThatLeavesNothingOut(@ForAll long seed) throws IOException {
        Path folder = Files.createTempDirectory("kineo-solve");
        try {
            compare(seed, folder).forEach(Statistics::collect);
            Statistics.coverage(seen -> Stream.of("unwinnable", "sound", "dead ends")
                    .forEach(sort -> seen.check(sort).count(count -> count >= 8)));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    static List<String> compare(long seed, Path folder) throws IOException {
        RandomGame game = new RandomGame(seed, folder);
        PlainSearch plain = new PlainSearch(game, MOST_POSITIONS);
        Assume.that(plain.complete);
        // The goals that are farthest away, and one that is out of reach.
        List<String> goals = RandomGame.GOALS.stream()
                .sorted(Comparator.comparingInt(goal -> -plain.answer(goal).length()))
                .toList();
        return Stream.concat(goals.stream().limit(3), Stream.of(goals.get(goals.size() - 1)))
                .map(goal -> compare(game, goal, plain.answer(goal)))
                .toList();
    }

    private static String compare(RandomGame game, String goal, PlainSearch.Answer plain) {
        Solver solver = new Solver(RandomGame::newGame, game.first(), goal).threads(2);
        game.endings.forEach(solver::lose);
        Verdict verdict = solver.solve();
        Supplier<String> output = () -> goal + " gave " + verdict;

        assertThat(verdict.solution().map(way -> way.moves().size()).orElse(-1))
                .as(output)
                .isEqualTo(plain.length());
        assertThat(verdict.deadEnds()).as(output).isPresent();
        assertThat(verdict.deadEnds().orElseThrow())
                .as(output)
                .extracting(way ->
                        StringUtils.substringBefore(way.moves().get(way.moves().size() - 1), ","))
                .containsExactlyInAnyOrderElementsOf(plain.deadEnds());
        return plain.length() < 0 ? "unwinnable" : plain.deadEnds().isEmpty() ? "sound" : "dead ends";
    }
}
