package dev.kineo.xml.internal;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers, flags and colours as people type them. A refusal's message ends a sentence that begins with the value. */
public final class Literals {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][+-]?\\d++)?");
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern COLOR = Pattern.compile("#(\\p{XDigit}{3}){1,2}");
    private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");
    private static final int SAFE_DIGITS = 9;
    private static final char TYPESET_MINUS = '\u2212';

    private Literals() {}

    public static double number(String text) {
        int whole = smallWhole(text);
        if (whole >= 0) {
            return whole;
        }
        String plain = text.replace(TYPESET_MINUS, '-');
        if (!NUMBER.matcher(plain).matches()) {
            throw new NumberFormatException("is not a number; write one such as 12 or -0.5, with no unit");
        }
        if (plain.indexOf(',') >= 0 && GROUPED.matcher(plain).matches()) {
            throw new IllegalArgumentException("could be either of two numbers; write %s or %s"
                    .formatted(plain.replace(",", ""), plain.replace(',', '.')));
        }
        double number = Double.parseDouble(plain.replace(',', '.'));
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("is too large for a number; write a smaller one");
        }
        return number;
    }

    public static boolean flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "1", "true", "yes" -> true;
            case "0", "false", "no" -> false;
            default -> throw new IllegalArgumentException("is neither on nor off; write 1 or 0");
        };
    }

    /** As {@code 0xrrggbb}. */
    public static int color(String text) {
        if (!COLOR.matcher(text).matches()) {
            throw new IllegalArgumentException("is not a colour; write #rrggbb or #rgb, such as #ff8800"
                    + (text.matches("#\\p{XDigit}{8}") ? ", and give the opacity in al" : ""));
        }
        String digits = text.substring(1);
        return Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
    }

    /** Numbers with spaces between them, or commas and spaces. A comma with no space after it would be ambiguous. */
    public static double[] numbers(String text) {
        String[] words = text.strip().split(",?+[\\s\\h]++|,$");
        if (Stream.of(words)
                .anyMatch(word ->
                        word.indexOf(',') >= 0 && (words.length == 1 || word.indexOf(',') != word.lastIndexOf(',')))) {
            throw new IllegalArgumentException(
                    "has commas, which could be decimal ones; put spaces between the numbers, as in 1 2.5 3");
        }
        try {
            return Stream.of(words).mapToDouble(Literals::number).toArray();
        } catch (NumberFormatException refused) {
            throw new IllegalArgumentException(
                    "is not a list of numbers; write them with spaces between, as in 1 2.5 3", refused);
        }
    }

    /** Both ends of a range; a single number is both. */
    public static double[] range(String text) {
        List<String> ends = ends(text);
        try {
            return new double[] {number(ends.get(0)), number(ends.get(ends.size() - 1))};
        } catch (NumberFormatException refused) {
            throw new IllegalArgumentException(
                    "is neither a number nor a range; write one such as 0.5 or 200..400, with no unit", refused);
        }
    }

    /** What stands before and after the first two dots outside braces; or all of the text, if it has none. */
    public static List<String> ends(String range) {
        int depth = 0;
        for (int at = 0; at < range.length(); at++) {
            depth += range.charAt(at) == '{' ? 1 : range.charAt(at) == '}' ? -1 : 0;
            if (depth == 0 && range.startsWith("..", at)) {
                // A third dot could belong to either end, and stays with the first to be refused there.
                int end = range.startsWith("...", at) ? at + 3 : at;
                return List.of(
                        range.substring(0, end).strip(), range.substring(at + 2).strip());
            }
        }
        return List.of(range);
    }

    /** Pairs {@code x,y} with spaces between them, as x, y, x, y and so on. */
    public static double[] points(String text) {
        String spaced = text.replaceAll("\\s++", " ");
        return Pattern.compile(" ")
                .splitAsStream(COMMA.matcher(spaced).replaceAll(","))
                .map(pair -> pair.split(",", -1))
                .flatMapToDouble(pair -> {
                    if (pair.length != 2 || !Stream.of(pair).allMatch(NUMBER.asMatchPredicate())) {
                        throw new IllegalArgumentException(
                                "is not a list of points; write x,y pairs with decimal points, such as 0,0 10.5,20");
                    }
                    return Stream.of(pair).mapToDouble(Literals::number);
                })
                .toArray();
    }

    /** Most numbers are a few digits, and need no pattern. Gives -1 for any other. */
    private static int smallWhole(String text) {
        int value = text.isEmpty() || text.length() > SAFE_DIGITS ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            int digit = text.charAt(i) - '0';
            value = digit >= 0 && digit <= 9 ? value * 10 + digit : -1;
        }
        return value;
    }
}
