package dev.kineo.solve.internal.position;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Gives each distinct value a number, from 1. Threads share it, so the numbers differ from run to run, and nothing may be ordered by them. */
final class Numbering<T> {
    private final Map<T, Integer> numbers = new ConcurrentHashMap<>();
    private final List<T> values = new ArrayList<>();

    int numberOf(T value) {
        return numberOf(value, UnaryOperator.identity());
    }

    /** The same for a value that will be reused, and so is copied if it is new. */
    int numberOf(T value, UnaryOperator<T> copier) {
        Integer known = numbers.get(value);
        return known != null ? known : add(copier.apply(value));
    }

    synchronized T get(int number) {
        return values.get(number - 1);
    }

    private synchronized int add(T value) {
        return numbers.computeIfAbsent(value, unused -> {
            values.add(value);
            return values.size();
        });
    }
}
