package dev.kineo.action;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** A Java game whose callbacks meddle with time and with each other gives the same bits however it is played. */
class RandomProgramsTest {
    private static final int SECONDS = 3;

    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void theStepsChangeNoBit(@ForAll long seed) {
        RandomProgram whole = played(seed, 1);

        for (int steps : new int[] {SECONDS * 4, SECONDS * 60, 431}) {
            RandomProgram cut = played(seed, steps);
            assertThat(cut.log).containsExactlyElementsOf(whole.log);
            assertThat(cut.state()).containsExactlyElementsOf(whole.state());
        }
    }

    private static RandomProgram played(long seed, int steps) {
        RandomProgram program = new RandomProgram(seed);
        program.start();
        for (int i = 0; i < steps; i++) {
            program.kineo.step((double) SECONDS / steps);
        }
        return program;
    }
}
