package dev.kineo.game.internal.save;

import dev.kineo.expr.Message;
import dev.kineo.expr.internal.Datum;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** A {@link Message}, as it is written and with the values that it was given. */
public record SavedMessage(String source, Map<String, Datum> values) {
    public SavedMessage {
        source = SaveChecks.orEmpty(source);
        values = SaveChecks.map(values);
    }

    public static SavedMessage of(Message message) {
        Map<String, Datum> values = new TreeMap<>();
        message.values()
                .forEach((name, value) -> values.put(
                        name,
                        value instanceof Double number ? new Datum.Scalar(number) : new Datum.Chars(value.toString())));
        return new SavedMessage(message.source(), values);
    }

    public Message message() {
        Map<String, Object> plain = new HashMap<>();
        values.forEach((name, value) ->
                plain.put(name, value instanceof Datum.Scalar scalar ? (Object) scalar.number() : value.shown()));
        return new Message(source, plain);
    }
}
