package dev.kineo.game.internal.save.restore;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.record.ValueWriter;
import dev.kineo.game.internal.state.Shape;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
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
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ValueWriter} wrote. The declared types alone decide what is made. A value that does not fit is refused with an unchecked exception. */
public final class ValueReader {
    private final BiFunction<JsonElement, Class<?>, @Nullable Object> references;

    /** The function finds what is only referred to, given its declared type. */
    public ValueReader(BiFunction<JsonElement, Class<?>, @Nullable Object> references) {
        this.references = references;
    }

    /** Sets the fields that the JSON has, and tells of each that does not fit, which keeps its value. */
    public void fill(
            Object holder, Shape.Fields shape, JsonElement json, BiConsumer<String, RuntimeException> misfits) {
        SaveChecks.expect(json.isJsonObject(), "a component has no fields");
        for (Shape.Member member : shape.members()) {
            JsonElement saved = json.getAsJsonObject().get(member.field().getName());
            try {
                if (saved != null) {
                    set(holder, member, saved);
                }
            } catch (RuntimeException misfit) {
                misfits.accept(member.field().getName(), misfit);
            }
        }
    }

    /** A record or a vector. A component that the JSON lacks is 0, false, null or an empty collection. */
    Object make(Shape.Fields shape, JsonObject json) {
        try {
            if (!shape.type().isRecord()) {
                Object vector = shape.type().getConstructor().newInstance();
                fill(vector, shape, json, (field, misfit) -> {
                    throw misfit;
                });
                return vector;
            }
            Constructor<?> constructor = shape.type()
                    .getDeclaredConstructor(shape.members().stream()
                            .map(member -> member.field().getType())
                            .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(shape.members().stream()
                    .map(member -> json.has(member.field().getName())
                            ? read(json.get(member.field().getName()), member.shape())
                            : blank(member.shape()))
                    .toArray());
        } catch (ReflectiveOperationException refused) {
            throw new IllegalArgumentException(
                    Objects.requireNonNullElse(refused.getCause(), refused).getMessage(), refused);
        }
    }

    /** A container that is final, or has an order of its own, is filled in place, since others may hold it. */
    private void set(Object holder, Shape.Member member, JsonElement json) {
        Object present = member.get(holder);
        boolean inPlace = present != null
                && !json.isJsonNull()
                && (Modifier.isFinal(member.field().getModifiers())
                        || present instanceof SortedSet<?>
                        || present instanceof SortedMap<?, ?>
                        || present instanceof PriorityQueue<?>);
        if (present == null || !inPlace || !refill(present, member.shape(), json)) {
            member.set(holder, read(json, member.shape()));
        }
    }

    /** Returns false if it cannot be changed. */
    @SuppressWarnings("unchecked") // The shape is that of its declared type.
    private boolean refill(Object present, Shape shape, JsonElement json) {
        try {
            if (shape instanceof Shape.Items items && present instanceof Collection<?> collection) {
                List<@Nullable Object> read = items(json, items);
                collection.clear();
                ((Collection<@Nullable Object>) collection).addAll(read);
            } else if (shape instanceof Shape.Entries entries) {
                Map<@Nullable Object, @Nullable Object> read = entries(json, entries, new LinkedHashMap<>());
                ((Map<?, ?>) present).clear();
                ((Map<@Nullable Object, @Nullable Object>) present).putAll(read);
            } else if (shape.type().isArray() && listIn(json).size() == Array.getLength(present)) {
                System.arraycopy(Objects.requireNonNull(read(json, shape)), 0, present, 0, Array.getLength(present));
            } else if (shape instanceof Shape.Fields vector && !vector.type().isRecord()) {
                Object read = make(vector, json.getAsJsonObject());
                vector.members().forEach(axis -> axis.set(present, axis.get(read)));
            } else {
                return false;
            }
            return true;
        } catch (UnsupportedOperationException immutable) {
            return false;
        }
    }

    private @Nullable Object read(JsonElement json, Shape shape) {
        if (json.isJsonNull()) {
            SaveChecks.expect(!shape.type().isPrimitive(), "it is null");
            return null;
        }
        if (shape instanceof Shape.Fields fields) {
            return make(fields, json.getAsJsonObject());
        }
        if (shape instanceof Shape.Items items) {
            return shape.type().isArray() ? array(json, items) : collection(json, items);
        }
        if (shape instanceof Shape.Entries entries) {
            return entries(json, entries, emptyMap(json, entries));
        }
        return shape instanceof Shape.Reference
                ? references.apply(json, shape.type())
                : scalar(json.getAsJsonPrimitive(), ClassUtils.primitiveToWrapper(shape.type()));
    }

    private @Nullable Object blank(Shape shape) {
        return shape instanceof Shape.Items || shape instanceof Shape.Entries
                ? read(new JsonArray(), shape)
                : Array.get(Array.newInstance(shape.type(), 1), 0);
    }

    private List<@Nullable Object> items(JsonElement json, Shape.Items shape) {
        List<@Nullable Object> items = new ArrayList<>();
        listIn(json).forEach(item -> items.add(read(item, shape.item())));
        return items;
    }

    private Object array(JsonElement json, Shape.Items shape) {
        List<@Nullable Object> items = items(json, shape);
        Object array = Array.newInstance(shape.type().getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    @SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete"
    }) // An enum's class is known only now; a field may be declared a LinkedList.
    private Object collection(JsonElement json, Shape.Items shape) {
        Collection<@Nullable Object> collection = shape.type() == EnumSet.class
                ? EnumSet.noneOf((Class) shape.item().type())
                : firstThatFits(
                        shape.type(),
                        isMarked(json, ValueWriter.SORTED)
                                ? new TreeSet<>()
                                : isMarked(json, ValueWriter.UNORDERED) ? new HashSet<>() : new ArrayList<>(),
                        List.<Supplier<Collection<@Nullable Object>>>of(
                                ArrayList::new, LinkedHashSet::new, TreeSet::new, ArrayDeque::new, LinkedList::new));
        collection.addAll(items(json, shape));
        return collection;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // An enum's class is known only now.
    private static Map<@Nullable Object, @Nullable Object> emptyMap(JsonElement json, Shape.Entries shape) {
        return shape.type() == EnumMap.class
                ? new EnumMap(shape.key().type())
                : firstThatFits(
                        shape.type(),
                        isMarked(json, ValueWriter.SORTED)
                                ? new TreeMap<>()
                                : isMarked(json, ValueWriter.UNORDERED) ? new HashMap<>() : new LinkedHashMap<>(),
                        List.<Supplier<Map<@Nullable Object, @Nullable Object>>>of(LinkedHashMap::new, TreeMap::new));
    }

    private Map<@Nullable Object, @Nullable Object> entries(
            JsonElement json, Shape.Entries shape, Map<@Nullable Object, @Nullable Object> into) {
        for (JsonElement entry : listIn(json)) {
            into.put(
                    read(entry.getAsJsonArray().get(0), shape.key()),
                    read(entry.getAsJsonArray().get(1), shape.value()));
        }
        return into;
    }

    private static <T> T firstThatFits(Class<?> type, T preferred, List<Supplier<T>> others) {
        return type.isInstance(preferred)
                ? preferred
                : others.stream()
                        .map(Supplier::get)
                        .filter(type::isInstance)
                        .findFirst()
                        .orElseThrow();
    }

    private static boolean isMarked(JsonElement json, String mark) {
        return json instanceof JsonObject object && object.has(mark);
    }

    private static JsonArray listIn(JsonElement json) {
        return (isMarked(json, ValueWriter.SORTED)
                        ? json.getAsJsonObject().get(ValueWriter.SORTED)
                        : isMarked(json, ValueWriter.UNORDERED)
                                ? json.getAsJsonObject().get(ValueWriter.UNORDERED)
                                : json)
                .getAsJsonArray();
    }

    /** A number fits any type that holds it exactly, and any floating-point one. */
    private static Object scalar(JsonPrimitive json, Class<?> type) {
        String text = json.getAsString();
        if (type == Double.class || type == Float.class) {
            SaveChecks.expect(json.isNumber() || text.matches("NaN|-?Infinity"), "it is no number");
            return type == Double.class ? (Object) json.getAsDouble() : (Object) json.getAsFloat();
        }
        if (Number.class.isAssignableFrom(type)) {
            SaveChecks.expect(json.isNumber(), "it is no number");
            BigDecimal number = json.getAsBigDecimal();
            return type == Long.class
                    ? (Object) number.longValueExact()
                    : type == Integer.class
                            ? (Object) number.intValueExact()
                            : type == Short.class
                                    ? (Object) number.shortValueExact()
                                    : (Object) number.byteValueExact();
        }
        if (type == Boolean.class) {
            SaveChecks.expect(json.isBoolean(), "it is neither true nor false");
            return json.getAsBoolean();
        }
        SaveChecks.expect(json.isString() && (type != Character.class || text.length() == 1), "it is no text");
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(text))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("there is no constant " + text));
        }
        return type == Character.class ? (Object) text.charAt(0) : text;
    }
}
