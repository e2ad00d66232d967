package dev.kineo.xml.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One form of an element's sentence, from an {@code add}'s {@code says}.
 *
 * @param clauses in the order in which they are read
 */
public record Wording(List<Clause> clauses) {
    private static final Pattern CLAUSE = Pattern.compile("\\[([^\\[\\]]+)]|([^\\[\\]]+)");
    private static final Pattern TOKEN = Pattern.compile("\\{([^{}:]+)(?::([^{}/]+)/([^{}/]+))?}|([^{}]+)");

    /** Reads the forms of a {@code says}. A refusal's message ends a sentence that begins with the value. */
    static List<Wording> parse(String text) {
        return Stream.of(text.split("\\|", -1))
                .map(form -> new Wording(cut(form.strip(), CLAUSE, Wording::clause)))
                .toList();
    }

    /** The attributes that it names. */
    public List<String> attributes() {
        return clauses.stream().flatMap(Clause::attributes).toList();
    }

    private static Clause clause(MatchResult match) {
        boolean optional = match.group(1) != null;
        Clause clause = new Clause(cut(match.group(optional ? 1 : 2), TOKEN, Wording::token), optional);
        if (optional && clause.attributes().findAny().isEmpty()) {
            throw new IllegalArgumentException("has square brackets with no attribute in them; write [ in {tm}]");
        }
        return clause;
    }

    private static Token token(MatchResult match) {
        if (match.group(4) != null) {
            return new Words(match.group(4));
        }
        return new Slot(match.group(1), match.group(2) == null ? List.of() : List.of(match.group(2), match.group(3)));
    }

    /** Cuts the whole of a text into what a pattern matches. */
    private static <T> List<T> cut(String text, Pattern pattern, Function<MatchResult, T> reader) {
        List<T> pieces = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        int at = 0;
        do {
            if (!matcher.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        "is no sentence; write words, {attribute}, {flag:off/on} and [what may be left out], with | between forms");
            }
            pieces.add(reader.apply(matcher));
            at = matcher.end();
        } while (at < text.length());
        return List.copyOf(pieces);
    }

    /** A stretch of the sentence. An optional one is read only if one of its attributes is given. */
    public record Clause(List<Token> tokens, boolean optional) {
        public Stream<String> attributes() {
            return tokens.stream()
                    .flatMap(token -> token instanceof Slot slot ? Stream.of(slot.attribute()) : Stream.empty());
        }
    }

    public sealed interface Token {}

    public record Words(String text) implements Token {}

    /** The place of an attribute. For a flag, {@code offAndOn} may hold the words that stand for its two values. */
    public record Slot(String attribute, List<String> offAndOn) implements Token {}
}
