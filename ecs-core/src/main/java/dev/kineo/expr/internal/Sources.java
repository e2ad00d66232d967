package dev.kineo.expr.internal;

import java.util.ArrayList;
import java.util.List;

/** Looks at a text with expressions in braces, without compiling it. */
public final class Sources {
    private Sources() {}

    public static boolean hasBraces(String text) {
        return text.indexOf('{') >= 0 || text.indexOf('}') >= 0;
    }

    /** Whether there is anything to translate: a letter outside the braces, or quoted words inside them. */
    public static boolean hasWords(String text) {
        StringBuilder plain = new StringBuilder();
        List<String> quoted = new ArrayList<>();
        split(text, plain, quoted);
        return !quoted.isEmpty() || plain.codePoints().anyMatch(Character::isLetter);
    }

    /** All the characters that it may show, but for the values of its expressions. */
    public static String letters(String text) {
        StringBuilder plain = new StringBuilder();
        List<String> quoted = new ArrayList<>();
        split(text, plain, quoted);
        return plain + " " + String.join(" ", quoted);
    }

    private static void split(String text, StringBuilder plain, List<String> quoted) {
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if ((c == '{' || c == '}') && at < text.length() && text.charAt(at) == c) {
                plain.append(text.charAt(at++));
            } else if (c == '{') {
                at = skipExpression(text, at, quoted);
            } else {
                plain.append(c);
            }
        }
    }

    private static int skipExpression(String text, int from, List<String> quoted) {
        int depth = 1;
        for (Tokens tokens = new Tokens(text, from); !tokens.peek().isEmpty(); tokens.advance()) {
            String token = tokens.peek();
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            if (depth == 0) {
                return tokens.start() + 1;
            }
            if (tokens.isQuoted()) {
                quoted.add(token.substring(1, token.length() - 1));
            }
        }
        return text.length();
    }
}
