package dev.kineo.expr.internal;

import dev.kineo.expr.Call;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** The bodies of the built-in functions. One that has no answer gives NaN, which the expression then refuses. */
public final class Functions {
    private static final int WIDEST_PAD = 100;
    private static final int SHUFFLE_ROUNDS = 96;
    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private Functions() {}

    public static Value apply(Call call, DoubleUnaryOperator function) {
        return Constant.map(call.number(0), function);
    }

    public static Value reduce(Call call, DoubleBinaryOperator function) {
        Value result = call.number(0);
        for (int i = 1; i < call.size(); i++) {
            result = Operator.binary(result, call.number(i), function);
        }
        return result;
    }

    /** The name of a control, which a call has as its first argument. */
    public static String control(Call call) {
        Arguments arguments = (Arguments) call;
        String name = call.quoted(0)
                .orElseThrow(() -> new ExpressionFault(
                        arguments.offset(),
                        arguments.usage() + " takes the name of a control; put it in quotes, as in 'jump'"));
        arguments.names().control(name, arguments.offset());
        return name;
    }

    /** Halves go up. */
    public static double round(double number) {
        double below = Math.floor(number);
        return number - below > 0.5 || Decimals.same(number - below, 0.5) ? below + 1 : below;
    }

    public static double floor(double number) {
        return Math.floor(Decimals.snap(number));
    }

    public static Value random(Call call) {
        Value bound = call.number(0);
        return (world, owner) -> {
            double below = Math.ceil(Decimals.snap(bound.get(world, owner)));
            return below >= 1 ? Math.floor(below * RandomSource.of(world).next()) : Double.NaN;
        };
    }

    public static Value shuffle(Call call) {
        Value item = call.number(0);
        Value count = call.number(1);
        Value key = call.number(2);
        return (world, owner) -> shuffle(
                Decimals.snap(item.get(world, owner)),
                Decimals.snap(count.get(world, owner)),
                Decimals.snap(key.get(world, owner)));
    }

    /** How many items of a list count as equal to a number. */
    public static Value count(Call call) {
        VariableLookup.Finder list = ((Arguments) call).list(0);
        Value sought = call.number(1);
        return (world, owner) -> {
            double number = sought.get(world, owner);
            int count = 0;
            for (double item : list.find(world, owner).items()) {
                count += Decimals.same(item, number) ? 1 : 0;
            }
            return count;
        };
    }

    /** The index of the first such item, or -1. */
    public static Value find(Call call) {
        VariableLookup.Finder list = ((Arguments) call).list(0);
        Value sought = call.number(1);
        return (world, owner) -> {
            double number = sought.get(world, owner);
            double[] items = list.find(world, owner).items();
            for (int i = 0; i < items.length; i++) {
                if (Decimals.same(items[i], number)) {
                    return i;
                }
            }
            return -1;
        };
    }

    /** Leading zeros, up to a number of digits before the point. */
    public static Words pad(Call call) {
        Value number = ((Arguments) call).finite(0);
        Value digits = ((Arguments) call).finite(1);
        return (world, entity, out) -> {
            int start = out.length();
            Decimals.append(out, number.get(world, entity));
            start += out.charAt(start) == '-' ? 1 : 0;
            int point = out.indexOf(".", start);
            int wanted = (int) Math.min(WIDEST_PAD, Decimals.snap(digits.get(world, entity)));
            for (int have = (point < 0 ? out.length() : point) - start; have < wanted; have++) {
                out.insert(start, '0');
            }
        };
    }

    /**
     * The swap-or-not shuffle of Hoang, Morris and Rogaway, which finds one item without making the whole order. Games
     * and saves depend on its results, so it must never change.
     */
    static double shuffle(double item, double count, double key) {
        if (!(item >= 0 && item < Math.floor(count) && count <= Integer.MAX_VALUE && Double.isFinite(key))) {
            return Double.NaN;
        }
        long size = (long) count;
        long place = (long) item;
        long seed = mix(Double.doubleToLongBits(key + 0.0));
        for (int round = 1; round <= SHUFFLE_ROUNDS; round++) {
            long roundKey = mix(seed + round * GOLDEN);
            long partner = Math.floorMod(Math.floorMod(roundKey, size) - place, size);
            if (mix(roundKey + Math.max(place, partner) * GOLDEN) < 0) {
                place = partner;
            }
        }
        return (double) place;
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long seed) {
        long z = (seed ^ (seed >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
