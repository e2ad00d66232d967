package dev.kineo.game.internal.save.record;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.kineo.game.internal.state.Shape;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the values of a game's fields as JSON, by their {@link Shape}s. */
public final class ValueWriter {
    /** The keys that mark a set or a map whose order is not that of insertion. */
    public static final String UNORDERED = "unordered";

    public static final String SORTED = "sorted";

    private final BiFunction<Object, Class<?>, JsonElement> references;

    /** The function writes what is only referred to, given its declared type. */
    public ValueWriter(BiFunction<Object, Class<?>, JsonElement> references) {
        this.references = references;
    }

    public JsonObject fields(Object holder, Shape.Fields shape) {
        JsonObject object = new JsonObject();
        shape.members()
                .forEach(member -> object.add(member.field().getName(), write(member.get(holder), member.shape())));
        return object;
    }

    private JsonElement write(@Nullable Object value, Shape shape) {
        if (value == null) {
            return JsonNull.INSTANCE;
        }
        if (shape instanceof Shape.Fields fields) {
            return fields(value, fields);
        }
        if (shape instanceof Shape.Items items) {
            Stream<?> all = value instanceof Collection<?> collection
                    ? collection.stream()
                    : IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i));
            return inOrder(value, all.map(item -> write(item, items.item())));
        }
        if (shape instanceof Shape.Entries entries) {
            return inOrder(
                    value,
                    ((Map<?, ?>) value)
                            .entrySet().stream()
                                    .map(entry -> array(Stream.of(
                                            write(entry.getKey(), entries.key()),
                                            write(entry.getValue(), entries.value())))));
        }
        return shape instanceof Shape.Reference ? references.apply(value, shape.type()) : scalar(value);
    }

    /** What JSON has no number for is a string. */
    static JsonElement scalar(Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new JsonPrimitive(number);
        }
        if (value instanceof Boolean flag) {
            return new JsonPrimitive(flag);
        }
        return new JsonPrimitive(value instanceof Enum<?> constant ? constant.name() : value.toString());
    }

    /** The order of a hash table differs from one process to the next, so its entries are sorted by what they hold. */
    private static JsonElement inOrder(Object container, Stream<JsonElement> entries) {
        boolean sorted = container instanceof SortedSet<?>
                || container instanceof SortedMap<?, ?>
                || container instanceof EnumSet<?>
                || container instanceof EnumMap<?, ?>;
        if (!(container instanceof Set<?> || container instanceof Map<?, ?>)
                || container instanceof LinkedHashSet<?>
                || container instanceof LinkedHashMap<?, ?>) {
            return array(entries);
        }
        JsonObject marked = new JsonObject();
        marked.add(
                sorted ? SORTED : UNORDERED,
                array(
                        sorted
                                ? entries
                                : entries.map(entry -> Map.entry(Digest.of(entry), entry))
                                        .sorted(Map.Entry.comparingByKey())
                                        .map(Map.Entry::getValue)));
        return marked;
    }

    private static JsonArray array(Stream<JsonElement> entries) {
        JsonArray array = new JsonArray();
        entries.forEachOrdered(array::add);
        return array;
    }
}
