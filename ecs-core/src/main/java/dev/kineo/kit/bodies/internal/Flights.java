package dev.kineo.kit.bodies.internal;

import com.artemis.utils.IntBag;
import dev.kineo.kit.bodies.Body;
import dev.kineo.kit.bodies.internal.sweep.Motion;
import dev.kineo.kit.bodies.internal.sweep.Obstacles;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.kit.bodies.internal.sweep.Surroundings;
import dev.kineo.kit.bodies.internal.sweep.Sweeper;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Flies one body through a tick: hands it and the solids round it to the {@link Sweeper}, and writes back what comes of that. */
final class Flights implements Surroundings {
    final Motion motion = new Motion();

    private final Sweeper sweeper = new Sweeper(motion, this);
    private final IntBag near = new IntBag();
    private final Bounds edges = new Bounds();
    private final Vector2d point = new Vector2d();
    private final Matrix3x2d inverse = new Matrix3x2d();
    private final Colliders colliders;
    private final Poses poses;
    private final Outlines.Walker walker;

    private @Nullable Collider flying;
    private @Nullable Obstacles obstacles;
    private @Nullable Collider solid;
    /** How far the body's parent has taken it in this tick, and how far a solid has moved beside that. */
    private double shiftX;

    private double shiftY;
    private double movedX;
    private double movedY;

    Flights(Colliders colliders, Poses poses, Outlines outlines) {
        this.colliders = colliders;
        this.poses = poses;
        walker = outlines.walker(this::add);
    }

    /** Returns whether anything came of it. If not, another such tick would change nothing either. */
    boolean fly(Collider collider, Body body, double seconds) {
        Matrix3x2dc parent = poses.parentSpace(collider);
        double scaleX = Outlines.scaleX(parent);
        double scaleY = Outlines.scaleY(parent);
        if (parent.determinant() == 0) {
            return false;
        }
        describe(collider, body, parent, scaleX, scaleY, seconds);
        double x = motion.x;
        double y = motion.y;
        double vx = motion.vx;
        double vy = motion.vy;
        sweeper.fly(seconds);
        if (!Double.isFinite(motion.x + motion.y + motion.vx + motion.vy)) {
            throw new ArithmeticException(
                    collider.actor + " has a speed that takes it out of all range; give it a smaller one");
        }
        // One that flies the tick again may have to go back to where it began.
        boolean displaced = collider.trail.size() > 0
                || motion.x != x
                || motion.y != y
                || collider.driftX != 0
                || collider.driftY != 0;
        boolean changed = displaced
                || collider.last.placed
                || body.onFloor != motion.onFloor
                || body.onWall != motion.onWall
                || body.onCeiling != motion.onCeiling
                || body.crushed != motion.crushed;
        // A speed that has not changed is not scaled there and back.
        double newVx = motion.vx == vx ? collider.wantedX : motion.vx / scaleX + 0.0;
        double newVy = motion.vy == vy ? collider.wantedY : motion.vy / scaleY + 0.0;
        changed |= newVx != body.vx || newVy != body.vy;
        body.vx = newVx;
        body.vy = newVy;
        body.onFloor = motion.onFloor;
        body.onWall = motion.onWall;
        body.onCeiling = motion.onCeiling;
        if (collider.solid && body.crushed != motion.crushed) {
            // While it is crushed it holds nothing up.
            colliders.sleepers.wakeNear(collider.bounds);
        }
        body.crushed = motion.crushed;
        collider.last.placed = false;
        collider.stoppers.clear();
        for (int i = 0; i < motion.stoppers.size(); i++) {
            collider.stoppers.add(colliders.get(motion.stoppers.get(i)));
        }
        if (displaced) {
            move(collider, parent, scaleX, scaleY);
        }
        return changed;
    }

    /** Takes a body to where something else has put it, with no sweep. */
    void jump(Collider collider) {
        collider.last.x += collider.driftX;
        collider.last.y += collider.driftY;
        collider.last.placed = true;
        collider.driftX = 0;
        collider.driftY = 0;
        poses.flown(collider);
    }

    @Override
    public void gather(double left, double top, double right, double bottom, Obstacles into) {
        Collider collider = Objects.requireNonNull(flying);
        obstacles = into;
        colliders.solids.query(
                left - Math.abs(shiftX),
                top - Math.abs(shiftY),
                right + Math.abs(shiftX),
                bottom + Math.abs(shiftY),
                near);
        sortByRank();
        for (int i = 0; i < near.size(); i++) {
            Collider other = colliders.get(near.get(i));
            if (other.stopsBodies()
                    && !other.isWithin(collider)
                    && isHit(other, Objects.requireNonNull(collider.body).hits)) {
                solid = other;
                findMove(other);
                walker.walk(
                        other,
                        other.pose,
                        left + Math.min(0, movedX),
                        top + Math.min(0, movedY),
                        right + Math.max(0, movedX),
                        bottom + Math.max(0, movedY));
            }
        }
    }

    private void describe(
            Collider collider, Body body, Matrix3x2dc parent, double scaleX, double scaleY, double seconds) {
        LastTick last = collider.last;
        Map<BodySetting, Value> live = collider.declared == null ? Map.of() : collider.declared.live;
        flying = collider;
        Outlines.set(edges, last.left, last.top, last.right, last.bottom);
        Outlines.edges(last.scaleX, last.scaleY, edges, parent, edges);
        motion.left = edges.left;
        motion.top = edges.top;
        motion.right = edges.right;
        motion.bottom = edges.bottom;
        parent.transformPosition(last.x, last.y, point);
        motion.x = point.x;
        motion.y = point.y;
        if (collider.parent != null && collider.parent.moved) {
            collider.parent.spaceBefore.transformPosition(last.x, last.y, point);
        }
        shiftX = motion.x - point.x;
        shiftY = motion.y - point.y;
        motion.drivenX = live.containsKey(BodySetting.VX);
        motion.drivenY = live.containsKey(BodySetting.VY);
        motion.vx = collider.wantedX * scaleX;
        motion.vy = collider.wantedY * scaleY;
        motion.gravity = motion.drivenY ? 0 : body.gravity * scaleY;
        motion.maxVy = body.maxVy * Math.abs(scaleY);
        motion.bounce = body.bounce;
        motion.decay = body.damping;
        motion.driftX = (parent.m00() * collider.driftX + parent.m10() * collider.driftY) / seconds;
        motion.driftY = (parent.m01() * collider.driftX + parent.m11() * collider.driftY) / seconds;
        motion.placed = last.placed;
        motion.onFloor = body.onFloor;
        motion.onCeiling = body.onCeiling;
        motion.crushed = body.crushed;
    }

    private void move(Collider collider, Matrix3x2dc parent, double scaleX, double scaleY) {
        LastTick last = collider.last;
        parent.invert(inverse).transformPosition(motion.x, motion.y, point);
        last.x = point.x + 0.0;
        last.y = point.y + 0.0;
        // An action's part of the move is drawn at the frame's time already, and so is a floor that actions move.
        Collider floor = colliders.find(motion.floor);
        boolean rides = floor != null && floor.body == null;
        colliders.placements.move(
                collider.entity,
                last.x,
                last.y,
                rides ? motion.carriedX / scaleX : 0,
                rides ? motion.carriedY / scaleY : 0);
        poses.flown(collider);
        collider.trail.set(motion.trail);
        for (int i = 1; i < motion.trail.size() - 1; i++) {
            double x = motion.trail.x(i);
            double y = motion.trail.y(i);
            Outlines.set(edges, x + motion.left, y + motion.top, x + motion.right, y + motion.bottom);
            Outlines.include(collider.swept, edges);
        }
    }

    /** A solid that turns or grows counts as moving as its point at the body's foot does. */
    private void findMove(Collider other) {
        Matrix3x2d now = other.pose;
        Matrix3x2d before = other.moved ? other.poseBefore : now;
        movedX = now.m20 - before.m20 - shiftX;
        movedY = now.m21 - before.m21 - shiftY;
        boolean turned =
                now.m00 != before.m00 || now.m01 != before.m01 || now.m10 != before.m10 || now.m11 != before.m11;
        if (turned && before.determinant() != 0) {
            before.invert(inverse)
                    .transformPosition(
                            motion.x + (motion.left + motion.right) / 2 - shiftX,
                            motion.y + motion.bottom - shiftY,
                            point);
            if (!other.tiles) {
                (other.polygon == null ? Shape.BOX : other.polygon).bounds(edges);
                point.set(
                        Math.max(edges.left, Math.min(edges.right, point.x)),
                        Math.max(edges.top, Math.min(edges.bottom, point.y)));
            }
            movedX += (now.m00 - before.m00) * point.x + (now.m10 - before.m10) * point.y;
            movedY += (now.m01 - before.m01) * point.x + (now.m11 - before.m11) * point.y;
        }
        // What a shared parent's move leaves is rounding.
        movedX = Math.abs(movedX) < 1e-9 ? 0 : movedX;
        movedY = Math.abs(movedY) < 1e-9 ? 0 : movedY;
    }

    private void add(Shape shape, Matrix3x2dc matrix, boolean oneWay) {
        Collider owner = Objects.requireNonNull(solid);
        Obstacles into = Objects.requireNonNull(obstacles);
        into.from(
                owner.entity, movedX, movedY, oneWay, owner.body != null && Objects.requireNonNull(flying).holdsSolid);
        into.addShape(shape, matrix);
    }

    private static boolean isHit(Collider solid, List<String> hits) {
        for (int i = 0; i < hits.size(); i++) {
            if (solid.hasTag(hits.get(i))) {
                return true;
            }
        }
        return hits.isEmpty();
    }

    private void sortByRank() {
        int[] entities = near.getData();
        for (int i = 1; i < near.size(); i++) {
            int entity = entities[i];
            int place = i;
            for (; place > 0 && colliders.get(entities[place - 1]).rank > colliders.get(entity).rank; place--) {
                entities[place] = entities[place - 1];
            }
            entities[place] = entity;
        }
    }
}
