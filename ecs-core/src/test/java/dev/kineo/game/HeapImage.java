package dev.kineo.game;

import com.artemis.World;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.time.internal.Parts;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every value that a world's systems and components lead to. It shares no code with checkpoints, and looks where they do
 * not: into transient fields, descriptions, and what lambdas have captured.
 */
final class HeapImage {
    private final IdentityHashMap<Object, List<Slot>> slots = new IdentityHashMap<>();
    private final IdentityHashMap<Object, String> holders = new IdentityHashMap<>();
    private final Deque<Object> pending = new ArrayDeque<>();
    private final Set<String> ignored;

    /** It does not look into the fields that are named, each as {@code Class.field}. */
    HeapImage(World world, Set<String> ignored) {
        this.ignored = ignored;
        world.getSystems().forEach(system -> reach(system, "a system"));
        Parts.of(world).all().forEach(part -> reach(part, "a part"));
        world.getComponentManager().getComponentTypes().forEach(type -> {
            for (Object component :
                    ArtemisAccess.storeOf(world.getMapper(type.getType())).getData()) {
                reach(component, "a component");
            }
        });
        while (!pending.isEmpty()) {
            Object object = pending.remove();
            slots.put(object, read(object));
            slots.get(object).forEach(slot -> reach(slot.value, slot.name));
        }
    }

    /** The fields whose values, or the contents of whose arrays and collections, are not as they were. */
    Set<String> changed() {
        Set<String> changed = new TreeSet<>();
        slots.forEach((object, before) -> {
            List<Slot> now = read(object);
            if (now.size() != before.size()) {
                changed.add(holders.get(object));
            } else {
                IntStream.range(0, now.size())
                        .filter(i -> !isSame(before.get(i).value, now.get(i).value))
                        .forEach(i -> changed.add(before.get(i).name));
            }
        });
        return changed;
    }

    static String nameOf(Field field) {
        return field.getDeclaringClass().getName().replaceAll(".*\\.", "") + "." + field.getName();
    }

    private void reach(Object object, String holder) {
        if (object != null && !isValue(object) && holders.putIfAbsent(object, holder) == null) {
            pending.add(object);
        }
    }

    private List<Slot> read(Object object) {
        Stream<?> contents = object.getClass().isArray()
                ? IntStream.range(0, Array.getLength(object)).mapToObj(i -> Array.get(object, i))
                : object instanceof Collection<?> collection
                        ? inOrder(collection, collection, element -> element)
                        : object instanceof Map<?, ?> map
                                ? inOrder(map, map.entrySet(), Map.Entry::getKey)
                                        .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                                : null;
        if (contents != null) {
            return contents.map(value -> new Slot(holders.get(object), value)).toList();
        }
        List<Slot> fields = new ArrayList<>();
        for (Class<?> type = object.getClass(); isOpen(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                String name = type.getName().startsWith("dev.kineo") ? nameOf(field) : holders.get(object);
                if (!Modifier.isStatic(field.getModifiers()) && !ignored.contains(name) && field.trySetAccessible()) {
                    fields.add(new Slot(name, valueOf(field, object)));
                }
            }
        }
        return fields;
    }

    /** The order of a hash table is not part of what it holds. */
    private static <T> Stream<T> inOrder(Object container, Collection<T> items, java.util.function.Function<T, ?> key) {
        return container.getClass() == java.util.HashMap.class || container.getClass() == java.util.HashSet.class
                ? items.stream()
                        .sorted(java.util.Comparator.comparingInt(item -> java.util.Objects.hashCode(key.apply(item))))
                : items.stream();
    }

    private static boolean isOpen(Class<?> type) {
        return Stream.of("dev.kineo", "org.joml", "com.artemis.utils", "org.apache.commons.rng")
                .anyMatch(type.getName()::startsWith);
    }

    private static Object valueOf(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException refused) {
            throw new LinkageError(field.toString(), refused);
        }
    }

    private static boolean isValue(Object object) {
        return object instanceof Number
                || object instanceof Boolean
                || object instanceof Character
                || object instanceof String;
    }

    private static boolean isSame(Object first, Object second) {
        return first == second || (first != null && isValue(first) && first.equals(second));
    }

    private record Slot(String name, Object value) {}
}
