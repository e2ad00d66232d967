package dev.kineo.game.internal.checkpoint;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * The handles of all the fields of a {@link FieldPlan}, joined into one, which the JVM compiles as it would a hand-written
 * method. Each takes a {@link FieldCursor} and an object.
 *
 * @param copy appends the object's fields
 * @param writeBack sets those that can change
 */
record FieldHandles(MethodHandle copy, MethodHandle writeBack) {
    private static final MethodType STEP = methodType(void.class, FieldCursor.class, Object.class);

    private static final ClassValue<FieldHandles> HANDLES = new ClassValue<>() {
        @Override
        protected FieldHandles computeValue(Class<?> type) {
            try {
                return join(FieldPlan.of(type));
            } catch (ReflectiveOperationException refused) {
                throw new LinkageError("no handles for the fields of " + type.getName(), refused);
            }
        }
    };

    static FieldHandles of(Class<?> type) {
        return HANDLES.get(type);
    }

    private static FieldHandles join(FieldPlan plan) throws ReflectiveOperationException {
        List<MethodHandle> copies = new ArrayList<>();
        List<MethodHandle> writes = new ArrayList<>();
        for (Field field : plan.fields) {
            Class<?> stored = FieldCursor.Kind.of(field).stored;
            MethodHandle getter = MethodHandles.explicitCastArguments(
                    MethodHandles.lookup().unreflectGetter(field), methodType(stored, Object.class));
            copies.add(MethodHandles.filterArguments(ofCursor("put", void.class, stored), 1, getter));
            if (writes.size() < plan.changeable) {
                writes.add(writer(field, stored, getter));
            }
        }
        return new FieldHandles(inTurn(copies), inTurn(writes));
    }

    /** A reference is written only if it differs, since the collector makes that far slower than reading it. */
    private static MethodHandle writer(Field field, Class<?> stored, MethodHandle getter)
            throws ReflectiveOperationException {
        MethodHandle setter = MethodHandles.explicitCastArguments(
                MethodHandles.lookup().unreflectSetter(field), methodType(void.class, Object.class, stored));
        String source = stored == Object.class ? "lastReference" : stored.getName() + "Value";
        MethodHandle write = MethodHandles.permuteArguments(
                MethodHandles.filterArguments(setter, 1, ofCursor(source, stored)), STEP, 1, 0);
        if (stored != Object.class) {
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
        return MethodHandles.lookup().findVirtual(FieldCursor.class, name, methodType(result, parameters));
    }
}
