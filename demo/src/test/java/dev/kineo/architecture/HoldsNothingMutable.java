package dev.kineo.architecture;

import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Looks at the value of a static field, and through the collections and records that it holds. It refuses an array that
 * is not empty, a collection that can be changed, a library's mutable value, and an object with a field that others
 * can write. What a class keeps private is that class's concern.
 */
final class HoldsNothingMutable extends ArchCondition<JavaField> {
    private static final Pattern UNMODIFIABLE =
            Pattern.compile("java\\.util\\.(ImmutableCollections\\$.*|Collections\\$(Unmodifiable|Empty|Singleton).*)");
    private static final Pattern MUTABLE = Pattern.compile(
            "(org\\.joml|com\\.artemis\\.utils|java\\.util\\.concurrent\\.atomic|java\\.text)\\..*|java\\.lang\\.(StringBu|ThreadLocal).*|java\\.util\\.(BitSet|.*Random)|java\\.nio\\..*Buffer");

    private final ClassLoader loader;

    HoldsNothingMutable(ClassLoader loader) {
        super("hold nothing that can change");
        this.loader = loader;
    }

    @Override
    public void check(JavaField field, ConditionEvents events) {
        if (field.getRawType().isPrimitive() || field.getRawType().isEquivalentTo(String.class)) {
            return;
        }
        try {
            mutableIn(read(
                            Class.forName(field.getOwner().getName(), true, loader)
                                    .getDeclaredField(field.getName()),
                            null))
                    .findFirst()
                    .ifPresent(type -> events.add(SimpleConditionEvent.violated(
                            field, field.getFullName() + " holds a " + type.getSimpleName() + ", which can change")));
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(field.getFullName(), missing);
        }
    }

    private static Stream<Class<?>> mutableIn(Object value) {
        if (value == null) {
            return Stream.empty();
        }
        Class<?> type = value.getClass();
        if (type.isArray()) {
            return Array.getLength(value) == 0 ? Stream.empty() : Stream.of(type);
        }
        if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
            Stream<?> contents = value instanceof Map<?, ?> map
                    ? Stream.concat(map.keySet().stream(), map.values().stream())
                    : ((Collection<?>) value).stream();
            return UNMODIFIABLE.matcher(type.getName()).matches()
                    ? contents.flatMap(HoldsNothingMutable::mutableIn)
                    : Stream.of(type);
        }
        if (MUTABLE.matcher(type.getName()).matches()
                || Stream.of(type.getFields()).anyMatch(field -> !Modifier.isFinal(field.getModifiers()))) {
            return Stream.of(type);
        }
        return !type.isRecord()
                ? Stream.empty()
                : Stream.of(type.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .flatMap(field -> mutableIn(read(field, value)));
    }

    private static Object read(Field field, Object holder) {
        try {
            field.setAccessible(true);
            return field.get(holder);
        } catch (IllegalAccessException refused) {
            throw new LinkageError(field.toString(), refused);
        }
    }
}
