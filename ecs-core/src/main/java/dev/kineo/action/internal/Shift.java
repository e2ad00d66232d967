package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.action.Leaf;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Constant;
import dev.kineo.time.internal.Micros;
import dev.kineo.time.internal.Require;
import java.util.List;
import java.util.stream.Stream;

/**
 * A leaf that takes properties in a straight line to their goals: move, rotate, scale, skew, resize, fade and tint, and
 * a timer's motions. Its numbers are the start values, the targets, and the speed or duration if that is read late.
 */
public final class Shift extends Leaf {
    private final List<Goal> goals;
    private final Goal.Way[] ways;
    private final Pace pace;
    private final Value paceValue;
    private final Kind kind;
    private final boolean constant;

    // What a lane needs to start it, in fields: each further object is a cache miss at each start.
    private final Goal.Way firstWay;
    private final Goal.Way secondWay;
    private final double firstValue;
    private final double secondValue;

    private Shift(String name, double seconds, Pace pace, Value paceValue, List<Goal> goals) {
        super(
                name,
                seconds,
                goals.stream().map(Goal::property).toList(),
                Stream.concat(
                                goals.stream().map(Goal::value),
                                pace == Pace.FIXED ? Stream.empty() : Stream.of(paceValue))
                        .toList());
        this.goals = List.copyOf(goals);
        this.pace = pace;
        this.paceValue = paceValue;
        ways = goals.stream().map(Goal::way).toArray(Goal.Way[]::new);
        constant = pace == Pace.FIXED && goals.stream().allMatch(Goal::isConstant);
        kind = Kind.of(goals.stream().map(Goal::property).toList());
        Goal first = goalFor(
                kind == Kind.POSITION || kind == Kind.OTHER
                        ? Property.X
                        : goals.get(0).property());
        Goal second = goalFor(kind == Kind.POSITION ? Property.Y : Property.SCALE_Y);
        firstWay = first.way();
        secondWay = second.way();
        firstValue = first.constant();
        secondValue = second.constant();
    }

    public static Shift of(String name, double seconds, Goal... goals) {
        return lasting(name, Value.of(Require.notNegative("duration of " + name, seconds)), List.of(goals));
    }

    /** For so many seconds. A duration that is read late is rounded to the microsecond. */
    public static Shift lasting(String name, Value seconds, List<Goal> goals) {
        return seconds instanceof Constant fixed
                ? new Shift(name, fixed.number(), Pace.FIXED, seconds, goals)
                : new Shift(name, UNKNOWN, Pace.DURATION, seconds, goals);
    }

    /** At so much a second, whatever the sign: along the straight line for a move, else on the goal with further to go. */
    public static Shift atSpeed(String name, Value perSecond, List<Goal> goals) {
        Shift shift = new Shift(name, UNKNOWN, Pace.SPEED, perSecond, goals);
        if (perSecond instanceof Constant speed
                && goals.stream().allMatch(goal -> goal.way() == Goal.Way.BY && goal.isConstant())) {
            double[] numbers = new double[2 * goals.size() + 1];
            for (int i = 0; i < goals.size(); i++) {
                numbers[goals.size() + i] = goals.get(i).constant();
            }
            numbers[2 * goals.size()] = speed.number();
            return lasting(name, Value.of(Micros.wholeSeconds(shift.seconds(numbers))), goals);
        }
        return shift;
    }

    /** The value at an eased progress: exactly the target at 1. */
    public static double between(double from, double to, double eased) {
        return eased == 1 ? to : from + (to - from) * eased;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether all but the start values is known in advance. */
    public boolean isConstant() {
        return constant;
    }

    /** For a constant shift of a kind that has a lane: the target of x, or of its only property. */
    public double firstTarget(double from) {
        return firstWay.target(from, firstValue);
    }

    /** The same for y. */
    public double secondTarget(double from) {
        return secondWay.target(from, secondValue);
    }

    @Override
    public Action reverse() {
        return switch (name()) {
            case "fadeIn" -> Actions.fadeOut(duration());
            case "fadeOut" -> Actions.fadeIn(duration());
            default ->
                new Shift(
                        name(),
                        duration(),
                        pace,
                        paceValue,
                        goals.stream().map(goal -> goal.mirror(name())).toList());
        };
    }

    @Override
    protected void prepare(double[] numbers) {
        for (int i = 0; i < ways.length; i++) {
            numbers[ways.length + i] = ways[i].target(numbers[i], numbers[ways.length + i]);
        }
    }

    @Override
    protected double seconds(double[] numbers) {
        double given = numbers[2 * ways.length];
        if (pace == Pace.DURATION) {
            return given;
        }
        double distance = 0;
        for (int i = 0; i < ways.length; i++) {
            double way = Math.abs(numbers[ways.length + i] - numbers[i]);
            distance = kind == Kind.POSITION ? Math.hypot(distance, way) : Math.max(distance, way);
        }
        if (given == 0 && distance > 0) {
            throw new IllegalArgumentException(name() + " has a speed of 0, so it would never arrive; give it a speed");
        }
        return distance == 0 ? 0 : distance / Math.abs(given);
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        return between(numbers[property], numbers[ways.length + property], progress);
    }

    @Override
    protected boolean aims(int property) {
        return ways[property] == Goal.Way.TO || ways[property] == Goal.Way.SHORTEST_TURN;
    }

    private Goal goalFor(Property property) {
        return goals.stream()
                .filter(goal -> goal.property() == property)
                .findFirst()
                .orElseGet(() -> Goal.by(property, 0));
    }

    private enum Pace {
        FIXED,
        DURATION,
        SPEED
    }

    /** Which properties it changes, where there is a fast loop for those. */
    public enum Kind {
        POSITION,
        ROTATION,
        SCALE,
        ALPHA,
        OTHER;

        public boolean stacks() {
            return this == POSITION || this == ROTATION;
        }

        static Kind of(List<Property> properties) {
            if (!properties.isEmpty() && List.of(Property.X, Property.Y).containsAll(properties)) {
                return POSITION;
            }
            if (properties.equals(List.of(Property.SCALE_X, Property.SCALE_Y))) {
                return SCALE;
            }
            if (properties.equals(List.of(Property.ROTATION))) {
                return ROTATION;
            }
            return properties.equals(List.of(Property.ALPHA)) ? ALPHA : OTHER;
        }
    }
}
