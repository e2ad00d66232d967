package dev.kineo.expr.internal;

import dev.kineo.expr.AccessLevel;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Compiles one expression by precedence climbing. The limits keep both this and the result off the end of the stack. */
final class Parser {
    private static final int MAX_NESTING = 200;
    private static final int MAX_TERMS = 1000;
    private static final Pattern NAME = Pattern.compile("\\$?[" + Tokens.NAME_CHARACTER + "].*");
    private static final Map<String, String> SPELLINGS = Map.of(
            "<", "lt", "<=", "le", ">", "gt", ">=", "ge", "=", "==", "&&", "and", "||", "or", "!", "not", "eq", "==",
            "ne", "!=");

    private final Tokens tokens;
    private final Library library;
    private final NameResolver names;
    private final AccessLevel reach;
    private final Readings readings;
    private int nesting;
    private int terms;

    Parser(Tokens tokens, Library library, NameResolver names, AccessLevel reach, Readings readings) {
        this.readings = readings;
        this.tokens = tokens;
        this.library = library;
        this.names = names;
        this.reach = reach;
    }

    static Value number(Term term, int offset) {
        Value number = term.asNumber();
        if (number != null) {
            return number;
        }
        throw new ExpressionFault(
                offset,
                "these are words, where a number is needed; words can only be shown, or compared with other words");
    }

    Term expression() {
        int start = tokens.start();
        if (++nesting > MAX_NESTING) {
            throw new ExpressionFault(start, "the expression is nested over 200 deep; split it with a variable");
        }
        Term term = binary(1);
        if (tokens.accept("?")) {
            Term yes = expression();
            expect(":");
            term = MixedOperators.choice(number(term, start), yes, expression(), names, start);
        }
        nesting--;
        return term;
    }

    /** The fault of finding the next token where something else should be. */
    ExpressionFault unexpected(String wanted) {
        String token = tokens.peek();
        String found = token.isEmpty() ? "the expression ends" : Diagnostics.quote(token) + " stands";
        String cure = SPELLINGS.containsKey(token)
                ? "write " + SPELLINGS.get(token) + " instead"
                : switch (token) {
                    case "," -> "inside an expression, write decimals with a point";
                    case "'", "\"" -> "close the words with another " + token;
                    case "‘", "’", "“", "”", "«", "»" -> "put words in straight quotes, as in 'coin'";
                    default -> "add what is missing";
                };
        return new ExpressionFault(tokens.start(), "%s where %s should be; %s".formatted(found, wanted, cure));
    }

    private Term binary(int least) {
        int start = tokens.start();
        Term left = unary();
        for (Optional<Operator> next = Operator.of(tokens.peek());
                next.isPresent() && next.get().level >= least;
                next = Operator.of(tokens.peek())) {
            tokens.advance();
            int rightStart = tokens.start();
            Term right = binary(next.get().level + 1);
            Operator operator = next.get();
            Value equality = operator == Operator.EQUAL || operator == Operator.UNEQUAL
                    ? MixedOperators.equality(left, right, operator == Operator.EQUAL)
                    : null;
            left = new Term.Numeric(
                    equality != null ? equality : operator.join(number(left, start), number(right, rightStart)));
        }
        return left;
    }

    private Term unary() {
        int start = tokens.start();
        if (++terms > MAX_TERMS) {
            throw new ExpressionFault(start, "the expression has over 1,000 terms; split it with a variable");
        }
        if (tokens.accept("-")) {
            return new Term.Numeric(Constant.map(number(unary(), start), value -> -value));
        }
        if (tokens.accept("not")) {
            return new Term.Numeric(
                    Constant.map(number(unary(), start), value -> Operator.truth(!Decimals.isTrue(value))));
        }
        return tokens.accept("+") ? new Term.Numeric(number(unary(), start)) : primary();
    }

    private Term primary() {
        String token = tokens.peek();
        // Braces group too, since a parameter that holds an expression may be pasted into another.
        if (tokens.accept("(") || tokens.accept("{")) {
            Term inner = expression();
            expect(token.equals("(") ? ")" : "}");
            return inner;
        }
        if (tokens.isNumber()) {
            tokens.advance();
            return new Term.Numeric(new Constant(Double.parseDouble(token)));
        }
        if (tokens.isQuoted()) {
            tokens.advance();
            String quote = token.substring(0, 1);
            return new Term.Quoted(token.substring(1, token.length() - 1).replace(quote + quote, quote));
        }
        return readings.read(tokens, this::named);
    }

    /** A property, a call or a variable. */
    private Term named() {
        int start = tokens.start();
        String token = tokens.peek();
        if (token.startsWith("@")) {
            tokens.advance();
            return new Term.Numeric(property(token, start));
        }
        if (!NAME.matcher(token).matches() || Operator.of(token).isPresent()) {
            throw unexpected("a number or a name");
        }
        tokens.advance();
        if (tokens.accept("(")) {
            return call(token, start);
        }
        if (token.indexOf('.') >= 0) {
            return new Term.Numeric(reader(token, start));
        }
        if (!token.startsWith("$")) {
            names.reach(AccessLevel.VARIABLES);
        }
        VariableLookup variable = new VariableLookup(token, start, names);
        Term term = variable.term();
        if (tokens.accept("[")) {
            int indexStart = tokens.start();
            term = new Term.Numeric(variable.item(number(expression(), indexStart)));
            expect("]");
        }
        return term;
    }

    private Value reader(String name, int start) {
        Library.Signature reader = library.readers.get(name);
        if (reader == null) {
            throw unknown(
                    start,
                    "there is nothing called",
                    "function",
                    name,
                    library.readers.keySet(),
                    "to read an object's property, write @" + name);
        }
        require(reader.reach(), name, start);
        return number(readings.call(name, reader, new Arguments(name, List.of(), start, names, readings)), start);
    }

    private Value property(String token, int start) {
        int dot = token.lastIndexOf('.');
        if (dot <= 1) {
            throw new ExpressionFault(start, "@ needs an object and a property; write it as @hero.x");
        }
        String name = token.substring(dot + 1);
        Function<ObjectReference, Value> reader = library.properties.get(name);
        if (reader == null) {
            Set<String> known = library.properties.keySet();
            throw unknown(
                    start + dot + 1,
                    "an object has no property",
                    "property",
                    name,
                    known,
                    "use one of: " + String.join(", ", known));
        }
        require(AccessLevel.WORLD, token, start);
        ObjectReference object = names.object(token.substring(1, dot), start + 1);
        names.property(object, name, start);
        return reader.apply(object);
    }

    private Term call(String name, int start) {
        Library.Signature function = library.functions.get(name);
        if (function == null) {
            Set<String> known = library.functions.keySet();
            throw unknown(
                    start, "there is no function", "function", name, known, Diagnostics.choices(known, "remove it"));
        }
        require(function.reach(), name, start);
        List<Term> arguments = new ArrayList<>();
        if (!tokens.accept(")")) {
            do {
                arguments.add(expression());
            } while (tokens.accept(","));
            expect(")");
        }
        if (arguments.size() < function.least() || arguments.size() > function.most()) {
            throw new ExpressionFault(
                    start, "%s is given %s values; write it as %s".formatted(name, arguments.size(), function.usage()));
        }
        return readings.call(name, function, new Arguments(function.usage(), arguments, start, names, readings));
    }

    private void require(AccessLevel needed, String name, int start) {
        names.reach(needed);
        if (needed.compareTo(reach) > 0) {
            String why = reach == AccessLevel.VARIABLES
                    ? "this may read variables only, so that it need be worked out only when one changes"
                    : "this is worked out again and again, and must not draw random numbers";
            throw new ExpressionFault(
                    start, "%s cannot stand here: %s; set a variable to it, and read that".formatted(name, why));
        }
    }

    private void expect(String token) {
        if (!tokens.accept(token)) {
            throw unexpected("an operator or " + token);
        }
    }

    private ExpressionFault unknown(int start, String fault, String what, String name, Set<String> known, String cure) {
        return new ExpressionFault(
                start,
                fault + " " + Diagnostics.quote(name) + "; "
                        + names.provider(what, name).orElseGet(() -> new Diagnostics().suggest(name, known, cure)));
    }
}
