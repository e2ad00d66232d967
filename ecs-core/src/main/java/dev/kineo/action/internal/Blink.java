package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Recipe;

/** Hidden in the first half of each slice and shown in the second; the earlier visibility returns at the end. */
public final class Blink extends BuiltInLeaf implements Recipe.Source {
    private static final Channels VISIBILITY = Channels.of(Property.VISIBLE);

    public Blink(double seconds, Value times) {
        super("blink", duration("blink", seconds), VISIBILITY, times);
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        if (progress >= 1 || numbers[at + 1] <= 0) {
            return numbers[at];
        }
        return (double) ((long) (Math.max(0, progress) * numbers[at + 1] * 2 + 1e-9) & 1);
    }

    @Override
    public boolean reverts() {
        return true;
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(duration(), arguments()[0]);
    }

    record Saved(double seconds, Value times) implements Recipe<Action> {
        @Override
        public Action make() {
            return new Blink(seconds, times);
        }
    }
}
