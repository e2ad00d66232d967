package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.Recipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows frames over a duration, as {@code animate} does, or at a rate, as {@code draw} does. Frames with times of their own
 * share a duration in proportion to those, and keep them unless a rate is given.
 */
public final class Animate extends BuiltInLeaf implements Recipe.Source {
    private static final int ROW = 2;
    private static final int FIRST = 3;
    private static final int LAST = 4;
    private static final int RATE = 5;

    private final Frames frames;
    private final Mode mode;
    private final boolean backwards;

    /** Null if each frame takes as long as the next. */
    private final @Nullable FrameTimes times;

    private Animate(String name, double seconds, Frames frames, @Nullable Value rate, Mode mode, boolean backwards) {
        super(
                name,
                seconds,
                Channels.FRAME,
                frames.row(),
                frames.first(),
                Objects.requireNonNullElse(frames.last(), Value.of(0)),
                Objects.requireNonNullElse(rate, Value.of(Double.isNaN(seconds) ? FrameTimes.DEFAULT_FPS : 0)));
        this.frames = frames;
        this.mode = mode;
        this.backwards = backwards;
        times = rate == null && frames.areTimed() ? new FrameTimes(Objects.requireNonNull(frames.picture())) : null;
    }

    public static Animate over(double seconds, Frames frames, boolean restore) {
        return new Animate(
                "animate", duration("animate", seconds), frames, null, restore ? Mode.RESTORE : Mode.STAY, false);
    }

    /** For as long as the frames of a picture take by their own times, or else at 15 a second. */
    public static Animate byOwnTimes(Frames frames, boolean restore) {
        double seconds = UNKNOWN;
        if (frames.first() instanceof Constant first
                && Objects.requireNonNullElse(frames.last(), first) instanceof Constant last) {
            seconds = new FrameTimes(Objects.requireNonNull(frames.picture())).seconds(first.number(), last.number());
        }
        return new Animate("animate", seconds, frames, null, restore ? Mode.RESTORE : Mode.STAY, false);
    }

    /** Once, at so many frames a second; with no rate, by their own times or else at 15. */
    public static Animate once(Frames frames, @Nullable Value fps) {
        return new Animate("draw", UNKNOWN, frames, fps, Mode.STAY, false);
    }

    /** Endlessly, at so many frames a second; a single frame is shown and no more. */
    public static Animate looping(Frames frames, @Nullable Value fps) {
        return new Animate("draw", UNKNOWN, frames, fps, Mode.LOOP, false);
    }

    /** Whether it gives way to a later leaf, and shows again when that ends. */
    public boolean loops() {
        return mode == Mode.LOOP;
    }

    /** Gives a sprite the picture that goes with a progress, given the one that it found. */
    @SuppressWarnings("ReferenceEquality") // It only saves a write.
    public void showPicture(Sprite sprite, double progress, @Nullable Picture earlier) {
        boolean asFound = progress == Double.NEGATIVE_INFINITY || (mode == Mode.RESTORE && progress >= 1);
        Picture picture = asFound || frames.picture() == null ? earlier : frames.picture();
        if (sprite.picture != picture) {
            sprite.picture = picture;
        }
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
        return new Animate(name(), duration(), frames, null, mode, !backwards);
    }

    @Override
    public int form() {
        return Form.FRAMES;
    }

    @Override
    public void prepare(double[] numbers) {
        double first = Math.floor(numbers[FIRST]);
        double last = frames.last() == null ? first : Math.floor(numbers[LAST]);
        numbers[ROW] = Math.floor(numbers[ROW]);
        numbers[FIRST] = backwards ? last : first;
        numbers[LAST] = backwards ? first : last;
    }

    @Override
    public double seconds(double[] numbers) {
        double fps = Require.positive("fps", numbers[RATE]);
        if (loops()) {
            return count(numbers, 0) == 1 ? 0 : ENDLESS;
        }
        return times == null ? count(numbers, 0) / fps : times.seconds(numbers[FIRST], numbers[LAST]);
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        if (mode == Mode.RESTORE && progress >= 1) {
            return numbers[at + channel];
        }
        if (channel == 1) {
            return numbers[at + ROW];
        }
        if (times != null) {
            double first = numbers[at + FIRST];
            double last = numbers[at + LAST];
            return times.columnAt(loops() ? progress : progress * times.seconds(first, last), first, last, loops());
        }
        long count = (long) count(numbers, at);
        // The nudge keeps a frame that is due exactly now from being lost to rounding.
        long step = (long) (progress * (loops() ? numbers[at + RATE] : (double) count) + 1e-9);
        long index = loops() ? step % count : Math.max(0, Math.min(count - 1, step));
        return numbers[at + FIRST] + (double) (numbers[at + LAST] < numbers[at + FIRST] ? -index : index);
    }

    @Override
    public boolean reverts() {
        return mode == Mode.RESTORE;
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(duration(), frames, mode == Mode.RESTORE, backwards);
    }

    private static double count(double[] numbers, int at) {
        return Math.abs(numbers[at + LAST] - numbers[at + FIRST]) + 1;
    }

    private enum Mode {
        STAY,
        RESTORE,
        LOOP
    }

    /** The recipe of an {@code animate}. A draw is saved with its machine. */
    record Saved(double seconds, Frames frames, boolean restore, boolean backwards) implements Recipe<Action> {
        @Override
        public Action make() {
            Action forwards = Double.isNaN(seconds) ? byOwnTimes(frames, restore) : over(seconds, frames, restore);
            return backwards ? forwards.reverse() : forwards;
        }
    }
}
