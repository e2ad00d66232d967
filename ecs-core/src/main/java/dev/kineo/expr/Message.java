package dev.kineo.expr;

import com.artemis.World;
import dev.kineo.expr.internal.Messages;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A text that is shown in the player's language, and follows when that changes. A save holds its source and its values,
 * and so opens in any language. In a game with no translations it shows as it is written.
 *
 * @param source as XML would write it, with expressions in braces; it is what a translation is looked up by
 * @param values what the names in those stand for, each a finite {@code Double} or a {@code String}; any other name is
 *     a variable of the game
 */
public record Message(String source, Map<String, Object> values) implements Words {
    /** Takes any number as a {@code Double}, and anything else as its text. */
    public Message {
        Objects.requireNonNull(source, "source");
        values = values.isEmpty()
                ? Map.of()
                : values.entrySet().stream()
                        .collect(Collectors.toUnmodifiableMap(
                                Map.Entry::getKey,
                                entry -> entry.getValue() instanceof Number number
                                        ? (Object) Require.finite(entry.getKey(), number.doubleValue())
                                        : String.valueOf(entry.getValue())));
    }

    /** With no values of its own. */
    public static Message of(String source) {
        return new Message(source, Map.of());
    }

    /** The same with one more value, as in {@code Message.of("{n} left").with("n", 3)}. Text stays text. */
    public Message with(String name, Object value) {
        Map<String, Object> more = new HashMap<>(values);
        more.put(name, value);
        return new Message(source, more);
    }

    @Override
    public void write(World world, int entity, StringBuilder out) {
        Messages.of(world).write(this, entity, out);
    }
}
