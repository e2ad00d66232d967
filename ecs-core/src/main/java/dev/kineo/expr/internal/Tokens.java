package dev.kineo.expr.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts an expression into tokens, one ahead of the parser. At the end the token is empty. */
final class Tokens {
    static final String NAME_CHARACTER = "\\p{L}\\p{M}\\p{N}_";

    private static final Pattern NUMBER =
            Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?(?![" + NAME_CHARACTER + "])");
    private static final Pattern OTHER = Pattern.compile(
            "@[N/-]*+(\\.[N]*+)?+(\\.[N]++){0,8}+|\\$?[N]++(\\.[N]++)?|'([^']++|'')*+'|\"([^\"]++|\"\")*+\"|[=!<>]=|&&|\\|\\||."
                    .replace("N", NAME_CHARACTER),
            Pattern.DOTALL);

    private final String text;
    private final Matcher number;
    private final Matcher other;
    private String token = "";
    private boolean numeric;
    private int start;

    Tokens(String text, int from) {
        this.text = text;
        number = NUMBER.matcher(text);
        other = OTHER.matcher(text);
        start = from;
        advance();
    }

    String peek() {
        return token;
    }

    boolean isNumber() {
        return numeric;
    }

    boolean isQuoted() {
        return token.length() > 1 && (token.startsWith("'") || token.startsWith("\""));
    }

    int start() {
        return start;
    }

    /** What stands between an offset and the token. */
    String since(int offset) {
        return text.substring(offset, start);
    }

    /** Moves past the token if it is this one. */
    boolean accept(String expected) {
        boolean found = token.equals(expected);
        if (found) {
            advance();
        }
        return found;
    }

    void advance() {
        start += token.length();
        while (start < text.length()
                && (Character.isWhitespace(text.charAt(start)) || Character.isSpaceChar(text.charAt(start)))) {
            start++;
        }
        numeric = number.region(start, text.length()).lookingAt();
        token = numeric ? number.group() : other.region(start, text.length()).lookingAt() ? other.group() : "";
    }
}
