package dev.kineo.bench;

import dev.kineo.Kineo;
import dev.kineo.solve.Solver;
import dev.kineo.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** All 181,440 positions of an 8-puzzle that cannot be solved, beside a search that is written for that puzzle alone. */
@Workload("solve")
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
public class Solve extends Timed {
    private static final int SIDE = 3;

    /** The cell of the hole, and then of each tile. The last two are swapped. */
    private static final List<Integer> START = List.of(8, 0, 1, 2, 3, 4, 5, 7, 6);

    @Param("181440")
    public int n;

    private Path scene = Path.of("");

    public static List<String> notes() throws IOException {
        Solve solve = new Solve();
        solve.setUp();
        try {
            int all = 181_440;
            long before = Heap.live();
            AtomicLong kept = new AtomicLong();
            solve.solver()
                    .onProgress(found -> kept.set(found == all ? Heap.live() - before : 0))
                    .solve();
            return List.of(
                    "solve keeps %d bytes a position, its games and checkpoints included".formatted(kept.get() / all));
        } finally {
            solve.tearDown();
        }
    }

    @Setup
    public void setUp() throws IOException {
        StringBuilder xml = new StringBuilder("""
                <scene>
                  <var id="hole" value="%s"/>
                  <kind id="tile" w="96" h="96">
                    <param id="at"/>
                    <st id="laid"> <init x="{100 + 100 * ($at %% 3)}" y="{100 + 100 * floor($at / 3)}"/> </st>
                    <click go="laid">
                      <if test="abs($at %% 3 - hole %% 3) + abs(floor($at / 3) - floor(hole / 3)) == 1"/>
                      <set var="hole" add="{$at}"/> <set var="$at" value="{hole - $at}"/> <set var="hole" add="{-$at}"/>
                    </click>
                  </kind>
                """.formatted(START.get(0)));
        List<String> home = new ArrayList<>();
        for (int tile = 1; tile < START.size(); tile++) {
            xml.append("<var id='t%1$s' value='%2$s'/> <obj id='tile%1$s' kn='tile' at='t%1$s'/>\n"
                    .formatted(tile, START.get(tile)));
            home.add("t" + tile + " == " + (tile - 1));
        }
        xml.append(
                "<obj id='judge'><st id='waiting'><timer go='won'><if test='%s'/></timer></st><st id='won'/></obj></scene>"
                        .formatted(String.join(" and ", home)));
        scene = Files.writeString(Files.createTempFile("kineo-solve", ".xml"), xml);
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(scene);
    }

    @Benchmark
    public Verdict kineo() {
        Verdict verdict = solver().solve();
        expect("the positions", verdict.isUnwinnable() ? (double) verdict.positions() : 0, n, 0);
        return verdict;
    }

    /** A position is a long with four bits for the tile in each cell, and the hole's cell above those. */
    @Benchmark
    public Set<Long> byHand() {
        long start = (long) START.get(0) << 36;
        for (int tile = 1; tile < START.size(); tile++) {
            start |= (long) tile << (4 * START.get(tile));
        }
        Set<Long> seen = new HashSet<>(List.of(start));
        for (Deque<Long> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            long position = waiting.remove();
            int hole = (int) (position >> 36);
            for (int cell = 0; cell < START.size(); cell++) {
                if (Math.abs(cell % SIDE - hole % SIDE) + Math.abs(cell / SIDE - hole / SIDE) == 1) {
                    long tile = (position >> (4 * cell)) & 15;
                    long next = position - (tile << (4 * cell)) + (tile << (4 * hole)) + ((long) (cell - hole) << 36);
                    if (seen.add(next)) {
                        waiting.add(next);
                    }
                }
            }
        }
        expect("the positions", seen.size(), n, 0);
        return seen;
    }

    private Solver solver() {
        return new Solver(() -> Kineo.builder().build(), scene, "state:judge=won").limit(600);
    }
}
