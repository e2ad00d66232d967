package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Recipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shifts its object so that a descendant stays in the middle of the view, showing nothing outside given bounds.
 *
 * <p>Its numbers are the four bounds. One that trails its hero, by a lag or a dead zone, has more, and keeps its state
 * among them, so that saves, checkpoints and the hash hold that.
 */
public final class Follow extends BuiltInLeaf implements Recipe.Source {
    /** In seconds. */
    public static final int LAG = 4;

    /** The dead zone's width, and then its height. */
    public static final int ZONE = 5;

    /** 1 once it has a focus. */
    public static final int STARTED = 7;

    /** The x and then the y of the object's point that is in the middle of the view. */
    public static final int FOCUS = 8;

    /** The same as of the tick before. */
    public static final int LAST_FOCUS = 10;

    /** Stands for no bound. Infinity cannot, since a leaf's numbers must be finite. */
    private static final double UNBOUNDED = 1e12;

    private static final int BOUNDS = 4;
    private static final int ALL = 12;

    private final Saved description;

    private Follow(Saved description) {
        super("follow", ENDLESS, Channels.NONE, description.numbers());
        this.description = description;
    }

    public Target followed() {
        return description.followed;
    }

    /** Whether a leaf with these numbers moves on ticks. */
    public boolean trails(double[] numbers, int at) {
        return arguments().length == ALL
                && (numbers[at + LAG] > 0 || numbers[at + ZONE] > 0 || numbers[at + ZONE + 1] > 0);
    }

    @Override
    public int form() {
        return Form.FOLLOW;
    }

    /** The running leaves know this form, and apply it in place of a hook. */
    @Override
    public boolean hasHook() {
        return true;
    }

    @Override
    public Recipe<Action> recipe() {
        return description;
    }

    /** The bounds are in the object's own space, and the dead zone in the view's. Any number may be left out. */
    public record Saved(
            Target followed,
            @Nullable Value x1,
            @Nullable Value y1,
            @Nullable Value x2,
            @Nullable Value y2,
            @Nullable Value lag,
            @Nullable Value w,
            @Nullable Value h)
            implements Recipe<Action> {
        public Saved {
            Objects.requireNonNull(followed, "target");
        }

        @Override
        public Action make() {
            return new Follow(this);
        }

        private Value[] numbers() {
            @Nullable Value[] given = {x1, y1, x2, y2, lag, w, h};
            Value[] numbers = new Value[lag == null && w == null && h == null ? BOUNDS : ALL];
            for (int i = 0; i < numbers.length; i++) {
                Value value = i < given.length ? given[i] : null;
                numbers[i] = value != null ? value : Value.of(i >= BOUNDS ? 0 : i < 2 ? -UNBOUNDED : UNBOUNDED);
            }
            return numbers;
        }
    }
}
