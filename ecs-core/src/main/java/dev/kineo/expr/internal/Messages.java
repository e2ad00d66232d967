package dev.kineo.expr.internal;

import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Dependency;
import dev.kineo.expr.Message;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes texts in the player's language. A translation that cannot be worked out gives way to the original. */
public final class Messages implements EnginePart {
    /** Java may make any number of messages, so what has been compiled is dropped at this size. */
    private static final int MOST_COMPILED = 10_000;

    private final transient Map<String, Replay> compiled = new HashMap<>();
    private final transient List<Runnable> listeners = new ArrayList<>();
    private final transient Dependency language;
    private final transient Supplier<Library> library;
    private final World world;
    private transient Function<String, @Nullable String> translations = message -> null;
    private transient BiConsumer<String, String> refusals = (message, reason) -> {};

    public Messages(World world, Variables variables, Supplier<Library> library) {
        this.world = world;
        this.library = library;
        language = variables.dependency();
    }

    public static Messages of(World world) {
        return Parts.get(world, Messages.class);
    }

    /** Sets who translates, and who is told of a message whose translation has failed, with the reason. */
    public void use(Function<String, @Nullable String> translations, BiConsumer<String, String> refusals) {
        this.translations = translations;
        this.refusals = refusals;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Has all that depends on a text looked at again. */
    public void changed() {
        listeners.forEach(Runnable::run);
        language.changed();
    }

    /** A text that has no expressions, such as a window's title. */
    public String translate(String message) {
        return message.isEmpty() ? message : Objects.requireNonNullElse(translations.apply(message), message);
    }

    /** One whose own expressions fail shows as it is written. */
    public void write(Message message, int entity, StringBuilder out) {
        Consumer<String> writer = text -> write(text, message.values(), entity, out);
        if (!writeTranslated(message.source(), writer, out) && faultOf(writer, message.source(), out) != null) {
            out.append(message.source());
        }
    }

    /**
     * Hands a message's translation to a writer.
     *
     * @return false, with nothing written, if it has none or the writer throws
     */
    public boolean writeTranslated(String message, Consumer<String> writer, StringBuilder out) {
        language.read();
        String translation = translations.apply(message);
        String fault = translation == null ? null : faultOf(writer, translation, out);
        if (fault != null) {
            refusals.accept(message, fault);
        }
        return translation != null && fault == null;
    }

    /** Null if the writer succeeds. Otherwise what it has written is taken back. */
    private static @Nullable String faultOf(Consumer<String> writer, String text, StringBuilder out) {
        int length = out.length();
        try {
            writer.accept(text);
            return null;
        } catch (ExpressionFault | IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException wrong) {
            out.setLength(length);
            return String.valueOf(wrong.getMessage()).replaceFirst("^.*: error: ", "");
        }
    }

    private void write(String text, Map<String, Object> values, int entity, StringBuilder out) {
        if (!Sources.hasBraces(text)) {
            out.append(text);
            return;
        }
        Replay replay = compiled.get(text);
        if (replay == null) {
            Readings readings = Readings.replayed();
            replay = new Replay(
                    readings,
                    Expressions.words(new Expressions(library.get(), new LooseNames(text), AccessLevel.RANDOM, readings)
                            .pieces(text)));
            if (compiled.size() == MOST_COMPILED) {
                compiled.clear();
            }
            compiled.put(text, replay);
        }
        replay.readings.use(values);
        replay.words.write(world, entity, out);
    }

    private record Replay(Readings readings, Words words) {}

    /** A message belongs to no place in a scene, so its names are looked for only as it is written. */
    private record LooseNames(String text) implements NameResolver {
        @Override
        public void use(String name, VariableUse use, int offset) {}

        @Override
        public void item(String list, Value index, int offset) {}

        @Override
        public void reach(AccessLevel reach) {}

        @Override
        public ObjectReference object(String name, int offset) {
            return (name + '/').startsWith("self/")
                    ? new ObjectReference(0, name.substring("self".length()))
                    : new ObjectReference(ObjectReference.SCENE_WIDE, name);
        }

        @Override
        public String place(int offset) {
            return Diagnostics.quote(text);
        }
    }
}
