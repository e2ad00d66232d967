package dev.kineo.expr.internal;

import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import org.jspecify.annotations.Nullable;

/** The operators that take words as well as numbers: {@code ==}, {@code !=} and {@code ? :}. */
final class MixedOperators {
    private static final Value YES = new Constant(1);
    private static final Value NO = new Constant(0);

    private MixedOperators() {}

    /** Null if both sides are numbers, or one is a number and so the other must be. */
    static @Nullable Value equality(Term left, Term right, boolean wanted) {
        if (left instanceof Term.Numeric || right instanceof Term.Numeric) {
            return null;
        }
        Words first = left.words();
        Words second = right.words();
        Value asWords =
                (world, owner) -> Operator.truth(first.read(world, owner).equals(second.read(world, owner)) == wanted);
        if (left instanceof Term.Either a && right instanceof Term.Either b) {
            Value asNumbers = (wanted ? Operator.EQUAL : Operator.UNEQUAL).join(a.number(), b.number());
            return (world, owner) -> (a.isText().get(world, owner) + b.isText().get(world, owner) > 0
                            ? asWords
                            : asNumbers)
                    .get(world, owner);
        }
        use(left, VariableUse.TEXT);
        use(right, VariableUse.TEXT);
        return asWords;
    }

    static Term choice(Value test, Term yes, Term no, NameResolver names, int offset) {
        if (test instanceof Constant known) {
            return Decimals.isTrue(known.number()) ? yes : no;
        }
        Value first = numberOf(yes);
        Value second = numberOf(no);
        if (yes instanceof Term.Numeric a && no instanceof Term.Numeric b) {
            return new Term.Numeric(pick(test, a.value(), b.value()));
        }
        Words a = Expressions.shown(yes, names, offset);
        Words b = Expressions.shown(no, names, offset);
        Words words =
                (world, entity, out) -> (Decimals.isTrue(test.get(world, entity)) ? a : b).write(world, entity, out);
        if (first == null || second == null) {
            return new Term.Verbal(words);
        }
        // The test may draw a random number, so it is read for the type only where that can differ.
        Value mayBeText = Operator.binary(isText(yes), isText(no), Math::max);
        return new Term.Either(
                pick(test, first, second),
                words,
                mayBeText,
                use -> {
                    use(yes, use);
                    use(no, use);
                },
                null);
    }

    private static Value pick(Value test, Value yes, Value no) {
        return (world, owner) -> (Decimals.isTrue(test.get(world, owner)) ? yes : no).get(world, owner);
    }

    private static @Nullable Value numberOf(Term term) {
        return term instanceof Term.Either either ? either.number() : term.asNumber();
    }

    private static Value isText(Term term) {
        return term instanceof Term.Either either ? either.isText() : term instanceof Term.Numeric ? NO : YES;
    }

    private static void use(Term term, VariableUse use) {
        if (term instanceof Term.Either either) {
            either.uses().accept(use);
        }
    }
}
