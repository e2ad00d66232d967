package dev.kineo.game.internal.checkpoint;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How the fields of one class are copied and written back. An object becomes a row of bytes for its numbers and a row
 * of references. A few objects are read by reflection, and many through {@link FieldHandles}, which are slow to create.
 */
final class FieldPlan {
    private static final int MANY = 12;

    private static final ClassValue<FieldPlan> PLANS = new ClassValue<>() {
        @Override
        protected FieldPlan computeValue(Class<?> type) {
            return new FieldPlan(type);
        }
    };

    /** The bytes in a row of numbers. */
    final int numberWidth;

    /** The places in a row of references. */
    final int referenceWidth;

    /** The places whose references may lead to more state. */
    final int[] followed;

    /** The fields of a row, and how many of them, the first, can change. The others are there only to be followed. */
    final List<Field> fields;

    final int changeable;

    private final Class<?> type;
    private final FieldCursor.Kind[] kinds;

    private FieldPlan(Class<?> type) {
        this.type = type;
        fields = Stream.<Class<?>>iterate(
                        type, owner -> owner != null && owner != BaseSystem.class, Class::getSuperclass)
                .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
                .filter(FieldPlan::isState)
                .sorted(Comparator.comparing(FieldPlan::isFinal))
                .toList();
        for (Field field : fields) {
            if (!field.trySetAccessible()) {
                throw new IllegalStateException(
                        "a checkpoint cannot read the fields of %s; open its package to Kineo, or mark the field that holds it transient"
                                .formatted(type.getName()));
            }
        }
        changeable = (int) fields.stream().filter(field -> !isFinal(field)).count();
        kinds = fields.stream().map(FieldCursor.Kind::of).toArray(FieldCursor.Kind[]::new);
        numberWidth = Stream.of(kinds).mapToInt(kind -> kind.bytes).sum();
        List<Field> references =
                fields.stream().filter(field -> !field.getType().isPrimitive()).toList();
        referenceWidth = references.size();
        followed = IntStream.range(0, referenceWidth)
                .filter(place -> !CopyPolicy.keepsAll(references.get(place).getType()))
                .toArray();
    }

    static FieldPlan of(Class<?> type) {
        return PLANS.get(type);
    }

    /** Copies objects of its class into the arrays that the cursor has open, a row each. */
    void copy(Object[] objects, FieldCursor cursor) {
        run(objects, cursor, true);
    }

    void writeBack(Object[] objects, FieldCursor cursor) {
        run(objects, cursor, false);
    }

    private void run(Object[] objects, FieldCursor cursor, boolean copying) {
        MethodHandle handle = objects.length < MANY
                ? null
                : copying ? FieldHandles.of(type).copy() : FieldHandles.of(type).writeBack();
        try {
            for (int row = 0; row < objects.length; row++) {
                cursor.moveTo(row * numberWidth, row * referenceWidth);
                if (handle != null) {
                    handle.invokeExact(cursor, objects[row]);
                } else if (copying) {
                    copyOne(objects[row], cursor);
                } else {
                    writeOneBack(objects[row], cursor);
                }
            }
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException("a field of " + type.getName() + " could not be reached", checked);
        }
    }

    private void copyOne(Object object, FieldCursor cursor) throws IllegalAccessException {
        for (int i = 0; i < kinds.length; i++) {
            Field field = fields.get(i);
            switch (kinds[i]) {
                case BOOLEAN -> cursor.put(field.getBoolean(object));
                case BYTE, SHORT, CHAR, INT -> cursor.put(field.getInt(object));
                case LONG -> cursor.put(field.getLong(object));
                case FLOAT -> cursor.put(field.getFloat(object));
                case DOUBLE -> cursor.put(field.getDouble(object));
                case REFERENCE -> cursor.put(field.get(object));
            }
        }
    }

    private void writeOneBack(Object object, FieldCursor cursor) throws IllegalAccessException {
        for (int i = 0; i < changeable; i++) {
            Field field = fields.get(i);
            switch (kinds[i]) {
                case BOOLEAN -> field.setBoolean(object, cursor.booleanValue());
                case BYTE -> field.setByte(object, (byte) cursor.intValue());
                case SHORT -> field.setShort(object, (short) cursor.intValue());
                case CHAR -> field.setChar(object, (char) cursor.intValue());
                case INT -> field.setInt(object, cursor.intValue());
                case LONG -> field.setLong(object, cursor.longValue());
                case FLOAT -> field.setFloat(object, cursor.floatValue());
                case DOUBLE -> field.setDouble(object, cursor.doubleValue());
                case REFERENCE -> {
                    if (cursor.nextDiffersFrom(field.get(object))) {
                        field.set(object, cursor.lastReference());
                    }
                }
            }
        }
    }

    private static boolean isState(Field field) {
        return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
                && !field.isAnnotationPresent(Wire.class)
                && !(isFinal(field) && CopyPolicy.keepsAll(field.getType()));
    }

    private static boolean isFinal(Field field) {
        return Modifier.isFinal(field.getModifiers());
    }
}
