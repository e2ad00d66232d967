package dev.kineo.game.internal.checkpoint;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A place in the two arrays that hold the copied fields of some objects. A {@link FieldPlan} calls it through handles. */
final class Cursor {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final byte[] NO_NUMBERS = {};
    private static final Object[] NO_REFERENCES = {};

    private byte[] numbers = NO_NUMBERS;
    private @Nullable Object[] references = NO_REFERENCES;
    private int number;
    private int reference;

    void open(byte[] numbers, @Nullable Object[] references) {
        this.numbers = numbers;
        this.references = references;
    }

    /** Lets go of the arrays, so that they do not outlive their checkpoint. */
    void close() {
        open(NO_NUMBERS, NO_REFERENCES);
    }

    void moveTo(int number, int reference) {
        this.number = number;
        this.reference = reference;
    }

    void put(boolean value) {
        numbers[number++] = value ? (byte) 1 : 0;
    }

    void put(int value) {
        INTS.set(numbers, number, value);
        number += Integer.BYTES;
    }

    void put(long value) {
        LONGS.set(numbers, number, value);
        number += Long.BYTES;
    }

    void put(float value) {
        put(Float.floatToRawIntBits(value));
    }

    void put(double value) {
        put(Double.doubleToRawLongBits(value));
    }

    void put(@Nullable Object value) {
        references[reference++] = value;
    }

    boolean booleanValue() {
        return numbers[number++] != 0;
    }

    int intValue() {
        int value = (int) INTS.get(numbers, number);
        number += Integer.BYTES;
        return value;
    }

    long longValue() {
        long value = (long) LONGS.get(numbers, number);
        number += Long.BYTES;
        return value;
    }

    float floatValue() {
        return Float.intBitsToFloat(intValue());
    }

    double doubleValue() {
        return Double.longBitsToDouble(longValue());
    }

    /** Moves past a reference, and says whether it is another than the one given. */
    boolean nextDiffersFrom(@Nullable Object present) {
        return references[reference++] != present;
    }

    @Nullable
    Object lastReference() {
        return references[reference - 1];
    }
}
