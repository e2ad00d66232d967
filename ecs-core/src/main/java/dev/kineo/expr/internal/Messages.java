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
        String source = message.source();
        String translation = translationOf(source);
        String text = Objects.requireNonNullElse(translation, source);
        if (!Sources.hasBraces(text)) {
            out.append(text);
        } else if ((translation == null || !writeTranslation(source, replay(translation, message), entity, out))
                && faultOf(replay(source, message), entity, out) != null) {
            out.append(source);
        }
    }

    /** Null if it has none. Whatever is being worked out then depends on the language. */
    public @Nullable String translationOf(String message) {
        language.read();
        return translations.apply(message);
    }

    /** Writes a message's translation. If that throws, it writes nothing, tells the translator and returns false. */
    public boolean writeTranslation(String message, Words translation, int entity, StringBuilder out) {
        String fault = faultOf(translation, entity, out);
        if (fault != null) {
            refusals.accept(message, fault);
        }
        return fault == null;
    }

    /** Null if the words can be written. Otherwise what they have written is taken back. */
    private @Nullable String faultOf(Words words, int entity, StringBuilder out) {
        int length = out.length();
        try {
            words.write(world, entity, out);
            return null;
        } catch (ExpressionFault | IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException wrong) {
            out.setLength(length);
            return String.valueOf(wrong.getMessage()).replaceFirst("^.*: error: ", "");
        }
    }

    /** A text, ready to be written with a message's values. */
    private Words replay(String text, Message message) {
        Replay replay = compiled.get(text);
        if (replay == null) {
            if (compiled.size() == MOST_COMPILED) {
                compiled.clear();
            }
            replay = new Replay(text, library.get());
            compiled.put(text, replay);
        }
        replay.readings.use(message.values());
        return replay;
    }

    /** It is compiled as it is first written, so that a fault in it counts as any other. */
    private static final class Replay implements Words {
        final Readings readings = Readings.replayed();
        private final String text;
        private final Library library;
        private @Nullable Words words;

        Replay(String text, Library library) {
            this.text = text;
            this.library = library;
        }

        @Override
        public void write(World world, int entity, StringBuilder out) {
            if (words == null) {
                words = Expressions.words(
                        new Expressions(library, new LooseNames(text), AccessLevel.RANDOM, readings).pieces(text));
            }
            words.write(world, entity, out);
        }
    }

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
