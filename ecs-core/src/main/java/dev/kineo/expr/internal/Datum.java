package dev.kineo.expr.internal;

import dev.kineo.internal.util.Decimals;
import dev.kineo.internal.util.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** What a variable holds, as an immutable value. A variable keeps its type for life. */
public sealed interface Datum {
    /** As a message names its type. */
    String type();

    /** As a trace shows it. */
    String shown();

    /** A number. */
    record Scalar(double number) implements Datum {
        public Scalar {
            Require.finite("a variable", number);
        }

        @Override
        public String type() {
            return "a number";
        }

        @Override
        public String shown() {
            return Decimals.plain(number);
        }
    }

    /** Words, which are never worked out again. */
    record Chars(String text) implements Datum {
        public Chars {
            Objects.requireNonNull(text, "text");
        }

        @Override
        public String type() {
            return "text";
        }

        @Override
        public String shown() {
            return text;
        }
    }

    /** A list of numbers, whose size is fixed. */
    record Items(List<Double> numbers) implements Datum {
        public Items {
            numbers = List.copyOf(numbers);
            numbers.forEach(number -> Require.finite("an item of a list", number));
        }

        /** The numbers, and then zeros up to a size. */
        public static Items of(int size, double... first) {
            return new Items(Arrays.stream(Arrays.copyOf(first, size)).boxed().toList());
        }

        @Override
        public String type() {
            return "a list";
        }

        @Override
        public String shown() {
            return numbers.stream().map(Decimals::plain).collect(Collectors.joining(" "));
        }
    }
}
