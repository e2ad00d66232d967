package dev.kineo.xml.internal;

import dev.kineo.xml.JsonValue;
import java.lang.reflect.Type;
import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and where it stands.
 *
 * @param value a map, a list, an array of doubles, a Double, a String or a Boolean; null for null
 */
record JsonNode(@Nullable Object value, FilePlace place) implements JsonValue {
    @Override
    public Type type() {
        if (value instanceof Members) {
            return Type.OBJECT;
        }
        if (value instanceof Items || value instanceof double[]) {
            return Type.ARRAY;
        }
        return value instanceof Double
                ? Type.NUMBER
                : value instanceof String ? Type.STRING : value == null ? Type.NULL : Type.BOOLEAN;
    }

    @Override
    public Optional<JsonValue> find(String name) {
        return Optional.ofNullable(members().get(name));
    }

    @Override
    public JsonValue get(String name) {
        return find(name).orElseThrow(() -> place.fault("this object has no " + Diagnostics.quote(name) + "; add it"));
    }

    @Override
    public Map<String, JsonValue> members() {
        return as(Members.class, "an object").byName;
    }

    @Override
    public List<JsonValue> items() {
        if (!(value instanceof double[] numbers)) {
            return as(Items.class, "an array").all;
        }
        return new AbstractList<>() {
            /** Items are mostly asked for in order, so the search for one goes on from the last. */
            private int index;

            private int offset = place.location().offset() + 1;

            @Override
            public JsonValue get(int wanted) {
                double number = numbers[wanted];
                Source source = place.location().source();
                offset = wanted < index ? place.location().offset() + 1 : offset;
                for (index = wanted < index ? 0 : index; index < wanted; offset++) {
                    index += source.text[offset] == ',' ? 1 : 0;
                }
                return new JsonNode(
                        number, new FilePlace(source.at(JsonTree.nextValue(source, offset)), place.diagnostics()));
            }

            @Override
            public int size() {
                return numbers.length;
            }
        };
    }

    @Override
    public double[] numbers() {
        return value instanceof double[] numbers
                ? numbers.clone()
                : items().stream().mapToDouble(JsonValue::number).toArray();
    }

    @Override
    public double number() {
        return as(Double.class, "a number");
    }

    @Override
    public String text() {
        return as(String.class, "a string");
    }

    @Override
    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    private <T> T as(Class<T> wanted, String words) {
        if (!wanted.isInstance(value)) {
            throw place.fault("this must be %s, but its type is %s; save the file again from its tool"
                    .formatted(words, type().name().toLowerCase(Locale.ROOT)));
        }
        return wanted.cast(value);
    }

    record Members(Map<String, JsonValue> byName) {}

    record Items(List<JsonValue> all) {}
}
