package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Leaf;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.time.internal.Require;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows frames for an equal time each: over a duration, as {@code animate} does, or at a rate, as {@code draw} does. */
public final class Animate extends Leaf {
    private static final int ROW = 2;
    private static final int FIRST = 3;
    private static final int LAST = 4;
    private static final int RATE = 5;

    private final Frames frames;
    private final Mode mode;
    private final boolean backwards;

    private Animate(String name, double seconds, Frames frames, Value rate, Mode mode, boolean backwards) {
        super(
                name,
                seconds,
                List.of(Property.COLUMN, Property.ROW),
                List.of(frames.row(), frames.first(), Objects.requireNonNullElse(frames.last(), Value.of(0)), rate));
        this.frames = frames;
        this.mode = mode;
        this.backwards = backwards;
    }

    public static Animate over(double seconds, Frames frames, boolean restore) {
        Require.notNegative("duration of animate", seconds);
        return new Animate("animate", seconds, frames, Value.of(0), restore ? Mode.RESTORE : Mode.STAY, false);
    }

    /** Once, at so many frames a second. */
    public static Animate once(Frames frames, Value fps) {
        return new Animate("draw", UNKNOWN, frames, fps, Mode.STAY, false);
    }

    /** For good, at so many frames a second; a single frame is shown and no more. */
    public static Animate looping(Frames frames, Value fps) {
        return new Animate("draw", UNKNOWN, frames, fps, Mode.LOOP, false);
    }

    /** Whether it gives way to a later leaf, and shows again when that ends. */
    public boolean loops() {
        return mode == Mode.LOOP;
    }

    /** The picture that goes with an un-eased progress, given the one that it found. */
    public @Nullable Picture pictureAt(double progress, @Nullable Picture earlier) {
        boolean asFound = progress == Double.NEGATIVE_INFINITY || (mode == Mode.RESTORE && progress >= 1);
        return asFound || frames.picture() == null ? earlier : frames.picture();
    }

    /** Refuses frames that the picture does not have. */
    public void check(double[] numbers, @Nullable Picture shown) {
        Picture picture = frames.picture() == null ? shown : frames.picture();
        if (picture != null) {
            Frames.check(name(), picture, (int) numbers[FIRST], (int) numbers[ROW]);
            Frames.check(name(), picture, (int) numbers[LAST], (int) numbers[ROW]);
        }
    }

    @Override
    public Action reverse() {
        return new Animate(name(), duration(), frames, Value.of(0), mode, !backwards);
    }

    @Override
    protected void prepare(double[] numbers) {
        double first = Math.floor(numbers[FIRST]);
        double last = frames.last() == null ? first : Math.floor(numbers[LAST]);
        numbers[ROW] = Math.floor(numbers[ROW]);
        numbers[FIRST] = backwards ? last : first;
        numbers[LAST] = backwards ? first : last;
    }

    @Override
    protected double seconds(double[] numbers) {
        double fps = Require.positive("fps", numbers[RATE]);
        return !loops() ? count(numbers) / fps : count(numbers) == 1 ? 0 : ENDLESS;
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        if (mode == Mode.RESTORE && progress >= 1) {
            return numbers[property];
        }
        if (property == 1) {
            return numbers[ROW];
        }
        double count = count(numbers);
        // The nudge keeps a frame that is due exactly now from being lost to rounding.
        double step = Math.floor(progress * (loops() ? numbers[RATE] : count) + 1e-9);
        double index = loops() ? step % count : Math.max(0, Math.min(count - 1, step));
        return numbers[FIRST] + Math.signum(numbers[LAST] - numbers[FIRST]) * index;
    }

    @Override
    protected boolean reverts() {
        return mode == Mode.RESTORE;
    }

    private static double count(double[] numbers) {
        return Math.abs(numbers[LAST] - numbers[FIRST]) + 1;
    }

    private enum Mode {
        STAY,
        RESTORE,
        LOOP
    }
}
