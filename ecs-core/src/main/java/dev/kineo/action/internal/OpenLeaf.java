package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;

/** A leaf with no deadline. It hands its row to an owner, and lasts until that calls {@link ActionStopper#wake}. */
public abstract class OpenLeaf extends BuiltInLeaf {
    protected OpenLeaf(String name) {
        super(name, UNKNOWN, Channels.NONE);
    }

    /** The error for a group that needs its child's duration in advance. */
    public static IllegalArgumentException refusal(String group, Action child) {
        return new IllegalArgumentException(
                "%s cannot take %s, whose duration is not known in advance; put that before or after it"
                        .formatted(group, child));
    }

    /** Whether there is nothing to wait for. It is asked as the leaf is reached. */
    public abstract boolean isOver(World world, int owner);

    /** It has started, or has been restored. No game code may run here. */
    public abstract void open(World world, int owner, int row);

    /** It has started, and was not restored. Game code may run here. */
    public void begin(World world, int row) {}

    /** It ends while it is open: at a deadline that it was given, or as its run is finished. Game code may run here. */
    public void finish(World world, int row) {}

    /** If not, finishing its run goes no further than to it. */
    public boolean canBeSkipped() {
        return true;
    }

    /** Whether it starts as usual in a run that is being finished, and ends there at its deadline or, with none, last. */
    public boolean keepsTime() {
        return false;
    }

    /** Its run's time goes at another speed. No game code may run here. */
    public void retimed(World world, int row) {}

    /** It is passed over, since its run is being finished. Game code may run here. */
    public void skip(World world, int run, int entity, int owner) {}

    /** How many microseconds of its own time it is likely still to take; NaN if it cannot tell. */
    public double timeLeft(World world, int row) {
        return Double.NaN;
    }

    /** What a save keeps of it while it is open. */
    public double[] numbers(World world, int row) {
        return new double[0];
    }

    /** Takes those back, once it has been opened. */
    public void restore(World world, int row, double[] numbers) {}

    /** It has been woken or stopped. No game code may run here. */
    public abstract void close(World world, int row);

    @Override
    public final int form() {
        return Form.NONE;
    }

    @Override
    public final Action reverse() {
        throw refusal("reverse", this);
    }
}
