package dev.kineo.game.internal.checkpoint;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A place in the two arrays that hold the copied fields of some objects. {@link FieldHandles} finds its methods by name. */
final class FieldCursor {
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

    /** The type of a field, with the type that it is stored as and its bytes among the numbers. */
    enum Kind {
        BOOLEAN(boolean.class, 1),
        BYTE(int.class, Integer.BYTES),
        SHORT(int.class, Integer.BYTES),
        CHAR(int.class, Integer.BYTES),
        INT(int.class, Integer.BYTES),
        LONG(long.class, Long.BYTES),
        FLOAT(float.class, Float.BYTES),
        DOUBLE(double.class, Double.BYTES),
        REFERENCE(Object.class, 0);

        final Class<?> stored;
        final int bytes;

        Kind(Class<?> stored, int bytes) {
            this.stored = stored;
            this.bytes = bytes;
        }

        static Kind of(java.lang.reflect.Field field) {
            return field.getType().isPrimitive()
                    ? valueOf(field.getType().getName().toUpperCase(Locale.ROOT))
                    : REFERENCE;
        }
    }
}
