package dev.kineo.game.internal.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NumbersCopyTest {
    private static final long[] BITS = {0, -1, 7, Long.MIN_VALUE, 0x7ff8000000000000L, 0x7ff8000000000001L};

    @Property(tries = 200, seed = "5")
    void stretchesOfAnyLengthComeBackToTheBit(@ForAll long seed) {
        Random random = new Random(seed);
        long[] wanted = IntStream.range(0, random.nextInt(300))
                .mapToLong(unused -> BITS[random.nextInt(BITS.length)])
                .flatMap(bits -> IntStream.range(0, 1 << random.nextInt(9)).mapToLong(unused -> bits))
                .toArray();
        long[] longs = wanted.clone();
        int[] ints = Arrays.stream(wanted).mapToInt(bits -> (int) bits).toArray();
        double[] doubles =
                Arrays.stream(wanted).mapToDouble(Double::longBitsToDouble).toArray();
        Copy[] copies = {NumbersCopy.of(longs), NumbersCopy.of(ints), NumbersCopy.of(doubles)};
        Arrays.fill(longs, 3);
        Arrays.fill(ints, 3);
        Arrays.fill(doubles, 3);

        Arrays.stream(copies).forEach(copy -> copy.writeBack(new Scratch()));

        assertThat(longs).isEqualTo(wanted);
        assertThat(ints)
                .isEqualTo(Arrays.stream(wanted).mapToInt(bits -> (int) bits).toArray());
        assertThat(Arrays.stream(doubles).mapToLong(Double::doubleToRawLongBits).toArray())
                .isEqualTo(wanted);
    }

    @Example
    void anArrayThatIsMostlyEmptyTakesLittleRoom() {
        int[] slots = new int[8000];
        slots[4000] = 1;

        assertThat(NumbersCopy.of(slots).bytes()).isLessThan(300);
    }
}
