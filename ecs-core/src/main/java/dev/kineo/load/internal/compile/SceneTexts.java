package dev.kineo.load.internal.compile;

import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Message;
import dev.kineo.expr.internal.Readings;
import dev.kineo.expr.internal.Sources;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.scene.Font;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles the texts that a player can see so that they follow the language. A thorough compilation also lists them. */
public final class SceneTexts {
    private final Compilation compilation;
    private final boolean translated;
    private final List<ShownText> all = new ArrayList<>();

    /** The attributes of {@code create}s, each of which counts as shown only once a kind is seen to show it. */
    private final Map<ShownText, AttributeValue.Pending> passed = new HashMap<>();

    private final Set<AttributeValue.Pending> arrived = new HashSet<>();

    private boolean listing;

    SceneTexts(Compilation compilation) {
        this.compilation = compilation;
        listing = compilation.thorough;
        translated = compilation.loader.vocabulary().translator != null;
    }

    /** The instances that play makes from here on would only lengthen the list. */
    void endList() {
        listing = false;
    }

    public List<ShownText> list() {
        return all.stream()
                .filter(text -> !passed.containsKey(text) || arrived.contains(passed.get(text)))
                .toList();
    }

    /** A text that is worked out whenever it is read. */
    public Words live(Scope scope, Tag tag, String attribute) {
        Words given = given(tag, attribute);
        String source = tag.string(attribute);
        if (given != null || !isMessage(tag, attribute)) {
            return given != null ? given : scope.words(tag, attribute, AccessLevel.WORLD);
        }
        if (!Sources.hasBraces(source) && !listing) {
            return Message.of(source);
        }
        ShownText text = new ShownText(source, tag.spot(attribute), AccessLevel.WORLD, scope);
        boolean own = tag.part == compilation.objectPart || tag.name().equals("draw");
        note(text, scope, own ? new ObjectReference(0, "") : null, own ? scope.asset(Font.class, tag, "font") : null);
        return Sources.hasBraces(source) ? text.live(text.compile(scope, Readings.live())) : Message.of(source);
    }

    /** The text that a {@code set} gives an object, which is worked out once. */
    public Once<Words> once(Scope scope, Tag tag, ObjectReference object) {
        Words given = given(tag, "text");
        if (given != null) {
            return (world, owner) -> given;
        }
        if (!isMessage(tag, "text")) {
            Words words = scope.words(tag, "text", AccessLevel.RANDOM);
            return (world, owner) -> Words.of(words.read(world, owner));
        }
        ShownText text = new ShownText(tag.string("text"), tag.spot("text"), AccessLevel.RANDOM, scope);
        note(text, scope, object, null);
        Once<AttributeValue.Literal> recording = recording(text, scope);
        return (world, owner) ->
                Objects.requireNonNull(recording.take(world, owner).message());
    }

    /** An attribute of a {@code create} that is worked out to words, and may be shown; null if it has nothing to translate. */
    public @Nullable Once<AttributeValue.Literal> passed(Scope scope, AttributeValue given) {
        if (!translated || given.value() instanceof AttributeValue.Verbatim || !Sources.hasWords(given.text())) {
            return null;
        }
        ShownText text = new ShownText(given.text(), given.spot(), AccessLevel.RANDOM, scope);
        if (listing) {
            passed.put(text, new AttributeValue.Pending(given.text(), given.spot()));
        }
        note(text, scope, null, null);
        return recording(text, scope);
    }

    /** One that a module makes up, which belongs to no object. */
    public ShownText madeUp(String source, SourceLocation spot) {
        return new ShownText(source, spot, AccessLevel.WORLD, new Scope(compilation, Params.NONE));
    }

    /** Lists the window's title, in which braces are only braces. */
    void title(Scope scope, Tag scene) {
        if (translated && listing && Sources.hasWords(scene.string("title"))) {
            all.add(new ShownText(scene.string("title"), scene.spot("title"), AccessLevel.WORLD, scope).ofWindow());
        }
    }

    private static Once<AttributeValue.Literal> recording(ShownText text, Scope scope) {
        String source = text.source();
        Readings readings = Readings.recorded();
        Words words = text.compile(scope, readings);
        return (world, owner) -> {
            Map<String, Object> values = new HashMap<>();
            readings.use(values);
            String original = words.read(world, owner);
            return new AttributeValue.Literal(original, new Message(source, values));
        };
    }

    /** The message that an instance was made with, if the attribute is no more than that. */
    private @Nullable Words given(Tag tag, String attribute) {
        AttributeValue given = tag.given(attribute);
        Object value = given == null ? null : given.value();
        if (value instanceof AttributeValue.Pending pending) {
            arrived.add(pending);
        }
        return value instanceof AttributeValue.Literal literal ? literal.message() : null;
    }

    private boolean isMessage(Tag tag, String attribute) {
        if (!translated) {
            return false;
        }
        AttributeValue given = tag.given(attribute);
        Field field = tag.field(attribute);
        return field.type() == FieldType.TEXT
                && !field.is(Field.Trait.VERBATIM)
                && (given == null || !given.isData())
                && Sources.hasWords(tag.string(attribute));
    }

    private void note(ShownText text, Scope scope, @Nullable ObjectReference object, @Nullable Font font) {
        if (listing) {
            all.add(text);
            scope.body.needs.add(new Requirement.Shown(text, object, font));
        }
    }

    /** Works something out, as an effect is applied. */
    @FunctionalInterface
    public interface Once<T> {
        T take(World world, int owner);
    }
}
