package dev.kineo.action;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.internal.ease.Curves;
import dev.kineo.action.internal.run.EaseProfile;
import dev.kineo.internal.util.Require;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An easing: how progress is bent. Every one takes 0 to exactly 0 and 1 to exactly 1, and holds those beyond. */
@CheckReturnValue
public final class Ease {
    /** No bend. */
    public static final Ease LINEAR = new Ease(0, "linear");

    /** A quarter of a sine wave, at the start. */
    public static final Ease SINE_IN = new Ease(1, "sineIn");

    /** A quarter of a sine wave, at the end. */
    public static final Ease SINE_OUT = new Ease(2, "sineOut");

    /** A quarter of a sine wave, at both ends. */
    public static final Ease SINE_IN_OUT = new Ease(3, "sineInOut");

    /** The square, at the start. */
    public static final Ease QUAD_IN = new Ease(4, "quadIn");

    /** The square, at the end. */
    public static final Ease QUAD_OUT = new Ease(5, "quadOut");

    /** The square, at both ends. */
    public static final Ease QUAD_IN_OUT = new Ease(6, "quadInOut");

    /** The cube, at the start. */
    public static final Ease CUBIC_IN = new Ease(7, "cubicIn");

    /** The cube, at the end. */
    public static final Ease CUBIC_OUT = new Ease(8, "cubicOut");

    /** The cube, at both ends. */
    public static final Ease CUBIC_IN_OUT = new Ease(9, "cubicInOut");

    /** The fourth power, at the start. */
    public static final Ease QUART_IN = new Ease(10, "quartIn");

    /** The fourth power, at the end. */
    public static final Ease QUART_OUT = new Ease(11, "quartOut");

    /** The fourth power, at both ends. */
    public static final Ease QUART_IN_OUT = new Ease(12, "quartInOut");

    /** The fifth power, at the start. */
    public static final Ease QUINT_IN = new Ease(13, "quintIn");

    /** The fifth power, at the end. */
    public static final Ease QUINT_OUT = new Ease(14, "quintOut");

    /** The fifth power, at both ends. */
    public static final Ease QUINT_IN_OUT = new Ease(15, "quintInOut");

    /** An exponential curve, at the start. */
    public static final Ease EXPO_IN = new Ease(16, "expoIn");

    /** An exponential curve, at the end. */
    public static final Ease EXPO_OUT = new Ease(17, "expoOut");

    /** An exponential curve, at both ends. */
    public static final Ease EXPO_IN_OUT = new Ease(18, "expoInOut");

    /** A quarter of a circle, at the start. */
    public static final Ease CIRC_IN = new Ease(19, "circIn");

    /** A quarter of a circle, at the end. */
    public static final Ease CIRC_OUT = new Ease(20, "circOut");

    /** A quarter of a circle, at both ends. */
    public static final Ease CIRC_IN_OUT = new Ease(21, "circInOut");

    /** An overshoot, at the start. */
    public static final Ease BACK_IN = new Ease(22, "backIn");

    /** An overshoot, at the end. */
    public static final Ease BACK_OUT = new Ease(23, "backOut");

    /** An overshoot, at both ends. */
    public static final Ease BACK_IN_OUT = new Ease(24, "backInOut");

    /** A spring, at the start. */
    public static final Ease ELASTIC_IN = new Ease(25, "elasticIn");

    /** A spring, at the end. */
    public static final Ease ELASTIC_OUT = new Ease(26, "elasticOut");

    /** A spring, at both ends. */
    public static final Ease ELASTIC_IN_OUT = new Ease(27, "elasticInOut");

    /** A bounce, at the start. */
    public static final Ease BOUNCE_IN = new Ease(28, "bounceIn");

    /** A bounce, at the end. */
    public static final Ease BOUNCE_OUT = new Ease(29, "bounceOut");

    /** A bounce, at both ends. */
    public static final Ease BOUNCE_IN_OUT = new Ease(30, "bounceInOut");

    /** All of the above, in that order. */
    public static final List<Ease> NAMED = List.of(
            LINEAR,
            SINE_IN,
            SINE_OUT,
            SINE_IN_OUT,
            QUAD_IN,
            QUAD_OUT,
            QUAD_IN_OUT,
            CUBIC_IN,
            CUBIC_OUT,
            CUBIC_IN_OUT,
            QUART_IN,
            QUART_OUT,
            QUART_IN_OUT,
            QUINT_IN,
            QUINT_OUT,
            QUINT_IN_OUT,
            EXPO_IN,
            EXPO_OUT,
            EXPO_IN_OUT,
            CIRC_IN,
            CIRC_OUT,
            CIRC_IN_OUT,
            BACK_IN,
            BACK_OUT,
            BACK_IN_OUT,
            ELASTIC_IN,
            ELASTIC_OUT,
            ELASTIC_IN_OUT,
            BOUNCE_IN,
            BOUNCE_OUT,
            BOUNCE_IN_OUT);

    private static final int UNNAMED = -1;
    private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\((.*)\\)");

    /** One number with a decimal comma, unless it could be thousands. No easing takes two numbers. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?![1-9]\\d{0,2},\\d{3}$)\\d+,\\d+");

    /** Its place in {@link #NAMED}, or -1. */
    final int index;

    /** What it is the mirror of, if that is not among the named ones. */
    final @Nullable Ease mirrorOf;

    private final String name;
    private final DoubleUnaryOperator curve;

    /** Worked out when a group first needs it. Threads may race for it, since it never changes. */
    private @Nullable EaseProfile profile;

    private Ease(int index, String name) {
        this(index, name, t -> Curves.at(index, t));
    }

    private Ease(int index, String name, DoubleUnaryOperator curve) {
        this(index, name, curve, null);
    }

    private Ease(int index, String name, DoubleUnaryOperator curve, @Nullable Ease mirrorOf) {
        this.index = index;
        this.name = name;
        this.curve = curve;
        this.mirrorOf = mirrorOf;
    }

    /** Any function of progress. It is asked only between 0 and 1, and must give the same answer each time. */
    public static Ease curve(DoubleUnaryOperator function) {
        Objects.requireNonNull(function, "function");
        return new Ease(UNNAMED, "curve", t -> Require.finite("the result of an easing", function.applyAsDouble(t)));
    }

    /** A spring at the start, whose period is this share of the duration. */
    public static Ease elasticIn(double period) {
        return called("elasticIn", Curves.elastic(period), period);
    }

    /** A spring at the end, whose period is this share of the duration. */
    public static Ease elasticOut(double period) {
        return called("elasticOut", Curves.mirror(Curves.elastic(period)), period);
    }

    /** A spring at both ends, whose period is this share of half the duration. */
    public static Ease elasticInOut(double period) {
        return called("elasticInOut", Curves.inOut(Curves.elastic(period)), period);
    }

    /** Progress to the power of the rate. */
    public static Ease rateIn(double rate) {
        return called("rateIn", Curves.power(Require.positive("rate", rate)), rate);
    }

    /** Progress to the power of 1 / rate. */
    public static Ease rateOut(double rate) {
        return called("rateOut", Curves.power(1 / Require.positive("rate", rate)), rate);
    }

    /** {@link #rateIn} in the first half, and its mirror in the second. */
    public static Ease rateInOut(double rate) {
        return called("rateInOut", Curves.inOut(Curves.power(Require.positive("rate", rate))), rate);
    }

    /** The curve of CSS through two control points, whose x is from 0 to 1. */
    public static Ease cubicBezier(double x1, double y1, double x2, double y2) {
        if (!(x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1)) {
            throw new IllegalArgumentException("x1 and x2 must be from 0 to 1, but are " + x1 + " and " + x2);
        }
        return called(
                "cubicBezier",
                Curves.cubicBezier(x1, Require.finite("y1", y1), x2, Require.finite("y2", y2)),
                x1,
                y1,
                x2,
                y2);
    }

    /** So many equal jumps, each at the end of its step. */
    public static Ease steps(int count) {
        return called("steps", Curves.steps(Require.atLeast("count", 1, count)), count);
    }

    /** An easing as XML writes it: {@code quadOut}, {@code steps(4)}. Empty if no easing has that name and form. */
    public static Optional<Ease> parse(String text) {
        Matcher call = CALL.matcher(text.strip());
        if (!call.matches()) {
            return NAMED.stream().filter(ease -> ease.name.equals(text.strip())).findFirst();
        }
        String arguments = call.group(2).strip();
        double[] numbers;
        try {
            numbers = Arrays.stream(
                            (DECIMAL_COMMA.matcher(arguments).matches() ? arguments.replace(',', '.') : arguments)
                                    .split(",", -1))
                    .mapToDouble(n -> new BigDecimal(n.strip()).doubleValue())
                    .toArray();
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
        double first = numbers[0];
        return Optional.ofNullable(
                switch (call.group(1) + "/" + numbers.length) {
                    case "elasticIn/1" -> elasticIn(first);
                    case "elasticOut/1" -> elasticOut(first);
                    case "elasticInOut/1" -> elasticInOut(first);
                    case "rateIn/1" -> rateIn(first);
                    case "rateOut/1" -> rateOut(first);
                    case "rateInOut/1" -> rateInOut(first);
                    case "steps/1" -> first == (int) first ? steps((int) first) : null;
                    case "cubicBezier/4" -> cubicBezier(first, numbers[1], numbers[2], numbers[3]);
                    default -> null;
                });
    }

    /** The bent progress. It may be outside 0..1 on the way. */
    public double at(double progress) {
        return progress <= 0 ? 0 : progress >= 1 ? 1 : curve.applyAsDouble(progress);
    }

    /** The easing that runs this one backwards: {@code 1 - at(1 - t)}. */
    public Ease mirror() {
        if (index == UNNAMED) {
            return mirrorOf != null ? mirrorOf : new Ease(UNNAMED, "mirror of " + name, Curves.mirror(this::at), this);
        }
        // After LINEAR, each family is In, Out, InOut.
        return index % 3 == 0 ? this : NAMED.get(index % 3 == 1 ? index + 1 : index - 1);
    }

    /** As XML writes it. */
    @Override
    public String toString() {
        return name;
    }

    EaseProfile profile() {
        EaseProfile known = profile;
        if (known == null) {
            known = new EaseProfile(this);
            profile = known;
        }
        return known;
    }

    private static Ease called(String name, DoubleUnaryOperator curve, double... arguments) {
        String text = Arrays.stream(arguments)
                .mapToObj(number ->
                        BigDecimal.valueOf(number).stripTrailingZeros().toPlainString())
                .collect(Collectors.joining(",", name + "(", ")"));
        return new Ease(UNNAMED, text, curve);
    }
}
