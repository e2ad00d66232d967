package dev.kineo.action.internal.chase;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Rows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The running {@code chase}s. At each tick, oldest first, each takes its entity a step straight towards where its
 * quarry is then. The step follows from the places and the leaf's own time alone, so a save needs nothing of this
 * class. Between two ticks, an entity is drawn on its way from the last place but one.
 */
public final class Chases implements EnginePart, Ticker, Smoothing.Mover, Lifecycle {
    private static final double TICK = Micros.PER_SECOND / Ticker.PER_SECOND;
    /** What rounding may leave of a distance that is a whole number of steps. */
    private static final double NOISE = 1e-7;

    private final List<Pursuit> pursuits = new ArrayList<>();
    private final Bag<@Nullable Pursuit> byRow = new Bag<>();
    private final Map<Node, Set<Pursuit>> byQuarry = new HashMap<>();
    private final transient Vector2d goal = new Vector2d();
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Geometry geometry;
    private final ComponentMapper<Transform> transforms;
    private final Smoothing smoothing;
    private final LeafTable table;
    private final RunTable runs;
    private final RunTimes times;
    private final ActionStopper stopper;
    private int running;

    public Chases(World world, LeafTable table, Runs shared, ActionStopper stopper) {
        this.stopper = stopper;
        this.world = world;
        this.table = table;
        runs = shared.table();
        times = shared.times();
        agenda = world.getSystem(Agenda.class);
        entities = Entities.of(world);
        transforms = world.getMapper(Transform.class);
        geometry = Parts.get(world, Geometry.class);
        smoothing = world.getSystem(Smoothing.class);
        entities.ticks().addFirst(this);
        entities.listen(this);
        smoothing.add(this);
    }

    /** Registers a leaf that has started, or has been restored. */
    void add(int row, Chase.Saved leaf) {
        Pursuit pursuit = new Pursuit(row, table.order(row), leaf);
        // A load gives the leaves back in any order.
        int place = pursuits.size();
        while (place > 0 && pursuits.get(place - 1).order > pursuit.order) {
            place--;
        }
        pursuits.add(place, pursuit);
        byRow.set(row, pursuit);
        running++;
        watch(pursuit, findQuarry(pursuit));
        if (table.entity(row) != Rows.NONE) {
            smoothing.mark(table.entity(row));
        }
        entities.ticks().wake();
    }

    /** Forgets a leaf that has been woken or stopped. */
    void remove(int row) {
        Pursuit pursuit = Objects.requireNonNull(byRow.get(row));
        byRow.set(row, null);
        watch(pursuit, null);
        pursuit.over = true;
        running--;
    }

    /** Puts an entity where its chase would end, since its run is being finished. */
    void finish(int row) {
        jump(Objects.requireNonNull(byRow.get(row)).leaf, runs.owner(table.run(row)), table.entity(row));
    }

    /** Puts an entity where its chase would end. */
    void jump(Chase.Saved leaf, int owner, int entity) {
        Node quarry = entities.find(leaf.quarry(), owner);
        if (quarry != null && findGoal(entities.node(entity), quarry)) {
            step(entities.node(entity), leaf, Double.POSITIVE_INFINITY);
        }
    }

    /** How many microseconds of its own time a leaf would still take if its quarry stood still; NaN if for ever. */
    double timeLeft(int row) {
        Pursuit pursuit = Objects.requireNonNull(byRow.get(row));
        Node chaser = entities.node(table.entity(row));
        Node quarry = findQuarry(pursuit);
        double speed = quarry == null || !chaser.isAlive() ? 0 : speedOf(pursuit);
        return quarry == null || speed == 0 || !findGoal(chaser, quarry)
                ? Double.NaN
                : Micros.PER_SECOND
                        * goal.distance(entities.atRest(chaser, Property.X), entities.atRest(chaser, Property.Y))
                        / speed;
    }

    @Override
    public boolean needsTicks() {
        for (int i = 0; i < pursuits.size(); i++) {
            Pursuit pursuit = pursuits.get(i);
            if (pursuit.over || times.speed(table.timeline(pursuit.row)) > 0) {
                return true;
            }
        }
        return false;
    }

    /** A chase that stands still goes on with the first tick after it is resumed. */
    @Override
    public boolean isWatching() {
        return running > 0;
    }

    @Override
    public void tick() {
        for (int i = 0, count = pursuits.size(); i < count; i++) {
            Pursuit pursuit = pursuits.get(i);
            try {
                if (!pursuit.over && times.speed(table.timeline(pursuit.row)) > 0 && advance(pursuit)) {
                    end(pursuit);
                }
            } catch (RuntimeException | Error thrown) {
                agenda.fail(thrown);
                end(pursuit);
            }
        }
        if (running < pursuits.size()) {
            pursuits.removeIf(pursuit -> pursuit.over);
        }
    }

    @Override
    public void removed(Node node) {
        Set<Pursuit> after = byQuarry.isEmpty() ? null : byQuarry.get(node);
        if (after != null) {
            List.copyOf(after).forEach(this::end);
        }
    }

    @Override
    public boolean isIdle() {
        return running == 0;
    }

    @Override
    public void adjust(int entity, Transform drawn) {
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            Pursuit pursuit = byRow.safeGet(row);
            if (pursuit != null && times.speed(table.timeline(row)) > 0) {
                drawn.x -= (1 - entities.ticks().phase()) * pursuit.movedX;
                drawn.y -= (1 - entities.ticks().phase()) * pursuit.movedY;
            }
        }
    }

    @Override
    public void beginFixedStep() {}

    @Override
    public void placed(int entity, Property property) {}

    /** Returns whether the chase is over. */
    private boolean advance(Pursuit pursuit) {
        pursuit.movedX = 0;
        pursuit.movedY = 0;
        int timeline = table.timeline(pursuit.row);
        double pace = times.speed(timeline);
        // Ticks fall on whole microseconds, so one that is short by less than that is whole.
        double elapsed = times.now(timeline) - table.start(pursuit.row);
        double micros = elapsed > pace * (TICK - 1) ? pace * TICK : Math.max(0, elapsed);
        Node chaser = entities.node(table.entity(pursuit.row));
        Node quarry = findQuarry(pursuit);
        if (quarry == null || !canMove(chaser) || pursuit.over) {
            return true;
        }
        watch(pursuit, quarry);
        double reach = speedOf(pursuit) * Micros.toSeconds(micros);
        if (!findGoal(chaser, quarry) || pursuit.over) {
            return false;
        }
        double x = entities.atRest(chaser, Property.X);
        double y = entities.atRest(chaser, Property.Y);
        boolean arrived = step(chaser, pursuit.leaf, reach);
        pursuit.movedX = goal.x - x;
        pursuit.movedY = goal.y - y;
        return arrived;
    }

    /** Takes an entity so far towards {@link #goal}, which is then where it has got to. Returns whether it arrived. */
    @CanIgnoreReturnValue
    private boolean step(Node chaser, Chase.Saved leaf, double reach) {
        double x = entities.atRest(chaser, Property.X);
        double y = entities.atRest(chaser, Property.Y);
        double distance = goal.distance(x, y);
        boolean arrives = distance <= reach + NOISE;
        if (leaf.facing() && distance > 0) {
            entities.animator()
                    .place(
                            chaser.entity(),
                            Property.ROTATION,
                            Math.toDegrees(StrictMath.atan2(goal.y - y, goal.x - x)));
        }
        if (!arrives) {
            goal.set(x + (goal.x - x) / distance * reach, y + (goal.y - y) / distance * reach);
        }
        entities.animator().place(chaser.entity(), Property.X, goal.x);
        entities.animator().place(chaser.entity(), Property.Y, goal.y);
        return arrives;
    }

    /** Sets {@link #goal} to a quarry's pivot in the space of a chaser's parent. Returns false if there is none. */
    private boolean findGoal(Node chaser, Node quarry) {
        entities.bringUpWithAncestors(chaser);
        entities.bringUpWithAncestors(quarry);
        if (!canMove(chaser) || !quarry.isAlive()) {
            return false;
        }
        if (chaser.parent() == quarry.parent()) {
            geometry.pivotInParent(quarry, goal);
        } else {
            geometry.pivot(quarry, goal);
            geometry.toLocal(chaser.parent(), goal.x, goal.y, goal);
        }
        return goal.isFinite();
    }

    /** A leaf never brings back a component that the game has removed. */
    private boolean canMove(Node chaser) {
        return chaser.isAlive() && transforms.has(chaser.entity());
    }

    private @Nullable Node findQuarry(Pursuit pursuit) {
        int owner = runs.owner(table.run(pursuit.row));
        return owner == Rows.NONE ? null : entities.find(pursuit.leaf.quarry(), owner);
    }

    private double speedOf(Pursuit pursuit) {
        return Require.notNegative(
                "the speed of chase", pursuit.leaf.speed().get(world, runs.owner(table.run(pursuit.row))));
    }

    private void end(Pursuit pursuit) {
        if (!pursuit.over) {
            stopper.wake(pursuit.row);
        }
    }

    private void watch(Pursuit pursuit, @Nullable Node quarry) {
        if (pursuit.quarry != quarry) {
            if (pursuit.quarry != null) {
                byQuarry.computeIfPresent(
                        pursuit.quarry, (node, after) -> after.remove(pursuit) && after.isEmpty() ? null : after);
            }
            if (quarry != null) {
                byQuarry.computeIfAbsent(quarry, node -> new LinkedHashSet<>(2)).add(pursuit);
            }
            pursuit.quarry = quarry;
        }
    }

    private static final class Pursuit {
        final int row;
        final long order;
        final Chase.Saved leaf;

        @Nullable
        Node quarry;
        /** How far the last tick has moved its entity. */
        double movedX;

        double movedY;
        /** It stays in the list until the next tick. */
        boolean over;

        Pursuit(int row, long order, Chase.Saved leaf) {
            this.row = row;
            this.order = order;
            this.leaf = leaf;
        }
    }
}
