package dev.kineo.game.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.kineo.expr.internal.Datum;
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
import org.apache.commons.io.output.StringBuilderWriter;
import org.jspecify.annotations.Nullable;

/** Records as strict JSON in UTF-8, with a version number. */
final class SaveFormat {
    static final int VERSION = 1;

    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .disableHtmlEscaping()
            .registerTypeAdapter(double.class, new Numbers())
            .registerTypeAdapter(Double.class, new Numbers())
            .registerTypeHierarchyAdapter(Datum.class, new Data())
            .registerTypeAdapterFactory(new Sparse())
            .create();

    private SaveFormat() {}

    static byte[] write(Record value) {
        StringBuilderWriter out = new StringBuilderWriter();
        GSON.toJson(value, out);
        return out.getBuilder().append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Throws an {@link IOException} that says why, if the bytes are damaged or of a newer format. */
    static <T extends Record> T read(byte[] bytes, Class<T> type) throws IOException {
        long version;
        try {
            version = versionOf(bytes);
            if (version == VERSION) {
                return GSON.fromJson(text(bytes), type);
            }
        } catch (IOException | RuntimeException damage) {
            throw new IOException("it is damaged (" + detail(damage) + ")", damage);
        }
        throw new IOException(
                version > VERSION
                        ? "it is in format %s, which is newer than this Kineo's %s; update the game"
                                .formatted(version, VERSION)
                        : "it is not a saved game (it has no format number)");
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
            } else if (number == Math.rint(number) && Math.abs(number) <= (double) Agenda.HORIZON) {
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

        @Override
        public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
            if (!TYPES.contains(type.getRawType())) {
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
