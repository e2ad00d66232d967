package dev.kineo.input;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.scene.Immutable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Something that the player can do, by a name, and the keys and the parts of a pad that do it. It is immutable; each
 * method gives a changed copy.
 *
 * <pre>{@code
 * Control.button("jump", "space", "w").withPad("a")
 * Control.axis("steer").withLess("left", "a").withMore("right", "d").withPad("leftx", "-dpleft", "dpright")
 * }</pre>
 *
 * <p>A key is one of {@link Keys}, or {@code mouse1}, {@code mouse2} or {@code mouse3} for the pointer's buttons.
 */
@CheckReturnValue
public final class Control implements Immutable {
    /** The names of the pointer's buttons among a control's keys, in the order of {@link Button}. */
    public static final List<String> POINTER_BUTTONS = List.of("mouse1", "mouse2", "mouse3");

    private static final double DEAD_ZONE = 0.2;

    private final String name;
    private final boolean axis;
    private final List<String> less;
    private final List<String> more;
    private final List<String> pad;
    private final double deadZone;
    private final int player;

    private Control(
            String name,
            boolean axis,
            List<String> less,
            List<String> more,
            List<String> pad,
            double deadZone,
            int player) {
        this.name = Objects.requireNonNull(name, "name");
        this.axis = axis;
        this.less = less;
        this.more = more;
        this.pad = pad;
        this.deadZone = deadZone;
        this.player = player;
    }

    /** One that is 1 while any of its keys is held, and else 0. */
    public static Control button(String name, String... keys) {
        return new Control(name, false, List.of(), checked(keys), List.of(), DEAD_ZONE, 0);
    }

    /** One that goes from -1 to 1, and has no keys yet. */
    public static Control axis(String name) {
        return new Control(name, true, List.of(), List.of(), List.of(), DEAD_ZONE, 0);
    }

    /** An axis with these keys for -1. */
    public Control withLess(String... keys) {
        if (!axis) {
            throw new IllegalArgumentException(
                    "the control \"%s\" is a button, which is never less than 0; make it an axis".formatted(name));
        }
        return new Control(name, axis, checked(keys), more, pad, deadZone, player);
    }

    /** With these keys for 1. */
    public Control withMore(String... keys) {
        return new Control(name, axis, less, checked(keys), pad, deadZone, player);
    }

    /** With these buttons and axes of a pad; see {@link Pads}. A minus before a name turns it round, so {@code -lefty} is up. */
    public Control withPad(String... names) {
        Stream.of(names).forEach(part -> Pads.check(part.startsWith("-") ? part.substring(1) : part));
        return new Control(name, axis, less, more, List.of(names), deadZone, player);
    }

    /** With a stick counting as at rest up to this share of its way, in place of 0.2. The rest of the way then goes from 0 to 1. */
    public Control withDeadZone(double share) {
        if (!(share >= 0 && share < 1)) {
            throw new IllegalArgumentException("deadZone must be from 0 to below 1, but is " + share);
        }
        return new Control(name, axis, less, more, pad, share, player);
    }

    /** Listening only to the pad of this number, in place of all. */
    public Control withPlayer(int number) {
        Pads.check(number, "a", 0);
        return new Control(name, axis, less, more, pad, deadZone, number);
    }

    /** What expressions and sections call it. */
    public String name() {
        return name;
    }

    /** Whether it can have values other than 0 and 1. */
    public boolean isAxis() {
        return axis;
    }

    /** The keys for -1. */
    public List<String> lessKeys() {
        return less;
    }

    /** The keys for 1. */
    public List<String> moreKeys() {
        return more;
    }

    /** The buttons and axes of a pad, as they were given. */
    public List<String> padParts() {
        return pad;
    }

    /** The share of a stick's way that counts as rest. */
    public double deadZone() {
        return deadZone;
    }

    /** The number of the only pad that it listens to, or 0 for all. */
    public int player() {
        return player;
    }

    private static List<String> checked(String... keys) {
        Stream.of(keys).filter(key -> !POINTER_BUTTONS.contains(key)).forEach(Keys::check);
        return List.of(keys);
    }
}
