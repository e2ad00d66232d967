package dev.kineo.load.internal.compile;

import dev.kineo.expr.Expression;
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
 * @param value a String as written; a Double or a {@link Literal} that comes from play; a {@link Late}; or {@link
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
        return value == Unknown.VALUE || (value instanceof Double number && number.isNaN());
    }

    public String text() {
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

    /** A value as {@code create} is given it: a number, an {@link Expression}, or anything else as plain text. */
    public static Object ofArgument(String name, @Nullable Object argument) {
        if (argument instanceof Number number) {
            return Require.finite(name, number.doubleValue());
        }
        if (argument instanceof Expression expression) {
            return expression.source();
        }
        String text = String.valueOf(argument);
        return hasBraces(text) ? new Literal(text) : text;
    }

    /** The reverse of {@link #ofArgument}. */
    public Object argument() {
        return value instanceof String text && hasBraces(text)
                ? new Expression(text)
                : value instanceof Literal literal ? literal.text() : value;
    }

    private static boolean hasBraces(String text) {
        return text.indexOf('{') >= 0 || text.indexOf('}') >= 0;
    }

    /** Text whose braces are only braces. */
    public record Literal(String text) {}

    /** Words that are not known yet. A number that is not known yet is NaN. */
    public enum Unknown {
        VALUE
    }

    /** Text in which a parameter has become a variable of the instance, so that the kind need not be compiled again. */
    public record Late(String expression) {}
}
