package dev.kineo.kit.languages.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A header's {@code Plural-Forms}: which form a count takes. The rule is an expression of C on whole numbers with no sign,
 * whose division and order of operators are not those of a scene's, so it has a parser of its own. Its length is limited, and with that its depth.
 */
public final class PluralRule {
    static final String OF_ENGLISH = "nplurals=2; plural=(n != 1);";

    private static final int LONGEST = 1000;
    private static final int MOST_NESTING = 100;
    private static final int MOST_FORMS = 100;

    /** The counts at which a rule is tried out, as {@code msgfmt} does. */
    private static final int TRIED = 1000;

    /** As in a scene's expressions, numbers this close are equal. */
    private static final double TOLERANCE = 1e-9;

    private static final Pattern FORMS =
            Pattern.compile("nplurals\\s*=\\s*(\\d{1,9})\\s*;\\s*plural\\s*=([^;]*)[;\\s]*");
    private static final Pattern TOKEN = Pattern.compile("\\d{1,18}|[=!<>]=|&&|\\|\\||\\S");

    /** The loosest first. */
    private static final List<Set<String>> LEVELS = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("==", "!="),
            Set.of("<", "<=", ">", ">="),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    private final Deque<String> tokens = new ArrayDeque<>();
    private final LongUnaryOperator rule;
    private final int forms;
    private int nesting;

    private PluralRule(int forms, String expression) {
        this.forms = forms;
        TOKEN.matcher(expression).results().forEach(token -> tokens.add(token.group()));
        rule = choice();
        expect("");
    }

    /** With none, or a template's blank, it is that of English. What is wrong is an {@link IllegalArgumentException}. */
    static PluralRule of(String header) {
        if (header.length() > LONGEST) {
            throw refusal("is over 1,000 characters long");
        }
        Matcher parts = FORMS.matcher(header.isEmpty() || header.contains("EXPRESSION") ? OF_ENGLISH : header);
        if (!parts.matches()) {
            throw refusal("is not of the shape \"" + OF_ENGLISH + '"');
        }
        int forms = Integer.parseInt(parts.group(1));
        if (forms < 1 || forms > MOST_FORMS) {
            throw refusal("must have from 1 to 100 forms");
        }
        PluralRule rule = new PluralRule(forms, parts.group(2));
        for (int count = 0; count <= TRIED; count++) {
            if (rule.form(count) < 0) {
                throw refusal("divides by 0 or gives none of its %s forms where n is %s".formatted(forms, count));
            }
        }
        return rule;
    }

    public static boolean isOne(double count) {
        return Math.abs(count - 1) <= TOLERANCE;
    }

    int forms() {
        return forms;
    }

    /** From 0, or -1 if the rule fails. It knows no sign and no fractions; a fraction takes the form of 2, as in most languages. */
    int form(double count) {
        double whole = Math.rint(count);
        try {
            long form = rule.applyAsLong(Math.abs(count - whole) <= TOLERANCE ? (long) Math.abs(whole) : 2);
            return form >= 0 && form < forms ? (int) form : -1;
        } catch (ArithmeticException byZero) {
            return -1;
        }
    }

    private LongUnaryOperator choice() {
        if (++nesting > MOST_NESTING) {
            throw refusal("is nested over 100 deep");
        }
        LongUnaryOperator test = binary(0);
        LongUnaryOperator result = test;
        if (accept("?")) {
            LongUnaryOperator yes = choice();
            expect(":");
            LongUnaryOperator no = choice();
            result = n -> (test.applyAsLong(n) != 0 ? yes : no).applyAsLong(n);
        }
        nesting--;
        return result;
    }

    private LongUnaryOperator binary(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        LongUnaryOperator left = binary(level + 1);
        while (LEVELS.get(level).contains(peek())) {
            left = join(left, tokens.remove(), binary(level + 1));
        }
        return left;
    }

    private static LongUnaryOperator join(LongUnaryOperator left, String symbol, LongUnaryOperator right) {
        if (symbol.equals("||")) {
            return n -> truth(left.applyAsLong(n) != 0 || right.applyAsLong(n) != 0);
        }
        if (symbol.equals("&&")) {
            return n -> truth(left.applyAsLong(n) != 0 && right.applyAsLong(n) != 0);
        }
        LongBinaryOperator operator = switch (symbol) {
            case "==" -> (a, b) -> truth(a == b);
            case "!=" -> (a, b) -> truth(a != b);
            case "<" -> (a, b) -> truth(Long.compareUnsigned(a, b) < 0);
            case "<=" -> (a, b) -> truth(Long.compareUnsigned(a, b) <= 0);
            case ">" -> (a, b) -> truth(Long.compareUnsigned(a, b) > 0);
            case ">=" -> (a, b) -> truth(Long.compareUnsigned(a, b) >= 0);
            case "+" -> Long::sum;
            case "-" -> (a, b) -> a - b;
            case "*" -> (a, b) -> a * b;
            case "/" -> Long::divideUnsigned;
            default -> Long::remainderUnsigned;
        };
        return n -> operator.applyAsLong(left.applyAsLong(n), right.applyAsLong(n));
    }

    private LongUnaryOperator unary() {
        if (accept("!")) {
            LongUnaryOperator inner = unary();
            return n -> truth(inner.applyAsLong(n) == 0);
        }
        if (accept("(")) {
            LongUnaryOperator inner = choice();
            expect(")");
            return inner;
        }
        if (peek().matches("[0-9]+")) {
            long number = Long.parseLong(tokens.remove());
            return n -> number;
        }
        expect("n");
        return n -> n;
    }

    private String peek() {
        return Objects.requireNonNullElse(tokens.peek(), "");
    }

    private boolean accept(String token) {
        boolean found = peek().equals(token);
        if (found) {
            tokens.poll();
        }
        return found;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw refusal(tokens.isEmpty() ? "ends too soon" : "cannot have \"" + peek() + "\" where it does");
        }
    }

    private static long truth(boolean holds) {
        return holds ? 1 : 0;
    }

    private static IllegalArgumentException refusal(String fault) {
        return new IllegalArgumentException(
                "the plural rule " + fault + "; have Poedit or msginit write the language's usual one");
    }
}
