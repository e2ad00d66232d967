package dev.kineo.kit.bodies.internal;

import com.artemis.World;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Placements;
import dev.kineo.kit.bodies.Body;
import dev.kineo.scene.Value;
import dev.kineo.time.Ticker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Decides which bodies fly in a tick, and in what order.
 *
 * <p>Those that are solid go first, from the lowest up, so that each meets what it stands on as a solid that has moved. The
 * others then meet them all so, and never each other. A solid body that another is pushed into flies the tick again.
 */
final class Movement {
    /** No body flies more often in one tick, so a ring of crates that push each other ends. */
    private static final int MOST_FLIGHTS = 4;

    private static final List<BodySetting> SETTINGS = List.of(BodySetting.values());
    private static final Comparator<Collider> LOWEST_FIRST = Comparator.<Collider>comparingDouble(
                    collider -> -collider.bounds.bottom)
            .thenComparingInt(collider -> collider.rank);

    private final List<Collider> crates = new ArrayList<>();
    private final List<Collider> others = new ArrayList<>();
    private final Deque<Collider> queue = new ArrayDeque<>();
    private final IdentityHashMap<Collider, Start> starts = new IdentityHashMap<>();
    private final IntBag near = new IntBag();
    private final World world;
    private final Colliders colliders;
    private final Placements placements;
    private final Flights flights;
    private final Consumer<RuntimeException> failures;

    private long now;
    private long length;
    private boolean changed;

    Movement(World world, Colliders colliders, Flights flights, Consumer<RuntimeException> failures) {
        this.world = world;
        this.colliders = colliders;
        this.flights = flights;
        this.failures = failures;
        placements = colliders.placements;
    }

    /** Reads what a body wants, before any has moved, and wakes it if that is new. */
    void add(Collider collider, Body body) {
        collider.trail.clear();
        collider.wantedX = body.vx;
        collider.wantedY = body.vy;
        if (collider.declared != null && !collider.declared.live.isEmpty()) {
            readLive(collider, body, collider.declared);
        }
        if (collider.asleep && !isAsItFellAsleep(collider, body)) {
            colliders.sleepers.wake(collider);
        }
        (collider.holdsSolid ? crates : others).add(collider);
    }

    /** Flies the bodies that have been added. Returns whether any has changed. */
    boolean run() {
        now = placements.sceneMicros();
        long tick = Math.round(now * Ticker.PER_SECOND / 1e6);
        length = now - Math.round((tick - 1) * 1e6 / Ticker.PER_SECOND);
        changed = false;
        if (!crates.isEmpty()) {
            runCrates();
        }
        for (int i = 0; i < others.size(); i++) {
            if (!others.get(i).asleep) {
                fly(others.get(i));
                others.get(i).last.joined = -1;
            }
        }
        crates.clear();
        others.clear();
        return changed;
    }

    private void runCrates() {
        crates.sort(LOWEST_FIRST);
        // A sleeper keeps its turn, in which it may have been woken. So it fares just as if it had been awake.
        queue.addAll(crates);
        for (Collider crate = queue.poll(); crate != null; crate = queue.poll()) {
            crate.hasHadTurn = true;
            if (!crate.asleep && begin(crate) && fly(crate) && crate.trail.size() > 0) {
                IntBag displaced = flights.motion.displaced;
                colliders.solids.query(
                        crate.swept.left - 1, crate.swept.top - 1, crate.swept.right + 1, crate.swept.bottom + 1, near);
                List<Collider> again = new ArrayList<>(0);
                for (int i = 0; i < near.size(); i++) {
                    Collider other = colliders.get(near.get(i));
                    if (other != crate
                            && other.hasHadTurn
                            && (other.trail.size() == 0 || displaced.contains(other.entity))) {
                        again.add(other);
                    }
                }
                again.sort(Comparator.comparingInt(other -> other.rank));
                again.forEach(other -> other.hasHadTurn = false);
                queue.addAll(again);
            }
        }
        for (Collider crate : crates) {
            crate.hasHadTurn = false;
            crate.last.joined = -1;
        }
        starts.clear();
    }

    /** Notes how a solid body begins the tick, or puts it back so. Returns false if it has flown too often. */
    private boolean begin(Collider crate) {
        Body body = Objects.requireNonNull(crate.body);
        Start start = starts.computeIfAbsent(crate, unused -> new Start(crate.last, body));
        if (start.moves == MOST_FLIGHTS) {
            return false;
        }
        if (crate.trail.size() > 0) {
            start.moves++;
            placements.move(crate.entity, start.x, start.y, 0, 0);
        }
        start.restore(crate.last, body);
        return true;
    }

    /** Returns whether it has changed. */
    @CanIgnoreReturnValue
    private boolean fly(Collider collider) {
        Body body = Objects.requireNonNull(collider.body);
        LastTick last = collider.last;
        double seconds = placements.timeScale(collider.entity)
                * (last.joined < 0 ? length : Math.max(0, Math.min(length, now - last.joined)))
                / 1e6;
        last.placed |= last.joined >= 0;
        if (seconds == 0 || placements.isDragged(collider.entity)) {
            hold(collider, body, seconds > 0);
            return false;
        }
        try {
            check(collider, body);
            if (flights.fly(collider, body, seconds)) {
                changed = true;
                return true;
            }
            copy(body, collider.restingAs);
            collider.restingWantedX = collider.wantedX;
            collider.restingWantedY = collider.wantedY;
            colliders.sleepers.add(collider);
        } catch (ArithmeticException | IllegalStateException refused) {
            body.vx = 0;
            body.vy = 0;
            changed = true;
            failures.accept(refused);
        }
        return false;
    }

    /** A body that has no time, or is being dragged, stays where it has been put. */
    private void hold(Collider collider, Body body, boolean dragged) {
        if (dragged) {
            body.vx = 0;
            body.vy = 0;
            body.onFloor = body.onWall = body.onCeiling = false;
            collider.stoppers.clear();
        }
        if (collider.driftX != 0 || collider.driftY != 0) {
            flights.jump(collider);
            changed = true;
        }
        // One that was born at this very tick flies in the next.
        changed |= collider.last.joined >= 0;
    }

    private void readLive(Collider collider, Body body, Declared declared) {
        for (int i = 0; i < SETTINGS.size(); i++) {
            BodySetting setting = SETTINGS.get(i);
            Value value = declared.live.get(setting);
            try {
                if (value != null && setting == BodySetting.VX) {
                    collider.wantedX = value.get(world, collider.entity) + 0.0;
                } else if (value != null && setting == BodySetting.VY) {
                    collider.wantedY = value.get(world, collider.entity) + 0.0;
                } else if (value != null) {
                    setting.set(body, value.get(world, collider.entity));
                }
            } catch (RuntimeException thrown) {
                failures.accept(thrown);
            }
        }
    }

    private static void check(Collider collider, Body body) {
        if (!Double.isFinite(collider.wantedX + collider.wantedY)) {
            throw new ArithmeticException("%s has the speed %s, %s, which is not finite; look for a division by 0"
                    .formatted(collider.actor, collider.wantedX, collider.wantedY));
        }
        if (!(Double.isFinite(body.gravity + body.damping)
                && body.maxVy >= 0
                && body.bounce >= 0
                && body.bounce <= 1
                && body.damping >= 0)) {
            throw new IllegalStateException(
                    "the body of %s is out of range: gravity must be finite, bounce from 0 to 1, and maxVy and drag 0 or more"
                            .formatted(collider.actor));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Another list wakes it, whatever that holds.
    private static boolean isAsItFellAsleep(Collider collider, Body body) {
        Body then = collider.restingAs;
        return collider.wantedX == collider.restingWantedX
                && collider.wantedY == collider.restingWantedY
                && collider.driftX == 0
                && collider.driftY == 0
                && body.vx == then.vx
                && body.vy == then.vy
                && body.gravity == then.gravity
                && body.maxVy == then.maxVy
                && body.bounce == then.bounce
                && body.damping == then.damping
                && body.hits == then.hits;
    }

    private static void copy(Body from, Body to) {
        to.vx = from.vx;
        to.vy = from.vy;
        to.gravity = from.gravity;
        to.maxVy = from.maxVy;
        to.bounce = from.bounce;
        to.damping = from.damping;
        to.hits = from.hits;
        to.onFloor = from.onFloor;
        to.onWall = from.onWall;
        to.onCeiling = from.onCeiling;
        to.crushed = from.crushed;
    }

    /** How a solid body began the tick. */
    private static final class Start {
        final Body body = new Body();
        final double x;
        final double y;
        final boolean placed;
        int moves;

        Start(LastTick last, Body from) {
            x = last.x;
            y = last.y;
            placed = last.placed;
            copy(from, body);
        }

        void restore(LastTick last, Body into) {
            last.x = x;
            last.y = y;
            last.placed = placed;
            copy(body, into);
        }
    }
}
