package dev.kineo.kit.bodies.internal;

import com.artemis.utils.IntBag;
import dev.kineo.Actor;
import dev.kineo.kit.bodies.RayHit;
import dev.kineo.kit.bodies.internal.sweep.Convex;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.scene.SpatialIndex;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** Finds colliders by place. The index narrows them down, and each one's own shapes decide. */
public final class Searches {
    /** No search of tiles reaches further, since a rectangle with an infinite edge cannot be turned. */
    private static final double FARTHEST = 1e12;

    private final IntBag near = new IntBag();
    private final Convex sought = new Convex();
    private final Convex part = new Convex();
    private final IntToDoubleFunction distanceOfKey = this::squaredDistance;
    private final ScenePoses scene;
    private final Outlines.Walker entering;
    private final Outlines.Walker measuring;

    private @Nullable String tag;
    private double x;
    private double y;
    private double reach;
    private double wayX;
    private double wayY;
    private double depth;
    /** The least share of the way, or the least squared distance, that has been found. */
    private double least;

    private double normalX;
    private double normalY;

    Searches(ScenePoses scene, Outlines outlines) {
        this.scene = scene;
        entering = outlines.walker(this::enter);
        measuring = outlines.walker(this::measure);
    }

    public void inRectangle(
            @Nullable String wanted, double left, double top, double right, double bottom, List<Actor> dest) {
        begin(wanted, left, top, right, bottom);
        dest.clear();
        sought.box(left, top, right, bottom);
        wayX = 0;
        wayY = 0;
        depth = Convex.TOLERANCE;
        for (int i = 0; i < near.size(); i++) {
            Collider collider = scene.colliders.get(near.get(i));
            least = Double.POSITIVE_INFINITY;
            if (counts(collider)) {
                entering.walk(collider, scene.pose(collider), left, top, right, bottom);
            }
            if (least == 0) {
                dest.add(collider.actor);
            }
        }
    }

    public void inCircle(@Nullable String wanted, double centerX, double centerY, double radius, List<Actor> dest) {
        around(centerX, centerY, radius);
        begin(wanted, x - reach, y - reach, x + reach, y + reach);
        dest.clear();
        for (int i = 0; i < near.size(); i++) {
            if (squaredDistance(near.get(i)) <= reach * reach) {
                dest.add(scene.colliders.get(near.get(i)).actor);
            }
        }
    }

    public @Nullable Actor nearest(@Nullable String wanted, double centerX, double centerY, double radius) {
        around(centerX, centerY, radius);
        scene.update();
        tag = wanted;
        int key = scene.index.nearest(x, y, radius, distanceOfKey);
        return key == SpatialIndex.NONE ? null : scene.colliders.get(key).actor;
    }

    public void ray(@Nullable String wanted, double fromX, double fromY, double toX, double toY, RayHit dest) {
        double left = Math.min(fromX, toX);
        double top = Math.min(fromY, toY);
        double right = Math.max(fromX, toX);
        double bottom = Math.max(fromY, toY);
        begin(wanted, left, top, right, bottom);
        sought.point(fromX, fromY);
        wayX = toX - fromX;
        wayY = toY - fromY;
        depth = 0;
        least = Double.POSITIVE_INFINITY;
        normalX = 0;
        normalY = 0;
        dest.actor = null;
        for (int i = 0; i < near.size(); i++) {
            Collider collider = scene.colliders.get(near.get(i));
            double before = least;
            if (counts(collider)) {
                entering.walk(collider, scene.pose(collider), left, top, right, bottom);
            }
            dest.actor = least < before ? collider.actor : dest.actor;
        }
        dest.x = fromX + wayX * Math.min(1, least);
        dest.y = fromY + wayY * Math.min(1, least);
        dest.normalX = normalX;
        dest.normalY = normalY;
    }

    private void begin(@Nullable String wanted, double left, double top, double right, double bottom) {
        if (!(Double.isFinite(left + top + right + bottom) && left <= right && top <= bottom)) {
            throw new IllegalArgumentException("a search needs finite places, the least first, but has %s, %s to %s, %s"
                    .formatted(left, top, right, bottom));
        }
        scene.update();
        tag = wanted;
        scene.index.query(left, top, right, bottom, near);
    }

    private void around(double centerX, double centerY, double radius) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
        x = centerX;
        y = centerY;
        reach = Math.min(radius, FARTHEST);
    }

    /** A map is found as its layers. */
    private boolean counts(Collider collider) {
        return tag == null ? collider.stopsBodies() : !collider.isMap && collider.hasTag(tag);
    }

    private double squaredDistance(int key) {
        Collider collider = scene.colliders.get(key);
        least = Double.POSITIVE_INFINITY;
        if (counts(collider)) {
            measuring.walk(collider, scene.pose(collider), x - reach, y - reach, x + reach, y + reach);
        }
        return least;
    }

    private void enter(Shape shape, Matrix3x2dc matrix, boolean oneWay) {
        for (int i = 0; i < shape.convexParts(); i++) {
            part.part(shape, i, matrix);
            double share = sought.entry(part, wayX, wayY, depth);
            if (share < least) {
                least = share;
                normalX = sought.normalX;
                normalY = sought.normalY;
            }
        }
    }

    private void measure(Shape shape, Matrix3x2dc matrix, boolean oneWay) {
        for (int i = 0; i < shape.convexParts(); i++) {
            part.part(shape, i, matrix);
            least = Math.min(least, part.squaredDistance(x, y));
        }
    }
}
