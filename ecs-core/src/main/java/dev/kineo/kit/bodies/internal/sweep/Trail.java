package dev.kineo.kit.bodies.internal.sweep;

import java.util.Arrays;

/** Where a body's pivot went in a tick: points with straight lines between them. */
public final class Trail {
    private static final int WIDTH = 3;

    private double[] numbers = new double[2 * WIDTH];
    private int size;

    public int size() {
        return size;
    }

    /** How much of the tick had passed at a point, from 0 to 1. */
    public double share(int point) {
        return numbers[WIDTH * point];
    }

    public double x(int point) {
        return numbers[WIDTH * point + 1];
    }

    public double y(int point) {
        return numbers[WIDTH * point + 2];
    }

    public void clear() {
        size = 0;
    }

    public void add(double share, double x, double y) {
        if (WIDTH * size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
        }
        numbers[WIDTH * size] = share;
        numbers[WIDTH * size + 1] = x;
        numbers[WIDTH * size + 2] = y;
        size++;
    }

    public void set(Trail other) {
        size = 0;
        for (int i = 0; i < other.size; i++) {
            add(other.share(i), other.x(i), other.y(i));
        }
    }
}
