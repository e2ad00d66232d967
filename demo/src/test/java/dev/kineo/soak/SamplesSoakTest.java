package dev.kineo.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Census;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.demo.Demo;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each sample game takes random input, saves, loads and restores with no error, and holds no more at the end than at
 * the start. {@code -Dkineo.soak.hours=24} plays a day.
 */
class SamplesSoakTest {
    private static final double HOURS = Double.parseDouble(System.getProperty("kineo.soak.hours", "0.02"));
    private static final int ROUNDS = 4;
    private static final double SITTING_SECONDS = 20;

    /** For the game's own slots, and for what the engine keeps ready once it has needed it. */
    private static final long HEAP_SLACK = 2 << 20;

    private final Random random = new Random(Long.getLong("kineo.soak.seed", 1));
    private Kineo kineo;
    private Moments moments;

    @ParameterizedTest
    @EnumSource(names = {"HARBOUR", "MEMORY", "ESCAPE", "FERRY", "SHOOTER", "DEFENCE", "PLATFORMER"})
    void nothingFailsOrGrows(Demo demo) {
        kineo = Moments.start(demo, Kineo.builder());
        List<String> warnings = new ArrayList<>();
        kineo.onWarning(warnings::add);
        moments = new Moments(demo, kineo);
        List<Rest> rounds = new ArrayList<>();

        for (int round = 0; round < ROUNDS; round++) {
            for (double played = 0; played < HOURS * 3600 / ROUNDS; played += SITTING_SECONDS) {
                sit();
            }
            rounds.add(rest());
        }

        System.out.println(demo + " " + rounds);
        assertThat(warnings).isEmpty();
        assertThat(rounds).allSatisfy(round -> {
            assertThat(round.census).isEqualTo(rounds.get(0).census);
            assertThat(round.heapBytes).isLessThan(rounds.get(0).heapBytes + HEAP_SLACK);
        });
    }

    /** Plays on, from where the game is or from a slot. A game that quits is taken back. */
    private void sit() {
        switch (random.nextInt(6)) {
            case 0, 1 -> moments.loadAny(random);
            case 2 -> {
                kineo.saves().save("soak");
                kineo.saves().load("soak");
            }
            default -> {}
        }
        Checkpoint before = kineo.checkpoint();
        long seed = random.nextLong();
        new RandomPlayer(kineo, seed).play(SITTING_SECONDS);
        if (kineo.hasQuit()) {
            kineo.restore(before);
        } else if (random.nextInt(4) == 0) {
            long hash = kineo.checkpoint().hash();
            kineo.restore(before);
            new RandomPlayer(kineo, seed).play(SITTING_SECONDS);
            assertThat(kineo.checkpoint().hash())
                    .as("the same input, from a checkpoint")
                    .isEqualTo(hash);
        }
    }

    private Rest rest() {
        moments.comeToRest();
        // The serial collector leaves some garbage in place, but for every fourth time.
        for (int i = 0; i < 4; i++) {
            System.gc();
        }
        return new Rest(
                kineo.census(),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }

    private record Rest(Census census, long heapBytes) {}
}
