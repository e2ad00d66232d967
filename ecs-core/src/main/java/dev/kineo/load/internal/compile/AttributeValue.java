package dev.kineo.load.internal.compile;

import dev.kineo.expr.Expression;
import dev.kineo.expr.Message;
import dev.kineo.expr.internal.Sources;
import dev.kineo.internal.util.Require;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attribute as the loader sees it, with parameters filled in.
 *
 * @param name in lower case
 * @param value a String as written; a Double or a {@link Literal} that comes from play; a {@link Late}, a {@link Verbatim} or a {@link Pending}; or {@link
 *     Unknown#VALUE}
 * @param source the file to blame
 * @param start the offset of the name
 * @param valueStart the offset of the value
 */
public record AttributeValue(String name, Object value, Source source, int start, int valueStart) {
    static AttributeValue of(Attribute attribute) {
        return new AttributeValue(
                attribute.name(), attribute.value(), attribute.source(), attribute.start(), attribute.trimmedStart());
    }

    /** Null if none has that name. */
    public static @Nullable AttributeValue find(List<AttributeValue> attributes, String name) {
        for (AttributeValue given : attributes) {
            if (given.name.equals(name)) {
                return given;
            }
        }
        return null;
    }

    public AttributeValue with(Object other) {
        return new AttributeValue(name, other, source, start, valueStart);
    }

    public SourceLocation spot() {
        return source.at(valueStart);
    }

    public boolean isEmpty() {
        return value instanceof String text && text.isEmpty();
    }

    /** Whether it is known only during play, so that what depends on it cannot be checked yet. */
    public boolean isUnknown() {
        return value == Unknown.VALUE || value instanceof Pending || (value instanceof Double number && number.isNaN());
    }

    /** Whether it holds text from play, which a player may have typed, and so is not looked up in a translation. */
    boolean isData() {
        return value instanceof Literal || value instanceof Verbatim;
    }

    /** Whether it is text from play with braces, which must not be taken for an expression. */
    boolean needsEscaping() {
        return value instanceof Literal literal && Sources.hasBraces(literal.text());
    }

    public String text() {
        if (value instanceof Verbatim verbatim) {
            return verbatim.source();
        }
        if (value instanceof Double number && !number.isNaN()) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Literal literal) {
            return literal.text();
        }
        return value instanceof Late late ? late.expression() : value instanceof String text ? text : "";
    }

    /** The text as it must be written where braces hold expressions. */
    String written() {
        return value instanceof Literal ? text().replace("{", "{{").replace("}", "}}") : text();
    }

    /** A value as {@code create} is given it: a number, an {@link Expression}, a {@link Message}, or anything else as plain text. */
    public static Object ofArgument(String name, @Nullable Object argument) {
        if (argument instanceof Number number) {
            return Require.finite(name, number.doubleValue());
        }
        if (argument instanceof Expression expression) {
            return expression.source();
        }
        if (argument instanceof Message message) {
            return new Literal(message.source(), message);
        }
        if (argument instanceof Literal) {
            return argument;
        }
        String text = String.valueOf(argument);
        return isPlain(text) ? text : new Literal(text, null);
    }

    /** The same for a value that stands in a file of the game, such as a map, and so is translated. */
    static Object ofWritten(String name, Object argument) {
        return argument instanceof String text && !Sources.hasBraces(text) ? text : ofArgument(name, argument);
    }

    /** The reverse of {@link #ofArgument}. */
    public Object argument() {
        if (value instanceof String text && !isPlain(text)) {
            return new Expression(text);
        }
        return value instanceof Verbatim || (value instanceof Literal literal && literal.message() == null)
                ? text()
                : value;
    }

    /** Whether it is the same as data and as XML: nothing in it is worked out or translated. */
    private static boolean isPlain(String text) {
        return !Sources.hasBraces(text) && text.codePoints().noneMatch(Character::isLetter);
    }

    /**
     * Text from play, whose braces are only braces.
     *
     * @param message what shows in its place, if it was worked out from a text that can be translated
     */
    public record Literal(String text, @Nullable Message message) {}

    /** Text as it is written, into which a {@link Literal} has been pasted. */
    public record Verbatim(String source) {}

    /** A message of a {@code create}, whose values are not known yet. */
    public record Pending(String source, SourceLocation spot) {}

    /** Words that are not known yet. A number that is not known yet is NaN. */
    public enum Unknown {
        VALUE
    }

    /** Text in which a parameter has become a variable of the instance, so that the kind need not be compiled again. */
    public record Late(String expression) {}
}
