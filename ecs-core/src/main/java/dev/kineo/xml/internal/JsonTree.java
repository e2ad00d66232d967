package dev.kineo.xml.internal;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.kineo.xml.JsonValue;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Reads JSON into values that know their places. Gson tells no offsets, so it is fed one character at a time. */
public final class JsonTree {
    private final Source source;
    private final Diagnostics diagnostics;
    private final JsonReader reader = new JsonReader(new Feed());
    private int consumed;

    private JsonTree(Source source, Diagnostics diagnostics) {
        this.source = source;
        this.diagnostics = diagnostics;
        reader.setStrictness(Strictness.STRICT);
    }

    /** Throws a fault at the place where the text stops being JSON. */
    public static JsonValue parse(Source source, Diagnostics diagnostics) {
        JsonTree tree = new JsonTree(source, diagnostics);
        try {
            JsonValue root = tree.value(tree.next(), 0);
            // A strict reader refuses whatever follows.
            JsonToken unused = tree.reader.peek();
            return root;
        } catch (EOFException cutShort) {
            throw tree.at(source.text.length)
                    .fault("the JSON ends too soon. Was the file cut short? Save it again from its tool");
        } catch (IOException malformed) {
            throw tree.at(Math.max(0, tree.consumed - 1))
                    .fault("this is not valid JSON; look for a missing comma, quote or bracket, or a comma too many");
        }
    }

    /** The first offset from here on that holds no space or separator. */
    static int nextValue(Source source, int from) {
        int at = from;
        while (at < source.text.length
                && (source.text[at] <= ' ' || source.text[at] == ',' || source.text[at] == ':')) {
            at++;
        }
        return at;
    }

    private int next() {
        return nextValue(source, consumed);
    }

    private JsonNode value(int start, int depth) throws IOException {
        if (depth > Document.MAX_DEPTH) {
            throw at(start).fault("values are nested over 200 deep, which is the limit; flatten them");
        }
        Object value = switch (reader.peek()) {
            case BEGIN_OBJECT -> members(depth);
            case BEGIN_ARRAY -> items(start, depth);
            case NUMBER -> (Object) reader.nextDouble();
            case BOOLEAN -> (Object) reader.nextBoolean();
            case STRING -> reader.nextString();
            default -> {
                reader.nextNull();
                yield null;
            }
        };
        return new JsonNode(value, at(start));
    }

    private JsonNode.Members members(int depth) throws IOException {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        for (reader.beginObject(); reader.hasNext(); ) {
            String name = reader.nextName();
            JsonNode member = value(next(), depth + 1);
            if (member.value() != null) {
                members.put(name, member);
            }
        }
        reader.endObject();
        return new JsonNode.Members(Collections.unmodifiableMap(members));
    }

    /** The numbers that an array begins with are kept bare, since a map has millions. */
    private Object items(int start, int depth) throws IOException {
        reader.beginArray();
        DoubleStream.Builder leading = DoubleStream.builder();
        int item = next();
        for (; reader.hasNext() && reader.peek() == JsonToken.NUMBER; item = next()) {
            leading.add(reader.nextDouble());
        }
        double[] numbers = leading.build().toArray();
        List<JsonValue> items =
                reader.hasNext() ? new ArrayList<>(new JsonNode(numbers, at(start)).items()) : List.of();
        for (; reader.hasNext(); item = next()) {
            items.add(value(item, depth + 1));
        }
        reader.endArray();
        return items.isEmpty() ? numbers : new JsonNode.Items(List.copyOf(items));
    }

    private FilePlace at(int offset) {
        return new FilePlace(source.at(offset), diagnostics);
    }

    private final class Feed extends Reader {
        @Override
        public int read(char[] into, int offset, int length) {
            if (consumed == source.text.length) {
                return -1;
            }
            into[offset] = source.text[consumed++];
            return 1;
        }

        @Override
        public void close() {}
    }
}
