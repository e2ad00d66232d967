package dev.kineo.solve.internal.position;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one cell holds, as a list of numbers that is filled again and again. */
final class Contents {
    private long[] numbers;
    private int size;

    Contents() {
        this(new long[16], 0);
    }

    private Contents(long[] numbers, int size) {
        this.numbers = numbers;
        this.size = size;
    }

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(long number) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        numbers[size++] = number;
    }

    /** Adding 0 makes the two zeros one. */
    void add(double number) {
        add(Double.doubleToLongBits(number + 0.0));
    }

    void add(boolean flag) {
        add(flag ? 1L : 0L);
    }

    Contents copy() {
        return new Contents(Arrays.copyOf(numbers, size), size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Contents that && Arrays.equals(numbers, 0, size, that.numbers, 0, that.size);
    }

    @Override
    public int hashCode() {
        long hash = size;
        for (int i = 0; i < size; i++) {
            hash = Long.rotateLeft(hash ^ numbers[i], 29) * 0x9e3779b97f4a7c15L;
        }
        return Long.hashCode(hash);
    }
}
