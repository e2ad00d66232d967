package dev.kineo.load.internal.compile;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.ExpressionFault;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.Messages;
import dev.kineo.expr.internal.Readings;
import dev.kineo.expr.internal.Sources;
import dev.kineo.expr.internal.Term;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.scene.Font;
import dev.kineo.scene.Words;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A text that a player can see, and the scope in which a translation of it is compiled. */
public final class ShownText {
    /** A text in a kind is checked at so many of that kind's instances. */
    private static final int MOST_SITES = 64;

    private final String source;
    private final SourceLocation spot;
    private final AccessLevel reach;
    private final Scope scope;
    private final List<Consumer<Requirement>> sites = new ArrayList<>(0);
    private final Set<Optional<Font>> fonts = new HashSet<>(0);
    private List<Readings.Called> calls = List.of();
    private boolean ofWindow;

    /** The translation that was shown last, as it is written and compiled. */
    private String translatedFrom = "";

    private @Nullable Words translated;

    ShownText(String source, SourceLocation spot, AccessLevel reach, Scope scope) {
        this.source = source;
        this.spot = spot;
        this.reach = reach;
        this.scope = scope.detached();
    }

    public String source() {
        return source;
    }

    public SourceLocation spot() {
        return spot;
    }

    /** Its calls whose results depend on the language. */
    public List<Readings.Called> calls() {
        return calls;
    }

    /** The fonts that it shows in, where empty is the built-in one. There are none if only play decides. */
    public Set<Optional<Font>> fonts() {
        return Collections.unmodifiableSet(fonts);
    }

    /** Whether the system draws it, in a font of its own. */
    public boolean isOfWindow() {
        return ofWindow;
    }

    @CanIgnoreReturnValue
    ShownText ofWindow() {
        ofWindow = true;
        return this;
    }

    /** Notes an object that it belongs to, as what checks a name there. */
    public void standsAt(Consumer<Requirement> site) {
        if (sites.size() < MOST_SITES) {
            sites.add(site);
        }
    }

    public void showsIn(@Nullable Font font) {
        fonts.add(Optional.ofNullable(font));
    }

    /** What is wrong with another text in its place. Call it only once the scene's own faults have been taken. */
    public List<String> faults(String translation) {
        if (sites.isEmpty() || !Sources.hasBraces(translation)) {
            return List.of();
        }
        Diagnostics diagnostics = scope.compilation.diagnostics;
        diagnostics.clear();
        Scope trial = scope.detached();
        List<Term> unused = trial.values.pieces(
                translation, new Source(spot.source().file(), translation.toCharArray()).at(0), reach, Readings.live());
        sites.forEach(site -> trial.body.needs.forEach(site));
        return diagnostics.list().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::message)
                .distinct()
                .toList();
    }

    /** Compiles the original, in the scope where it is written. */
    Words compile(Scope own, Readings readings) {
        Words words = Expressions.words(own.values.pieces(source, spot, reach, readings));
        calls = readings.calls();
        return words;
    }

    /** Words that are worked out whenever they are read, from the translation if there is one. */
    Words live(Words original) {
        return (world, entity, out) -> {
            Messages messages = Messages.of(world);
            String translation = messages.translationOf(source);
            if (translation == null || !messages.writeTranslation(source, compiled(translation), entity, out)) {
                original.write(world, entity, out);
            }
        };
    }

    private Words compiled(String translation) {
        if (translated == null || !translation.equals(translatedFrom)) {
            translatedFrom = translation;
            try {
                translated = Expressions.words(scope.detached()
                        .values
                        .expressions(spot, reach, Readings.live())
                        .pieces(translation));
            } catch (ExpressionFault fault) {
                translated = (world, entity, out) -> {
                    throw fault;
                };
            }
        }
        return translated;
    }
}
