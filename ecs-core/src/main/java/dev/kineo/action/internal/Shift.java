package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.internal.util.Micros;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.Recipe;
import java.util.List;

/**
 * A leaf that takes properties in a straight line to their goals: move, rotate, scale, skew, resize, fade and tint, and
 * a timer's motions. Its numbers are the start values, the targets, and the speed or duration if that is read late.
 */
public final class Shift extends BuiltInLeaf implements Recipe.Source {
    private final List<Goal> goals;
    private final Pace pace;
    private final Value paceValue;

    private Shift(String name, double seconds, Pace pace, Value paceValue, List<Goal> goals) {
        super(name, seconds, channelsOf(goals), argumentsOf(goals, pace, paceValue));
        this.goals = List.copyOf(goals);
        this.pace = pace;
        this.paceValue = paceValue;
    }

    public static Shift of(String name, double seconds, Goal... goals) {
        return lasting(name, new Constant(duration(name, seconds)), List.of(goals));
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

    @Override
    public int form() {
        return channels().straightForm();
    }

    public Goal goal(int channel) {
        return goals.get(channel);
    }

    /** Whether its duration is known in advance. */
    public boolean hasFixedDuration() {
        return pace == Pace.FIXED;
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
    public void prepare(double[] numbers) {
        int count = goals.size();
        for (int i = 0; i < count; i++) {
            numbers[count + i] = goals.get(i).way().target(numbers[i], numbers[count + i]);
        }
    }

    @Override
    public double seconds(double[] numbers) {
        int count = goals.size();
        double given = numbers[2 * count];
        if (pace == Pace.DURATION) {
            return given;
        }
        double distance = 0;
        for (int i = 0; i < count; i++) {
            double way = Math.abs(numbers[count + i] - numbers[i]);
            distance = form() == Form.MOVE ? StrictMath.hypot(distance, way) : Math.max(distance, way);
        }
        if (given == 0 && distance > 0) {
            throw new IllegalArgumentException(name() + " has a speed of 0, so it would never arrive; give it a speed");
        }
        return distance == 0 ? 0 : distance / Math.abs(given);
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        return between(numbers[at + channel], numbers[at + channels().count() + channel], progress);
    }

    @Override
    public void rebase(int channel, double from, double[] numbers, int at) {
        numbers[at + channels().count() + channel] += from - numbers[at + channel];
        numbers[at + channel] = from;
    }

    @Override
    public boolean aims(int channel) {
        return goals.get(channel).way() == Goal.Way.TO || goals.get(channel).way() == Goal.Way.SHORTEST_TURN;
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(name(), pace, paceValue, goals);
    }

    private static Channels channelsOf(List<Goal> goals) {
        Property[] properties = new Property[goals.size()];
        for (int i = 0; i < properties.length; i++) {
            properties[i] = goals.get(i).property();
        }
        return Channels.of(properties);
    }

    private static Value[] argumentsOf(List<Goal> goals, Pace pace, Value paceValue) {
        Value[] arguments = new Value[goals.size() + (pace == Pace.FIXED ? 0 : 1)];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = i < goals.size() ? goals.get(i).value() : paceValue;
        }
        return arguments;
    }

    enum Pace {
        FIXED,
        DURATION,
        SPEED
    }

    record Saved(String name, Pace pace, Value value, List<Goal> goals) implements Recipe<Action> {
        @Override
        public Action make() {
            return pace == Pace.SPEED ? atSpeed(name, value, goals) : lasting(name, value, goals);
        }
    }
}
