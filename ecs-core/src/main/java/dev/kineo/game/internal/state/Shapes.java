package dev.kineo.game.internal.state;

import com.artemis.BaseSystem;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.action.Route;
import dev.kineo.machine.Condition;
import dev.kineo.machine.Machine;
import dev.kineo.scene.Font;
import dev.kineo.scene.Immutable;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.sound.SoundHandle;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Works out the shapes of classes, and refuses a field that has none. Static and transient fields are no state. */
public final class Shapes {
    private static final List<Class<?>> COLLECTIONS = List.of(
            Collection.class,
            List.class,
            ArrayList.class,
            LinkedList.class,
            java.util.Queue.class,
            Deque.class,
            ArrayDeque.class,
            Set.class,
            HashSet.class,
            LinkedHashSet.class,
            SortedSet.class,
            java.util.NavigableSet.class,
            TreeSet.class,
            EnumSet.class);
    private static final List<Class<?>> MAPS = List.of(
            Map.class,
            HashMap.class,
            LinkedHashMap.class,
            SortedMap.class,
            java.util.NavigableMap.class,
            TreeMap.class,
            EnumMap.class);
    private static final List<Class<?>> ASSETS = List.of(
            ActionHandle.class, SoundHandle.class, Route.class, Picture.class, Sound.class, Font.class, Shader.class);
    private static final List<Class<?>> DESCRIPTIONS =
            List.of(Action.class, Ease.class, Machine.class, Condition.class, Property.class, Immutable.class);

    private final Map<Key, Shape.Fields> known = new HashMap<>();

    /** The fields that lead to the one being worked out, the outermost first. */
    private final Deque<Field> path = new ArrayDeque<>();

    private final Class<?> actor;
    private final boolean takesFunctions;

    private Shapes(Class<?> actor, boolean takesFunctions) {
        this.actor = actor;
        this.takesFunctions = takesFunctions;
    }

    /** For what a save can hold. The class of actors is passed in, since it lies in a later package. */
    public static Shapes forSaves(Class<? extends Target> actor) {
        return new Shapes(actor, false);
    }

    /** For what a checkpoint can hold: also functions, actions and machines. */
    public static Shapes forCheckpoints(Class<? extends Target> actor) {
        return new Shapes(actor, true);
    }

    /**
     * The state of a component, a system or any other object. What Artemis has injected is left out.
     *
     * @throws IllegalArgumentException that names the first field which cannot be held
     */
    @CanIgnoreReturnValue
    public Shape.Fields of(Class<?> type) {
        try {
            return fields(type, Map.of());
        } catch (IllegalArgumentException refused) {
            // Those that were being worked out are incomplete.
            known.clear();
            path.clear();
            throw refused;
        }
    }

    private Shape.Fields fields(Class<?> raw, Map<Type, Shape> arguments) {
        Shape.Fields shape = known.get(new Key(raw, arguments));
        if (shape != null) {
            return shape;
        }
        shape = new Shape.Fields(raw);
        known.put(new Key(raw, arguments), shape);
        Set<String> names = new HashSet<>();
        for (Field field : stateOf(raw)) {
            if (!field.trySetAccessible()) {
                throw new IllegalArgumentException(
                        "the field %s cannot be read; open its package to Kineo".formatted(nameOf(field)));
            }
            if (!names.add(field.getName())) {
                throw new IllegalArgumentException("the field %s is hidden by one of the same name in %s; rename one"
                        .formatted(nameOf(field), raw.getSimpleName()));
            }
            if (!takesFunctions && field.isAnnotationPresent(EntityId.class)) {
                throw new IllegalArgumentException(
                        "the field %s holds entity ids, which a load changes; hold an Actor instead"
                                .formatted(nameOf(field)));
            }
            path.addLast(field);
            shape.members.add(new Shape.Member(field, shape(field.getGenericType(), arguments)));
            path.removeLast();
        }
        return shape;
    }

    /** A record's fields are in the order of its constructor. Those of a class are sorted, since the JVM promises none. */
    private static List<Field> stateOf(Class<?> type) {
        if (type.isRecord()) {
            Map<String, Field> fields =
                    Stream.of(type.getDeclaredFields()).collect(Collectors.toMap(Field::getName, field -> field));
            return Stream.of(type.getRecordComponents())
                    .map(part -> Objects.requireNonNull(fields.get(part.getName())))
                    .toList();
        }
        boolean system = BaseSystem.class.isAssignableFrom(type);
        return FieldUtils.getAllFieldsList(type).stream()
                .filter(field -> !Modifier.isStatic(field.getModifiers())
                        && !Modifier.isTransient(field.getModifiers())
                        && !field.isSynthetic())
                .filter(field -> !isArtemis(field.getDeclaringClass())
                        && !(system && (isWiring(field.getType()) || field.isAnnotationPresent(Wire.class))))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
    }

    private static boolean isArtemis(Class<?> type) {
        return type.getPackageName().startsWith("com.artemis");
    }

    private static boolean isWiring(Class<?> type) {
        return BaseSystem.class.isAssignableFrom(type)
                || (type.getPackageName().equals("com.artemis") && type != com.artemis.Entity.class);
    }

    /** The arguments are the shapes that the type variables of the enclosing record stand for. */
    private Shape shape(Type type, Map<Type, Shape> arguments) {
        if (type instanceof WildcardType wildcard) {
            return shape(wildcard.getUpperBounds()[0], arguments);
        }
        if (type instanceof TypeVariable<?>) {
            return arguments.containsKey(type) ? arguments.get(type) : shape(Object.class, arguments);
        }
        if (type instanceof GenericArrayType array) {
            Shape item = shape(array.getGenericComponentType(), arguments);
            return new Shape.Items(item.type().arrayType(), item);
        }
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        Type[] given = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        if (ClassUtils.isPrimitiveOrWrapper(raw) || raw == String.class || raw.isEnum()) {
            return new Shape.Scalar(raw);
        }
        if (raw == actor || ASSETS.contains(raw) || (takesFunctions && isFunction(raw))) {
            return new Shape.Reference(raw);
        }
        if (raw.isArray()) {
            return new Shape.Items(raw, shape(raw.getComponentType(), arguments));
        }
        if (given.length > 0 && COLLECTIONS.contains(raw)) {
            return new Shape.Items(raw, shape(given[0], arguments));
        }
        if (given.length > 0 && MAPS.contains(raw)) {
            return new Shape.Entries(raw, shape(given[0], arguments), shape(given[1], arguments));
        }
        if (raw.isRecord() || raw.getName().matches("org\\.joml\\.Vector[234][dfiL]")) {
            Map<Type, Shape> own = new HashMap<>();
            for (int i = 0; i < given.length; i++) {
                own.put(raw.getTypeParameters()[i], shape(given[i], arguments));
            }
            return fields(raw, own);
        }
        throw new IllegalArgumentException(
                "the field %s holds a %s, which cannot be %s; use numbers, booleans, strings, enums, actors, handles, pictures, sounds, JOML vectors, records, or arrays, lists, sets and maps of these, or mark the field transient"
                        .formatted(
                                path.stream().map(Shapes::nameOf).collect(Collectors.joining(", through ")),
                                raw.getSimpleName(),
                                takesFunctions ? "copied" : "saved"));
    }

    private static boolean isFunction(Class<?> type) {
        return DESCRIPTIONS.stream().anyMatch(description -> description.isAssignableFrom(type))
                || (type.isInterface()
                        && type != Iterable.class
                        && !RandomGenerator.class.isAssignableFrom(type)
                        && Stream.of(type.getMethods())
                                        .filter(method -> Modifier.isAbstract(method.getModifiers())
                                                && !method.getName().equals("equals"))
                                        .map(java.lang.reflect.Method::getName)
                                        .distinct()
                                        .count()
                                == 1);
    }

    private static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + '.' + field.getName();
    }

    private record Key(Class<?> type, Map<Type, Shape> arguments) {}
}
