package dev.kineo.expr.internal;

import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;

/** The binary operators. One of a higher level binds tighter. What is constant is worked out at load. */
enum Operator {
    OR("or", 1),
    AND("and", 2),
    EQUAL("==", 3),
    UNEQUAL("!=", 3),
    LESS("lt", 3),
    AT_MOST("le", 3),
    GREATER("gt", 3),
    AT_LEAST("ge", 3),
    PLUS("+", 4),
    MINUS("-", 4),
    TIMES("*", 5),
    DIVIDED("/", 5),
    REMAINDER("%", 5);

    final String symbol;
    final int level;

    Operator(String symbol, int level) {
        this.symbol = symbol;
        this.level = level;
    }

    static Optional<Operator> of(String token) {
        return Stream.of(values())
                .filter(operator -> operator.symbol.equals(token))
                .findFirst();
    }

    static Value binary(Value left, Value right, DoubleBinaryOperator function) {
        return left instanceof Constant a && right instanceof Constant b
                ? new Constant(function.applyAsDouble(a.number(), b.number()))
                : (world, owner) -> function.applyAsDouble(left.get(world, owner), right.get(world, owner));
    }

    static double truth(boolean holds) {
        return holds ? 1 : 0;
    }

    Value join(Value left, Value right) {
        if (this != OR && this != AND) {
            return binary(left, right, this::apply);
        }
        // The right side is read only if it matters, so it may draw a random number or divide by what the left tests.
        boolean deciding = this == OR;
        return (world, owner) -> Decimals.isTrue(left.get(world, owner)) == deciding
                ? truth(deciding)
                : truth(Decimals.isTrue(right.get(world, owner)));
    }

    private double apply(double a, double b) {
        return switch (this) {
            case OR -> truth(Decimals.isTrue(a) || Decimals.isTrue(b));
            case AND -> truth(Decimals.isTrue(a) && Decimals.isTrue(b));
            case EQUAL -> truth(Decimals.same(a, b));
            case UNEQUAL -> truth(!Decimals.same(a, b));
            case LESS -> truth(a < b && !Decimals.same(a, b));
            case AT_MOST -> truth(a < b || Decimals.same(a, b));
            case GREATER -> truth(a > b && !Decimals.same(a, b));
            case AT_LEAST -> truth(a > b || Decimals.same(a, b));
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> a * b;
            case DIVIDED -> a / b;
            case REMAINDER -> remainder(a, b);
        };
    }

    /** It takes the sign of the divisor. One that counts as equal to the divisor is 0. */
    private static double remainder(double a, double b) {
        double rest = a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b;
        return Decimals.same(rest, b) ? 0 : rest;
    }
}
