package dev.kineo.kit.bodies;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.ModuleContext;
import dev.kineo.kit.bodies.internal.BodySetting;
import dev.kineo.kit.bodies.internal.Simulation;
import dev.kineo.kit.bodies.internal.Touches;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Value;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's touches, and searches by place, as {@code kineo.service(Collisions.class)} gives them.
 *
 * <p>A search finds the entities of the current scene that have a tag or, if that is null, all solids. It goes by their
 * shapes in the scene's pixels, as they are at that instant, and allocates nothing. Several come in document order.
 */
public final class Collisions {
    final Simulation simulation;

    Collisions(ModuleContext context, Simulation.Usage usage) {
        simulation = new Simulation(context, usage);
        context.game().saves().named(Body.VX.name(), Body.VX);
        context.game().saves().named(Body.VY.name(), Body.VY);
    }

    /**
     * Listens for an entity with the first tag beginning to touch one with the second, and gets them in that order. It is
     * not told of a pair of which one has gone earlier in the tick, so a bullet that it deletes hits only once.
     */
    @CanIgnoreReturnValue
    public Subscription onTouch(String tag, String otherTag, BiConsumer<Actor, Actor> listener) {
        return simulation.touches.listen(new Touches.Pair(tag, otherTag, true, listener));
    }

    /** The same for the end of such a touch, which is also when the second is gone. */
    @CanIgnoreReturnValue
    public Subscription onUntouch(String tag, String otherTag, BiConsumer<Actor, Actor> listener) {
        return simulation.touches.listen(new Touches.Pair(tag, otherTag, false, listener));
    }

    /** Has a body keep trying to go at a horizontal speed, which is read at each tick; or with null, no more. Saves do not hold it. */
    public void driveX(Actor body, @Nullable Value vx) {
        simulation.declarations.bind(body, BodySetting.VX, vx, true);
    }

    /** The same for its vertical speed, in place of gravity. */
    public void driveY(Actor body, @Nullable Value vy) {
        simulation.declarations.bind(body, BodySetting.VY, vy, true);
    }

    /** What overlaps a rectangle, in place of what dest held. Returns dest. */
    @CanIgnoreReturnValue
    public List<Actor> inRectangle(
            double left, double top, double right, double bottom, @Nullable String tag, List<Actor> dest) {
        simulation.searches.inRectangle(tag, left, top, right, bottom, dest);
        return dest;
    }

    /** What comes within a radius of a point, in place of what dest held. Returns dest. */
    @CanIgnoreReturnValue
    public List<Actor> within(double x, double y, double radius, @Nullable String tag, List<Actor> dest) {
        simulation.searches.inCircle(tag, x, y, radius, dest);
        return dest;
    }

    /** What comes nearest to a point, within a radius; or null. */
    public @Nullable Actor nearestOrNull(double x, double y, double radius, @Nullable String tag) {
        return simulation.searches.nearest(tag, x, y, radius);
    }

    /** Finds the first thing on the way from one point to another, and returns whether there is any. */
    @CanIgnoreReturnValue
    public boolean ray(double fromX, double fromY, double toX, double toY, @Nullable String tag, RayHit dest) {
        simulation.searches.ray(tag, fromX, fromY, toX, toY, dest);
        return dest.actor != null;
    }
}
