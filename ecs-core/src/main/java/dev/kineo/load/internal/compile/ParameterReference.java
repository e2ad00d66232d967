package dev.kineo.load.internal.compile;

import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One {@code $name} in an attribute of a kind.
 *
 * @param start the offset of the dollar sign
 * @param end just after the name
 * @param name what follows the dollar sign; for {@code $$}, a dollar sign
 * @param position what surrounds it
 * @param quote the mark of the quoted words that it stands in, or 0
 */
public record ParameterReference(int start, int end, String name, Position position, char quote) {
    private static final Pattern TOKEN = Pattern.compile("\\$(\\$|[\\p{L}\\p{M}\\p{N}_]++)|\\{\\{|[{}'\"]");

    public static List<ParameterReference> in(String text, @Nullable Field field) {
        List<ParameterReference> mentions = new ArrayList<>();
        int braces = field != null && field.type() == FieldType.CONDITION ? 1 : 0;
        String quote = "";
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String found = token.group();
            if (found.startsWith("$")) {
                Position position = braces == 0
                        ? Position.PLAIN
                        : quote.isEmpty() && !continuesName(text, token.start()) ? Position.TERM : Position.VERBATIM;
                mentions.add(new ParameterReference(
                        token.start(), token.end(), token.group(1), position, quote.isEmpty() ? 0 : quote.charAt(0)));
            } else if (!quote.isEmpty()) {
                quote = found.equals(quote) ? "" : quote;
            } else if (found.equals("{") || found.equals("}")) {
                braces = Math.max(0, braces + (found.equals("{") ? 1 : -1));
            } else if (braces > 0 && found.length() == 1) {
                quote = found;
            }
        }
        return mentions;
    }

    /** Whether it is all of the text, but for a sign. */
    boolean isAlone(String text) {
        return end == text.length() && (start == 0 || (start == 1 && "+-".indexOf(text.charAt(0)) >= 0));
    }

    /** As in {@code got$i} and {@code @self/$part.x}, but not in {@code n/$i}. */
    private static boolean continuesName(String text, int dollar) {
        int start = dollar;
        while (start > 0
                && (Character.isLetterOrDigit(text.charAt(start - 1)) || "_-/$".indexOf(text.charAt(start - 1)) >= 0)) {
            start--;
        }
        return (start > 0 && text.charAt(start - 1) == '@')
                || (start < dollar && "-/".indexOf(text.charAt(dollar - 1)) < 0);
    }

    public enum Position {
        /** Outside any expression. */
        PLAIN,
        /** In an expression. */
        TERM,
        /** In an expression, but inside quoted words or a name. */
        VERBATIM
    }
}
