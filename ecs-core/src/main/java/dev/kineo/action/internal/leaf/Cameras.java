package dev.kineo.action.internal.leaf;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.internal.Follow;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.ease.Curves;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Camera;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Rows;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The running {@code follow}s. Each shifts its entity, the <em>level</em>, so that a point, the <em>focus</em>, is in
 * the middle of the view. The place is worked out anew at each sample. For a plain camera the focus is the hero. A
 * camera with a lag or a dead zone <em>trails</em>: it keeps a focus of its own, which moves on ticks.
 */
final class Cameras implements Ticker {
    /** Nearer than so many pixels, a camera with a lag has arrived. */
    private static final double ARRIVED = 0.01;

    /** What rounding may leave of a hero at the edge of its dead zone. */
    private static final double NOISE = 1e-6;

    private final Entities entities;
    private final Smoothing smoothing;
    private final Camera camera;
    private final ComponentMapper<Transform> transforms;
    private final LeafTable table;
    private final Lanes lanes;
    private final RunTimes times;
    private final DrawnCameras drawn;
    private final transient Vector2d focus = new Vector2d();
    private final transient Vector2d goal = new Vector2d();

    /** Guards against recursion: sampling a hero samples its level, which calls this class again. */
    private boolean gathering;

    Cameras(World world, LeafTable table, Lanes lanes, RunTimes times) {
        this.table = table;
        this.lanes = lanes;
        this.times = times;
        entities = Entities.of(world);
        smoothing = world.getSystem(Smoothing.class);
        camera = Parts.get(world, Camera.class);
        transforms = world.getMapper(Transform.class);
        drawn = new DrawnCameras(world, this, table);
        entities.ticks().addAfterMovers(this);
        smoothing.add(drawn);
    }

    /** Takes up a leaf that has started, or has been restored. */
    void add(int row) {
        smoothing.mark(table.entity(row));
        resumed(row);
    }

    /** Takes up a leaf that may have stood still until now. */
    void resumed(int row) {
        if (trails(row)) {
            entities.ticks().wake();
        }
    }

    /** Places a leaf's level. */
    void apply(int row) {
        if (gathering) {
            return;
        }
        Node level = entities.node(table.entity(row));
        Node hero = heroOf(row);
        boolean starts = trails(row) && table.numbers(row)[table.at(row) + Follow.STARTED] == 0;
        if ((hero == null && !starts) || !bringUp(row, hero == null ? level : hero)) {
            return;
        }
        if (starts) {
            setOut(row);
        }
        if (hero == null) {
            return;
        }
        camera.lookAt(level);
        if (trails(row)) {
            // A game's system may have moved the hero without telling anyone, so check whether the camera must catch
            // up.
            if (findGoal(row, level, hero)) {
                entities.ticks().wake();
            }
        } else {
            camera.locate(hero, level, false, focus);
            camera.confine(focus, table.numbers(row), table.at(row));
        }
        if (camera.toPlace(focus)) {
            entities.animator().place(level.entity(), Property.X, focus.x);
            entities.animator().place(level.entity(), Property.Y, focus.y);
        }
    }

    /** Has a leaf that trails go on from where its level stands. */
    void setOut(int row) {
        Node level = entities.node(table.entity(row));
        camera.lookAt(level);
        camera.findFocus(focus);
        if (!focus.isFinite()) {
            focus.zero();
        }
        table.numbers(row)[table.at(row) + Follow.STARTED] = 1;
        write(row, Follow.FOCUS, focus);
        write(row, Follow.LAST_FOCUS, focus);
        drawn.forget(level);
        entities.ticks().wake();
    }

    /** The next leaf from a row on that is not paused, or -1. */
    int next(int from) {
        LaneRows rows = rows();
        return rows == null ? -1 : rows.next(from);
    }

    /** How many leaves are not paused. */
    int count() {
        LaneRows rows = rows();
        return rows == null ? 0 : rows.count();
    }

    /** An entity's newest {@code follow}, which overrides the others, or {@link Rows#NONE}. */
    int rowOf(int entity) {
        int newest = Rows.NONE;
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            newest = table.form(row) == Form.FOLLOW ? row : newest;
        }
        return newest;
    }

    /** Whether an entity's place is a camera's to decide just now. */
    boolean steers(int entity) {
        int row = rowOf(entity);
        return row != Rows.NONE && table.has(row, LeafTable.LISTED) && heroOf(row) != null;
    }

    /** The nearest ancestor that a camera steers. */
    @Nullable
    Node outerLevel(Node level) {
        Node outer = level.parent();
        while (outer != null && (outer.isRoot() || !steers(outer.entity()))) {
            outer = outer.parent();
        }
        return outer;
    }

    /**
     * Null while the camera must not move: shifting the level would not move its hero, or the hero is being dragged.
     */
    @Nullable
    Node heroOf(int row) {
        Node level = entities.node(table.entity(row));
        Node hero = entities.find(model(row).followed(), level.entity());
        Node lifted = entities.lifted();
        return hero != null
                        && hero != level
                        && hero.isInside(level)
                        && (lifted == null || !hero.isInside(lifted))
                        && transforms.has(level.entity())
                ? hero
                : null;
    }

    /** Whether time passes for a leaf of any kind. */
    boolean isRunning(int row) {
        return times.speed(table.timeline(row)) > 0;
    }

    boolean trails(int row) {
        return model(row).trails(table.numbers(row), table.at(row));
    }

    /** Whether the last tick has moved the focus of a leaf that trails. */
    boolean isUnderWay(int row) {
        double[] numbers = table.numbers(row);
        int at = table.at(row);
        return numbers[at + Follow.FOCUS] != numbers[at + Follow.LAST_FOCUS]
                || numbers[at + Follow.FOCUS + 1] != numbers[at + Follow.LAST_FOCUS + 1];
    }

    @Override
    public boolean isWatching() {
        int row = next(0);
        while (row >= 0 && !trails(row)) {
            row = next(row + 1);
        }
        return row >= 0;
    }

    @Override
    public boolean needsTicks() {
        for (int row = next(0); row >= 0; row = next(row + 1)) {
            if (trails(row) && (isUnderWay(row) || isCarried(heroOf(row)))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void tick() {
        for (int row = next(0); row >= 0; row = next(row + 1)) {
            if (trails(row)) {
                tick(row);
            }
        }
    }

    private void tick(int row) {
        Node hero = heroOf(row);
        if (hero != null && !bringUp(row, hero)) {
            return;
        }
        double[] numbers = table.numbers(row);
        int at = table.at(row);
        System.arraycopy(numbers, at + Follow.FOCUS, numbers, at + Follow.LAST_FOCUS, 2);
        if (hero == null) {
            return;
        }
        Node level = entities.node(table.entity(row));
        camera.lookAt(level);
        if (findGoal(row, level, hero)) {
            double lag = numbers[at + Follow.LAG];
            double left = lag > 0 ? StrictMath.exp(-times.speed(table.timeline(row)) / Ticker.PER_SECOND / lag) : 0;
            write(row, Follow.LAST_FOCUS, focus);
            focus.set(goal.x + (focus.x - goal.x) * left, goal.y + (focus.y - goal.y) * left);
            write(row, Follow.FOCUS, camera.areWithin(ARRIVED, focus, goal) ? goal : focus);
        }
    }

    /** Works out the focus within the bounds, and where it is heading. Returns whether those differ. */
    private boolean findGoal(int row, Node level, Node hero) {
        double[] numbers = table.numbers(row);
        int at = table.at(row);
        camera.confine(focus.set(numbers[at + Follow.FOCUS], numbers[at + Follow.FOCUS + 1]), numbers, at);
        camera.locate(hero, level, false, goal);
        if (numbers[at + Follow.ZONE] > 0 || numbers[at + Follow.ZONE + 1] > 0) {
            camera.enclose(goal, focus, numbers[at + Follow.ZONE], numbers[at + Follow.ZONE + 1]);
        }
        camera.confine(goal, numbers, at);
        return goal.isFinite() && focus.isFinite() && !camera.areWithin(NOISE, focus, goal);
    }

    /**
     * Samples the entities that a camera depends on, and any camera around it. Returns false if a game's code has ended
     * it meanwhile.
     */
    private boolean bringUp(int row, Node lowest) {
        long order = table.order(row);
        Node level = entities.node(table.entity(row));
        gathering = true;
        try {
            entities.bringUpWithAncestors(lowest);
        } finally {
            gathering = false;
        }
        Node outer = count() > 0 && level.isAlive() ? outerLevel(level) : null;
        if (outer != null) {
            apply(rowOf(outer.entity()));
        }
        return table.isInUse(row) && table.order(row) == order && table.form(row) == Form.FOLLOW;
    }

    /** Whether a running leaf may move a node, or an ancestor of it. */
    private boolean isCarried(@Nullable Node node) {
        for (Node link = node; link != null && !link.isRoot(); link = link.parent()) {
            for (int row = table.first(link.entity()); row != Rows.NONE; row = table.next(row)) {
                boolean moves = switch (table.form(row)) {
                    case Form.NONE, Form.SIZE, Form.FADE, Form.TINT, Form.FRAMES, Form.FOLLOW -> false;
                    default -> true;
                };
                if (moves && isRunning(row)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void write(int row, int index, Vector2d point) {
        table.numbers(row)[table.at(row) + index] = point.x;
        table.numbers(row)[table.at(row) + index + 1] = point.y;
    }

    private Follow model(int row) {
        return (Follow) table.builtIn(row);
    }

    private @Nullable LaneRows rows() {
        return lanes.rows[Lane.of(Form.FOLLOW, Curves.LINEAR)];
    }
}
