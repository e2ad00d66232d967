package dev.kineo.game.internal.checkpoint;

import static java.lang.invoke.MethodType.methodType;

import com.artemis.annotations.Wire;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the fields of one class are copied and written back. An object becomes a row of bytes for its numbers and a row of
 * references. The handles of all its fields are joined into one, which the JVM compiles as it would a hand-written method.
 */
final class FieldPlan {
    private static final ClassValue<FieldPlan> PLANS = new ClassValue<>() {
        @Override
        protected FieldPlan computeValue(Class<?> type) {
            try {
                return new FieldPlan(type);
            } catch (ReflectiveOperationException | InaccessibleObjectException closed) {
                throw new IllegalStateException(
                        "a checkpoint cannot read the fields of %s; open its package to Kineo, or mark the field that holds it transient"
                                .formatted(type.getName()),
                        closed);
            }
        }
    };

    private static final MethodType STEP = methodType(void.class, Cursor.class, Object.class);

    /** The bytes in a row of numbers. */
    final int numberWidth;

    /** The places in a row of references. Those of the fields that can change come first. */
    final int referenceWidth;

    /** The places whose references may lead to more state. */
    final int[] followed;

    /** Whether it has a field that can change. If not, its rows are needed only to follow them. */
    final boolean mutable;

    private final MethodHandle copy;
    private final MethodHandle writeBack;

    private FieldPlan(Class<?> type) throws ReflectiveOperationException {
        List<MethodHandle> copies = new ArrayList<>();
        List<MethodHandle> writes = new ArrayList<>();
        List<Field> fields = fieldsOf(type);
        fields.sort(Comparator.comparing(FieldPlan::isFinal));
        List<Field> references = new ArrayList<>();
        int bytes = 0;
        for (Field field : fields) {
            if (isFinal(field) && Treatment.keepsAll(field.getType())) {
                continue;
            }
            field.setAccessible(true);
            Class<?> kind = storedAs(field.getType());
            MethodHandle getter = MethodHandles.explicitCastArguments(
                    MethodHandles.lookup().unreflectGetter(field), methodType(kind, Object.class));
            copies.add(MethodHandles.filterArguments(ofCursor("put", void.class, kind), 1, getter));
            if (!isFinal(field)) {
                writes.add(writer(field, kind, getter));
            }
            if (kind == Object.class) {
                references.add(field);
            } else {
                bytes += kind == boolean.class
                        ? 1
                        : kind == int.class || kind == float.class ? Integer.BYTES : Long.BYTES;
            }
        }
        numberWidth = bytes;
        referenceWidth = references.size();
        followed = IntStream.range(0, references.size())
                .filter(place -> !Treatment.keepsAll(references.get(place).getType()))
                .toArray();
        mutable = !writes.isEmpty();
        copy = inTurn(copies);
        writeBack = inTurn(writes);
    }

    static FieldPlan of(Class<?> type) {
        return PLANS.get(type);
    }

    /** The fields that hold a class's state: all of its own and its superclasses' but the static, transient and wired. */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
                        && !field.isAnnotationPresent(Wire.class)) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    /** Copies objects of its class into the arrays that the cursor has open, a row each. */
    void copy(Object[] objects, Cursor cursor) {
        run(copy, objects, cursor);
    }

    void writeBack(Object[] objects, Cursor cursor) {
        run(writeBack, objects, cursor);
    }

    private void run(MethodHandle handle, Object[] objects, Cursor cursor) {
        try {
            for (int row = 0; row < objects.length; row++) {
                cursor.moveTo(row * numberWidth, row * referenceWidth);
                handle.invokeExact(cursor, objects[row]);
            }
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException("reading or writing a field threw", checked);
        }
    }

    /** A reference is written only if it differs, since the collector makes that far dearer than reading it. */
    private static MethodHandle writer(Field field, Class<?> kind, MethodHandle getter)
            throws ReflectiveOperationException {
        MethodHandle setter = MethodHandles.explicitCastArguments(
                MethodHandles.lookup().unreflectSetter(field), methodType(void.class, Object.class, kind));
        String source = kind == Object.class ? "lastReference" : kind.getName() + "Value";
        MethodHandle write = MethodHandles.permuteArguments(
                MethodHandles.filterArguments(setter, 1, ofCursor(source, kind)), STEP, 1, 0);
        if (kind != Object.class) {
            return write;
        }
        MethodHandle differs =
                MethodHandles.filterArguments(ofCursor("nextDiffersFrom", boolean.class, Object.class), 1, getter);
        return MethodHandles.guardWithTest(differs, write, MethodHandles.empty(STEP));
    }

    /** One handle that runs all in order. The tree is balanced, so that the compiler can inline all of it. */
    private static MethodHandle inTurn(List<MethodHandle> steps) {
        if (steps.size() <= 1) {
            return steps.isEmpty() ? MethodHandles.empty(STEP) : steps.get(0);
        }
        int half = steps.size() / 2;
        return MethodHandles.foldArguments(inTurn(steps.subList(half, steps.size())), inTurn(steps.subList(0, half)));
    }

    private static MethodHandle ofCursor(String name, Class<?> result, Class<?>... parameters)
            throws ReflectiveOperationException {
        return MethodHandles.lookup().findVirtual(Cursor.class, name, methodType(result, parameters));
    }

    private static Class<?> storedAs(Class<?> type) {
        return !type.isPrimitive()
                ? Object.class
                : type == byte.class || type == short.class || type == char.class ? int.class : type;
    }

    private static boolean isFinal(Field field) {
        return Modifier.isFinal(field.getModifiers());
    }
}
