package dev.kineo.load.internal.compile;

import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of one instance of a kind. Most are pasted into the kind's attributes as text. A number that is worked
 * out during play stays <em>live</em> where it can: it becomes a variable of the instance, named {@code $id}.
 *
 * @param kind null outside any kind, where a dollar sign is only a dollar sign
 * @param values by id
 * @param live the ids of those that are variables
 */
public record Params(@Nullable Kind kind, Map<String, AttributeValue> values, Set<String> live) {
    static final Params NONE = new Params(null, Map.of(), Set.of());

    /** Parameters that are pasted into parameters can double in length at each level. */
    private static final int LONGEST_RESULT = 100_000;

    /** Equal for two instances that can share their compiled kind. */
    List<Object> key() {
        List<Object> key = new ArrayList<>(values.size());
        values.forEach((id, given) -> key.add(live.contains(id) ? new AttributeValue.Late(id) : given.value()));
        return key;
    }

    public List<AttributeValue> attributes(Element element, ElementType part, Diagnostics diagnostics) {
        List<AttributeValue> attributes = new ArrayList<>(element.attributeCount());
        for (int i = 0; i < element.attributeCount(); i++) {
            AttributeValue given = AttributeValue.of(element.attribute(i));
            boolean mentions = kind != null && given.text().indexOf('$') >= 0;
            attributes.add(mentions ? fill(given, part.field(given.name()), diagnostics) : given);
        }
        return attributes;
    }

    private AttributeValue fill(AttributeValue written, @Nullable Field field, Diagnostics diagnostics) {
        String text = written.text();
        StringBuilder out = new StringBuilder();
        boolean late = false;
        boolean data = false;
        int copied = 0;
        for (ParameterReference mention : ParameterReference.in(text, field)) {
            AttributeValue argument = values.get(mention.name());
            if (argument == null && Character.isDigit(mention.name().charAt(0))) {
                continue;
            }
            out.append(text, copied, mention.start());
            copied = mention.end();
            if (mention.name().equals("$")) {
                out.append('$');
            } else if (argument == null) {
                diagnostics.unknown(
                        written.spot().plus(mention.start()),
                        "the kind has no parameter " + Diagnostics.quote(mention.name()),
                        mention.name(),
                        values.keySet(),
                        "declare it with <param>, or write $$ for a dollar sign");
                return written.with(AttributeValue.Unknown.VALUE);
            } else if (live.contains(mention.name())) {
                if (mention.isAlone(text)
                        && mention.position() == ParameterReference.Position.PLAIN
                        && !isText(field)) {
                    return written.with(new AttributeValue.Late("{" + text + "}"));
                }
                out.append((mention.position() == ParameterReference.Position.TERM ? "$%s" : "{$%s}")
                        .formatted(mention.name()));
                late = true;
            } else if (argument.isUnknown()) {
                return written.with(
                        argument.value() instanceof AttributeValue.Pending && mention.isAlone(text)
                                ? argument.value()
                                : AttributeValue.Unknown.VALUE);
            } else if (argument.isEmpty()
                    && (mention.isAlone(text)
                            ? field != null && field.is(Field.Trait.REQUIRED)
                            : mention.position() == ParameterReference.Position.TERM)) {
                diagnostics.error(
                        argument.spot(),
                        mention.name(),
                        "this instance gives the parameter %s no value, and its kind needs one; add %s=\"...\""
                                .formatted(Diagnostics.quote(mention.name()), mention.name()));
                return written.with(AttributeValue.Unknown.VALUE);
            } else if (mention.start() == 0
                    && mention.isAlone(text)
                    && mention.position() == ParameterReference.Position.PLAIN) {
                // What is wrong with the value is then reported where the value was given.
                return new AttributeValue(
                        written.name(),
                        argument.isData() ? argument.value() : pasted(argument, mention, field),
                        argument.source(),
                        argument.valueStart(),
                        argument.valueStart());
            } else {
                out.append(pasted(argument, mention, field));
                data |= argument.isData() && (field == null || isText(field));
            }
            if (out.length() > LONGEST_RESULT + text.length()) {
                diagnostics.error(written.spot(), "parameters make this over 100,000 characters long; shorten them");
                return written.with(AttributeValue.Unknown.VALUE);
            }
        }
        String filled = out.append(text, copied, text.length()).toString().strip();
        // A minus sign before a negative parameter.
        filled = filled.startsWith("--") && field != null && field.type().isNumber() ? filled.substring(2) : filled;
        return written.with(
                late
                        ? new AttributeValue.Late(filled)
                        : data && !filled.isEmpty() ? new AttributeValue.Verbatim(filled) : filled);
    }

    /** An expression takes only clean numbers, but a parameter may be typed as any attribute is. */
    private static String pasted(AttributeValue argument, ParameterReference mention, @Nullable Field field) {
        String text = argument.text();
        if (argument.needsEscaping() && mention.position() != ParameterReference.Position.VERBATIM) {
            if (mention.position() == ParameterReference.Position.TERM) {
                return "'" + text.replace("'", "''") + "'";
            }
            // With no field it is an argument of another kind, which may well show it.
            return field == null || field.is(Field.Trait.EXPR) ? argument.written() : text;
        }
        if (mention.quote() != 0 && !(argument.value() instanceof Double)) {
            String quote = String.valueOf(mention.quote());
            return text.replace(quote, quote + quote);
        }
        if (mention.position() != ParameterReference.Position.TERM) {
            return argument.value() instanceof Double number
                            && (isText(field) || mention.position() == ParameterReference.Position.VERBATIM)
                    ? Decimals.plain(number)
                    : text;
        }
        try {
            return !text.isEmpty() && Character.isLetter(text.charAt(0))
                    ? Literals.flag(text) ? "1" : "0"
                    : Double.toString(Literals.number(text));
        } catch (IllegalArgumentException neither) {
            return text;
        }
    }

    private static boolean isText(@Nullable Field field) {
        return field != null && field.type() == FieldType.TEXT;
    }
}
