package dev.kineo.action;

import dev.kineo.action.internal.Follow;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import org.jspecify.annotations.Nullable;

/**
 * How {@link Actions#follow(Target, Framing)} keeps its hero in view. It is immutable: each method gives a new one.
 *
 * <pre>{@code Framing.DEFAULT.withLag(0.2).withDeadZone(160, 240).withBounds(0, 0, 4000, 768)}</pre>
 */
public final class Framing {
    /** In the very middle, at once, with no bounds. */
    public static final Framing DEFAULT =
            new Framing(new Follow.Saved(Target.SELF, null, null, null, null, null, null, null));

    private final Follow.Saved given;

    private Framing(Follow.Saved given) {
        this.given = given;
    }

    /** Shows nothing outside these bounds, which are in the following entity's own space. */
    public Framing withBounds(double x1, double y1, double x2, double y2) {
        return new Framing(new Follow.Saved(
                Target.SELF,
                finite("x1", x1),
                finite("y1", y1),
                finite("x2", x2),
                finite("y2", y2),
                given.lag(),
                given.w(),
                given.h()));
    }

    /** Takes so many seconds to close 63% of the gap. */
    public Framing withLag(double seconds) {
        return trailing(Value.of(Require.notNegative("lag", seconds)), given.w(), given.h());
    }

    /** Lets the hero move freely in a box in the middle of the view, of this size in the scene's pixels. */
    public Framing withDeadZone(double width, double height) {
        return trailing(
                given.lag(),
                Value.of(Require.notNegative("width", width)),
                Value.of(Require.notNegative("height", height)));
    }

    Action follow(Target hero) {
        return new Follow.Saved(hero, given.x1(), given.y1(), given.x2(), given.y2(), given.lag(), given.w(), given.h())
                .make();
    }

    private Framing trailing(@Nullable Value lag, @Nullable Value width, @Nullable Value height) {
        return new Framing(
                new Follow.Saved(Target.SELF, given.x1(), given.y1(), given.x2(), given.y2(), lag, width, height));
    }

    private static Value finite(String name, double number) {
        return Value.of(Require.finite(name, number));
    }
}
