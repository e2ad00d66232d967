package dev.kineo.expr.internal;

import dev.kineo.expr.AccessLevel;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles expressions. What is wrong as written is an {@link ExpressionFault}; a result that is not finite is an
 * {@link ArithmeticException} during play, whose message begins with the file and line.
 */
public record Expressions(Library library, NameResolver names, AccessLevel reach, Readings readings) {
    private static final String NOT_FINITE =
            "the expression gives %s, which is not a finite number; look for a division"
                    + " by 0, or a function given a number out of its range";

    /** For what no translation touches. */
    public Expressions(Library library, NameResolver names, AccessLevel reach) {
        this(library, names, reach, Readings.plain());
    }

    /** A whole text as one number, with or without braces round it. */
    public Value number(String text) {
        Tokens tokens = new Tokens(text, 0);
        Parser parser = new Parser(tokens, library, names, reach, readings);
        Term term = parser.expression();
        if (!tokens.peek().isEmpty()) {
            throw parser.unexpected("an operator or the end");
        }
        return finite(Parser.number(term, 0), names, 0);
    }

    /** Text with expressions in braces, as the pieces that it is made of. Two braces in a row stand for one. */
    public List<Term> pieces(String text) {
        List<Term> pieces = new ArrayList<>();
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if ((c == '{' || c == '}') && at < text.length() && text.charAt(at) == c) {
                plain.append(c);
                at++;
            } else if (c == '{') {
                flush(plain, pieces);
                Tokens tokens = new Tokens(text, at);
                Parser parser = new Parser(tokens, library, names, reach, readings);
                Term term = parser.expression();
                if (!tokens.peek().equals("}")) {
                    throw parser.unexpected("an operator or }");
                }
                pieces.add(finite(term, names, at));
                at = tokens.start() + 1;
            } else {
                plain.append(c);
            }
        }
        flush(plain, pieces);
        return pieces;
    }

    /** The pieces one after another. Writing them allocates nothing while their numbers are whole. */
    public static Words words(List<Term> pieces) {
        Words[] all = pieces.stream().map(Term::words).toArray(Words[]::new);
        return all.length == 1
                ? all[0]
                : (world, entity, out) -> {
                    for (Words piece : all) {
                        piece.write(world, entity, out);
                    }
                };
    }

    static Words shown(Term term, NameResolver names, int offset) {
        return finite(term, names, offset).words();
    }

    private static Term finite(Term term, NameResolver names, int offset) {
        if (term instanceof Term.Either either && either.variable() == null) {
            return new Term.Either(
                    finite(either.number(), names, offset), either.shown(), either.isText(), either.uses(), null);
        }
        return term instanceof Term.Numeric number ? new Term.Numeric(finite(number.value(), names, offset)) : term;
    }

    static Value finite(Value value, NameResolver names, int offset) {
        if (value instanceof Constant known) {
            if (!Double.isFinite(known.number())) {
                throw new ExpressionFault(offset, NOT_FINITE.formatted(known.number()));
            }
            return value;
        }
        String place = names.place(offset);
        return (world, owner) -> {
            double number = value.get(world, owner);
            if (!Double.isFinite(number)) {
                throw new ArithmeticException(place + ": error: " + NOT_FINITE.formatted(number));
            }
            return number;
        };
    }

    private static void flush(StringBuilder plain, List<Term> pieces) {
        if (!plain.isEmpty()) {
            pieces.add(new Term.Quoted(plain.toString()));
            plain.setLength(0);
        }
    }
}
