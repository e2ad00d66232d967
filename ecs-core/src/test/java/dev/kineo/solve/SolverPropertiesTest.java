package dev.kineo.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
            Statistics.collect(compare(seed, folder));
            Statistics.coverage(seen -> Stream.of("unwinnable", "sound", "dead ends")
                    .forEach(sort -> seen.check(sort).count(count -> count >= 2)));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    static String compare(long seed, Path folder) throws IOException {
        RandomGame game = new RandomGame(seed, folder);
        PlainSearch plain = new PlainSearch(game, MOST_POSITIONS);
        Assume.that(plain.complete);

        Solver solver = new Solver(() -> Kineo.builder().build(), game.first(), game.goal).threads(2);
        game.endings.forEach(solver::lose);
        Verdict verdict = solver.solve();

        assertThat(verdict.solution().map(way -> way.moves().size()).orElse(-1))
                .as(verdict::toString)
                .isEqualTo(plain.length);
        assertThat(verdict.deadEnds()).as(verdict::toString).isPresent();
        assertThat(verdict.deadEnds().orElseThrow())
                .as(verdict::toString)
                .extracting(way ->
                        StringUtils.substringBefore(way.moves().get(way.moves().size() - 1), ","))
                .containsExactlyInAnyOrderElementsOf(plain.deadEnds);
        return plain.length < 0 ? "unwinnable" : plain.deadEnds.isEmpty() ? "sound" : "dead ends";
    }
}
