package dev.kineo.game.internal.save;

import dev.kineo.time.internal.Agenda;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the records of a save do with each value that is read: fill in one that is left out, and refuse one that is
 * invalid.
 */
public final class SaveChecks {
    private SaveChecks() {}

    public static <T> Map<String, T> map(@Nullable Map<String, T> map) {
        if (map == null || map.isEmpty()) {
            return Map.of();
        }
        map.forEach((key, value) -> Objects.requireNonNull(value, key));
        return map;
    }

    public static <T> List<T> list(@Nullable List<T> list) {
        return list == null ? List.of() : List.copyOf(list);
    }

    public static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }

    public static void span(String what, long micros) {
        expect(micros >= 0 && micros <= Agenda.HORIZON, what + " is out of range");
    }

    public static void expect(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }

    static void finite(List<Double> numbers, int count) {
        expect(numbers.size() == count && numbers.stream().allMatch(Double::isFinite), "a list has the wrong numbers");
    }

    /** The list must be empty, or else a permutation of 1 to n with n at least the given count. */
    static void permutation(List<Integer> numbers, int least) {
        BitSet seen = new BitSet();
        numbers.stream()
                .filter(number -> number > 0 && number <= numbers.size())
                .forEach(seen::set);
        expect(
                numbers.isEmpty() || (numbers.size() >= least && seen.cardinality() == numbers.size()),
                "the order is not that of the objects");
    }
}
