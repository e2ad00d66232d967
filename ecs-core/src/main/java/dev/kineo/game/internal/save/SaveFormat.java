package dev.kineo.game.internal.save;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.kineo.action.Action;
import dev.kineo.action.RunSnapshot;
import dev.kineo.expr.internal.Datum;
import dev.kineo.scene.Picture;
import dev.kineo.time.internal.Agenda;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;

/** Records as strict JSON in UTF-8, with a version number. */
public final class SaveFormat {
    /** Deep enough for a game's own records that hold each other. */
    private static final int NESTING_LIMIT = 1000;

    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .disableHtmlEscaping()
            .registerTypeAdapter(double.class, new Numbers())
            .registerTypeAdapter(Double.class, new Numbers())
            .registerTypeHierarchyAdapter(Datum.class, new Data())
            .registerTypeAdapter(SaveFile.Json.class, new Trees().nullSafe())
            .setExclusionStrategies(new NamedBeside())
            .registerTypeAdapterFactory(new Sparse())
            .create();

    private SaveFormat() {}

    public static byte[] write(Record value) {
        StringBuilderWriter out = new StringBuilderWriter();
        GSON.toJson(value, out);
        return out.getBuilder().append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    public static JsonElement tree(Object value) {
        return GSON.toJsonTree(value);
    }

    /**
     * Reads a file of any known format.
     *
     * @param formats what reads each, from format 1 on
     * @throws IOException that says why, if the bytes are damaged or of a newer format
     */
    public static <T> T read(byte[] bytes, List<Function<byte[], T>> formats) throws IOException {
        long version;
        try {
            version = versionOf(bytes);
            if (version >= 1 && version <= formats.size()) {
                return formats.get((int) version - 1).apply(bytes);
            }
        } catch (IOException | RuntimeException damage) {
            throw new IOException("it is damaged (" + detail(damage) + ")", damage);
        }
        throw new IOException(
                version > formats.size()
                        ? "it is in format %s, which is newer than this Kineo's %s; update the game"
                                .formatted(version, formats.size())
                        : "it is not a saved game (it has no format number)");
    }

    /** Throws an unchecked exception if the bytes are not such a record. */
    public static <T extends Record> T parse(byte[] bytes, Class<T> type) {
        JsonReader reader = GSON.newJsonReader(text(bytes));
        reader.setNestingLimit(NESTING_LIMIT);
        T value = GSON.fromJson(reader, type);
        SaveChecks.expect(Uncheck.get(reader::peek) == JsonToken.END_DOCUMENT, "there is more after its end");
        return value;
    }

    private static long versionOf(byte[] bytes) throws IOException {
        JsonReader reader = GSON.newJsonReader(text(bytes));
        reader.beginObject();
        while (reader.hasNext()) {
            if (reader.nextName().equals("format")) {
                return reader.nextLong();
            }
            reader.skipValue();
        }
        return 0;
    }

    private static InputStreamReader text(byte[] bytes) {
        return new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8.newDecoder());
    }

    /** Gson wraps the cause, and adds advice for programmers. */
    private static String detail(Throwable damage) {
        Throwable root = damage;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = root instanceof CharacterCodingException
                ? "it is not UTF-8"
                : Objects.requireNonNullElse(root.getMessage(), "a value is null");
        String line = message.lines().findFirst().orElse("").replaceFirst("^Use JsonReader.* to accept ", "");
        return line.substring(0, Math.min(line.length(), 200));
    }

    /** A whole number has no decimals, and what JSON has no number for is a string. */
    private static final class Numbers extends TypeAdapter<Double> {
        @Override
        public void write(JsonWriter out, @Nullable Double number) throws IOException {
            if (number == null) {
                out.nullValue();
            } else if (!Double.isFinite(number)) {
                out.value(number.toString());
            } else if (number.equals((double) number.longValue()) && Math.abs(number) <= (double) Agenda.HORIZON) {
                out.value(number.longValue());
            } else {
                out.value(number.doubleValue());
            }
        }

        @Override
        public Double read(JsonReader in) throws IOException {
            return in.peek() == JsonToken.STRING ? Double.parseDouble(in.nextString()) : in.nextDouble();
        }
    }

    /** The action and the pictures of a run are objects, whose names stand beside it. */
    private static final class NamedBeside implements ExclusionStrategy {
        @Override
        public boolean shouldSkipField(FieldAttributes field) {
            return false;
        }

        @Override
        public boolean shouldSkipClass(Class<?> type) {
            return type == Action.class || type == Picture.class;
        }
    }

    /** Writes a tree with its nulls. */
    private static final class Trees extends TypeAdapter<SaveFile.Json> {
        @Override
        public void write(JsonWriter out, SaveFile.Json json) throws IOException {
            out.setSerializeNulls(true);
            GSON.getAdapter(JsonElement.class).write(out, json.tree());
            out.setSerializeNulls(false);
        }

        @Override
        public SaveFile.Json read(JsonReader in) throws IOException {
            return new SaveFile.Json(GSON.getAdapter(JsonElement.class).read(in));
        }
    }

    /** A variable is a number, a string or an array. */
    private static final class Data extends TypeAdapter<Datum> {
        private final Numbers numbers = new Numbers();

        @Override
        public void write(JsonWriter out, Datum datum) throws IOException {
            if (datum instanceof Datum.Items list) {
                out.beginArray();
                for (Double item : list.numbers()) {
                    numbers.write(out, item);
                }
                out.endArray();
            } else if (datum instanceof Datum.Scalar scalar) {
                numbers.write(out, scalar.number());
            } else {
                out.value(datum.shown());
            }
        }

        @Override
        public Datum read(JsonReader in) throws IOException {
            if (in.peek() != JsonToken.BEGIN_ARRAY) {
                return in.peek() == JsonToken.STRING
                        ? new Datum.Chars(in.nextString())
                        : new Datum.Scalar(in.nextDouble());
            }
            List<Double> items = new ArrayList<>();
            for (in.beginArray(); in.hasNext(); ) {
                items.add(in.nextDouble());
            }
            in.endArray();
            return new Datum.Items(items);
        }
    }

    /** Leaves out each key whose value is an empty collection, false, or a whole-number field of 0. */
    private static final class Sparse implements TypeAdapterFactory {
        private static final Set<Class<?>> TYPES =
                Set.of(List.class, Map.class, Boolean.class, Integer.class, Long.class);

        /** The lists of a {@link RunSnapshot}, which takes no null for an empty one. */
        private static final Set<TypeToken<?>> ALWAYS = Set.of(
                TypeToken.getParameterized(List.class, Double.class),
                TypeToken.getParameterized(List.class, RunSnapshot.Piece.class));

        @Override
        public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
            if (!TYPES.contains(type.getRawType()) || ALWAYS.contains(type)) {
                return null;
            }
            TypeAdapter<T> full = gson.getDelegateAdapter(this, type);
            return new TypeAdapter<>() {
                @Override
                public void write(JsonWriter out, T value) throws IOException {
                    if (isEmpty(value)) {
                        out.nullValue();
                    } else {
                        full.write(out, value);
                    }
                }

                @Override
                public T read(JsonReader in) throws IOException {
                    return full.read(in);
                }
            };
        }

        private static boolean isEmpty(Object value) {
            return value instanceof Number number
                    ? number.longValue() == 0
                    : value instanceof Boolean flag
                            ? !flag
                            : value instanceof List<?> list
                                    ? list.isEmpty()
                                    : value instanceof Map<?, ?> map && map.isEmpty();
        }
    }
}
