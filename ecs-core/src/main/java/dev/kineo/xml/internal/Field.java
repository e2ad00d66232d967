package dev.kineo.xml.internal;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/**
 * A schema's {@code property}: one attribute.
 *
 * @param id the attribute's name, in its usual spelling
 * @param label for people, in any language
 * @param group the heading that it stands under, or an empty string
 * @param about what it means
 * @param type what it holds
 * @param value its default as it would be written, or an empty string
 * @param options what a choice offers, a file's usual extensions, or the words that may stand for a number
 * @param of for a state, the attribute that names its object; or an empty string
 * @param min the least number
 * @param max the greatest number
 * @param traits what else holds of it
 * @param unit that of its number, such as px/ms; or an empty string
 * @param empty what leaving it out stands for, in words, where no default says so; or an empty string
 */
public record Field(
        String id,
        String label,
        String group,
        String about,
        FieldType type,
        String value,
        List<String> options,
        String of,
        double min,
        double max,
        Set<Trait> traits,
        String unit,
        String empty) {
    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /**
     * A written value as a Double (numbers), Boolean, Integer (colours), double[] (points and lists) or String. A refusal's message
     * ends a sentence that begins with the value.
     */
    public Object parse(String text) {
        return switch (type) {
            case FLOAT, INT ->
                options.stream()
                        .filter(text::equalsIgnoreCase)
                        .<Object>map(word -> word)
                        .findFirst()
                        .orElseGet(() -> checked(Literals.number(text)));
            case BOOL -> Literals.flag(text);
            case COLOR -> Literals.color(text);
            case POINTS -> Literals.points(text);
            case NUMBERS -> Literals.numbers(text);
            case RANGE -> Literals.range(text);
            case CHOICE ->
                options.stream()
                        .filter(text::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("is not a choice here; "
                                + new Diagnostics()
                                        .suggest(text, options, "use one of: " + String.join(", ", options))));
            default -> text;
        };
    }

    /** Gives the number back if it is in range. */
    public double checked(double number) {
        if (type == FieldType.INT && (number != Math.rint(number) || Math.abs(number) > Integer.MAX_VALUE)) {
            throw new IllegalArgumentException("must be a whole number, of nine digits at most");
        }
        if (number < min || number > max || (number <= 0 && is(Trait.POSITIVE))) {
            throw new IllegalArgumentException("must be " + range());
        }
        return number;
    }

    /** The numbers that it takes, in words; empty if it takes any. */
    public String range() {
        String upper = Double.isFinite(max) ? plain(max) : "";
        if (is(Trait.POSITIVE)) {
            return "more than 0" + (upper.isEmpty() ? "" : ", up to " + upper);
        }
        if (Double.isFinite(min)) {
            return upper.isEmpty() ? plain(min) + " or more" : "from " + plain(min) + " to " + upper;
        }
        return upper.isEmpty() ? "" : upper + " or less";
    }

    Field relabelled(String newLabel, String newGroup, String newAbout, String newUnit, String newEmpty) {
        return new Field(
                id, newLabel, newGroup, newAbout, type, value, options, of, min, max, traits, newUnit, newEmpty);
    }

    Field withOptions(List<String> others) {
        return new Field(id, label, group, about, type, value, others, of, min, max, traits, unit, empty);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** The flags of a {@code property}, which a schema file writes in lower case. */
    public enum Trait {
        /** It must be given. */
        REQUIRED,
        /** An expression in braces may stand for it. */
        EXPR,
        /** It gives a name of its type, where other fields refer to one. */
        DECLARES,
        /** It is a text that is not for players, and so is not translated. */
        VERBATIM,
        /** It must be more than 0. */
        POSITIVE
    }
}
