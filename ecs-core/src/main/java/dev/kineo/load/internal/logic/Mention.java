package dev.kineo.load.internal.logic;

import dev.kineo.xml.internal.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A name inside an expression. It is found by its look alone, so an expression may be unfinished, or hold parameters.
 *
 * @param sort what it is
 * @param name of the variable, the property or the function
 * @param subject a property's object, or a function's first argument if that stands in quotes; else empty
 * @param start the offset in the attribute's value of a variable's name, or else of the subject
 */
public record Mention(Sort sort, String name, String subject, int start) {
    private static final Pattern TERM = Pattern.compile(
            ("'[^']*+'|\"[^\"]*+\"|@(?<object>[N/$-]++(?:\\.N++(?=\\.))*+)(?:\\.(?<property>\\$?N++))?|\\$N++|\\d*+\\.\\d\\w*+"
                            + "|(?<function>N++\\.N++|(?!(?:and|or|not|[lg][te])\\b)N++(?=\\s*+\\())"
                            + "(?:\\s*+\\(\\s*+'(?<argument>[^']*+)'|\\s*+\\(\\s*+\"(?<quoted>[^\"]*+)\")?"
                            + "|(?<variable>N++)")
                    .replace("N", "[\\p{L}\\p{M}\\p{N}_]"));
    private static final Pattern NO_VARIABLE = Pattern.compile("and|or|not|[lg][te]|\\d+([eE]\\d*)?");

    /** The names in the expressions of an attribute's value, from left to right. */
    public static List<Mention> in(FieldType type, String value) {
        List<Mention> found = new ArrayList<>(0);
        if (type == FieldType.CONDITION || ((type.isNumber() || type == FieldType.BOOL) && value.indexOf('{') >= 0)) {
            scan(value, 0, value.length(), found);
            return found;
        }
        for (int open = value.indexOf('{'); open >= 0; ) {
            boolean plain = value.startsWith("{{", open);
            int end = plain ? open + 2 : endOfBraces(value, open);
            if (!plain) {
                scan(value, open, end, found);
            }
            open = value.indexOf('{', end);
        }
        return found;
    }

    /** Braces nest, where a parameter that holds an expression has been pasted into another. */
    private static int endOfBraces(String text, int open) {
        int depth = 0;
        for (int at = open; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\'' || c == '"') {
                at = Math.max(at, text.indexOf(c, at + 1));
            } else if (c == '{') {
                depth++;
            } else if (c == '}' && --depth == 0) {
                return at + 1;
            }
        }
        return text.length();
    }

    private static void scan(String text, int from, int to, List<Mention> found) {
        for (Matcher term = TERM.matcher(text).region(from, to); term.find(); ) {
            String variable = term.group("variable");
            if (term.group("object") != null) {
                found.add(new Mention(
                        Sort.PROPERTY,
                        Objects.toString(term.group("property"), ""),
                        term.group("object"),
                        term.start("object")));
            } else if (term.group("function") != null) {
                String argument = term.group("argument") == null ? "quoted" : "argument";
                found.add(new Mention(
                        Sort.FUNCTION,
                        term.group("function"),
                        Objects.toString(term.group(argument), ""),
                        Math.max(term.start(), term.start(argument))));
            } else if (variable != null && !NO_VARIABLE.matcher(variable).matches()) {
                found.add(new Mention(Sort.VARIABLE, variable, "", term.start()));
            }
        }
    }

    /** What a name can be. */
    public enum Sort {
        VARIABLE,
        PROPERTY,
        FUNCTION
    }
}
