package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;

/** A Java game whose callbacks meddle with time and with each other gives the same bits however it is played. */
class RandomProgramsTest {
    private static final int SECONDS = 3;

    private Path saves;

    @BeforeProperty
    void makeFolder() throws IOException {
        saves = Files.createTempDirectory("kineo");
    }

    @AfterProperty
    void removeFolder() throws IOException {
        PathUtils.deleteDirectory(saves);
    }

    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void theStepsChangeNoBit(@ForAll long seed) {
        RandomProgram whole = started(seed);
        play(whole, 1);

        for (int steps : new int[] {SECONDS * 4, SECONDS * 60, 431}) {
            RandomProgram cut = started(seed);
            play(cut, steps);
            assertThat(cut.log).containsExactlyElementsOf(whole.log);
            assertThat(cut.state()).containsExactlyElementsOf(whole.state());
        }
    }

    @Property(tries = 150, seed = "2", shrinking = ShrinkingMode.OFF)
    void aSaveAtAnyInstantChangesNoBit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int steps) {
        RandomProgram unbroken = started(seed);
        unbroken.kineo.step(unbroken.someSeconds() * SECONDS);

        assertGoesOnAlike(unbroken, seed, steps);
    }

    /** These programs stop a run with several leaves on one property, whose offsets must be summed in one order. */
    @Example
    void stoppingStackedLeavesAfterALoadChangesNoBit() {
        for (long seed : new long[] {1324, 1586}) {
            RandomProgram unbroken = started(seed);
            unbroken.kineo.step(0);
            assertGoesOnAlike(unbroken, seed, 1);
        }
    }

    private void assertGoesOnAlike(RandomProgram unbroken, long seed, int steps) {
        unbroken.log.clear();
        unbroken.kineo.saves().save("slot");
        RandomProgram loaded = new RandomProgram(seed, saves);
        loaded.load("slot", unbroken.kineo.time());
        assertThat(loaded.state()).containsExactlyElementsOf(unbroken.state());

        play(unbroken, 1);
        play(loaded, steps);

        assertThat(loaded.log).containsExactlyElementsOf(unbroken.log);
        assertThat(loaded.state()).containsExactlyElementsOf(unbroken.state());
    }

    private RandomProgram started(long seed) {
        RandomProgram program = new RandomProgram(seed, saves);
        program.start();
        return program;
    }

    private static void play(RandomProgram program, int steps) {
        for (int i = 0; i < steps; i++) {
            program.kineo.step((double) SECONDS / steps);
        }
    }
}
