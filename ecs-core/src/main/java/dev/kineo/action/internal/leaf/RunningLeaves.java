package dev.kineo.action.internal.leaf;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.scene.Box;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.Animator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Rows;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The life of a leaf: it reads its start values, takes its properties, is sampled, and lands or is stopped. */
public final class RunningLeaves implements Animator {
    /** What {@link #start} gives if a game's code has stopped the run meanwhile. */
    public static final int STOPPED = -2;

    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final RunTable runs;
    private final RetimeTable retimes;
    private final RunTimes times;
    private final CallStack calls;
    private final LeafTable table;
    private final ChannelAccess fields;
    private final Lanes lanes;
    private final Cameras cameras;

    private final Smoothing smoothing;
    private final Hooks hooks;
    private final Stacking stacking;
    private final Ownership ownership;
    private final Sampler sampler;
    private final ComponentRemovals removals;
    private final LeafSnapshots snapshots;
    private final Prefetcher prefetcher;
    private final LaneWriter writer;
    private final StartValues starts;
    private final KnownLeaves known;

    public RunningLeaves(World world, Runs shared, LeafTable table) {
        this.world = world;
        this.table = table;
        agenda = world.getSystem(Agenda.class);
        entities = Entities.of(world);
        runs = shared.table();
        retimes = shared.retimes();
        times = shared.times();
        calls = shared.calls();
        fields = new ChannelAccess(world);
        lanes = new Lanes(table, times);
        cameras = new Cameras(world, table, lanes, times);

        smoothing = world.getSystem(Smoothing.class);
        hooks = new Hooks(world, agenda, table, cameras);
        stacking = new Stacking(table, fields, hooks);
        ownership = new Ownership(table, retimes, fields, stacking, lanes);
        CombinedWriter combined = new CombinedWriter(table, fields, hooks, stacking, ownership);
        prefetcher = new Prefetcher(table, runs, fields, world);
        writer = new LaneWriter(table, fields, hooks);
        sampler = new Sampler(table, times, lanes, hooks, writer, combined, prefetcher);
        removals = new ComponentRemovals(world, entities, runs);
        starts = new StartValues(world, shared, table, fields, lanes, stacking, ownership, removals);
        known = new KnownLeaves(table, fields);
        snapshots = new LeafSnapshots(table, fields, sampler, stacking);
    }

    public int reserve(int run, int rows) {
        return table.reserve(run, rows);
    }

    public void unreserve(int run) {
        table.unreserve(runs.leaves(run));
    }

    /** Sets whether moves and turns on an entity add up. It must have no leaves. */
    public void setStacking(int entity, boolean stacks) {
        fields.unstacked.set(entity, !stacks);
    }

    public boolean stacks(int entity) {
        return !fields.unstacked.has(entity);
    }

    /** Adds a leaf that writes nothing. The timeline is as the interpreter has it. */
    public int addSilent(int run, int node, int parent, int timeline, int entity, double at, double length, int flags) {
        retimes.retain(timeline);
        return table.add(
                run, node, parent, times.resolve(run, timeline), entity, at, length, flags, agenda.nextOrder());
    }

    /**
     * Starts a leaf that writes, on a living entity, and returns its row or {@link #STOPPED}. Its length may be 0.
     *
     * @throws RuntimeException what a game's code throws, before anything has changed
     */
    public int start(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        int lane = program.lane(node);
        int form = Lane.form(lane);
        if (program.isKnown(node) && !times.isWarped(timeline)) {
            if (form == Form.NUMBER) {
                int row = startNumber(run, program, node, parent, timeline, entity, at);
                if (row != Rows.NONE) {
                    return row;
                }
            } else if (lanes.isClearFor(entity, form) && known.read(form, entity)) {
                int row = addSilent(run, node, parent, timeline, entity, at, program.length(node), lane);
                known.store(row, program, node);
                lanes.list(row);
                return row;
            }
        }
        return startAny(run, program, node, parent, timeline, entities.node(entity), at);
    }

    /** Shows the end values. That may call a game. */
    public void land(int row) {

        sampler.showAt(row, table.length(row) == Action.ENDLESS ? sampler.progress(row) : 1);
    }

    /** Lands and removes a leaf that {@link LeafTable#isPlain}. It runs none of a game's code. */
    public void endPlain(int row) {
        int form = table.form(row);
        if (form != Form.NONE) {
            writer.write(form, row, 1);
            entities.touch(table.entity(row));
            lanes.unlist(row);
        }
        table.remove(row);
    }

    /**
     * Lands a leaf that {@link LeafTable#isPlain}, and starts another in its very row. It runs none of a game's code.
     *
     * @return false if that cannot be done, and the leaf has still to be ended
     */
    public boolean handOver(int row, Program program, int node, double at) {
        int entity = table.entity(row);
        int form = table.form(row);
        int lane = program.lane(node);
        int next = Lane.form(lane);
        if (table.first(entity) != row
                || table.next(row) != Rows.NONE
                || (next != Form.NONE && !program.isKnown(node))) {
            return false;
        }
        if (form != Form.NONE) {
            writer.write(form, row, 1);
            entities.touch(entity);
        }
        if (next != Form.NONE && !known.read(next, entity)) {
            return false;
        }
        boolean stays = lane == table.lane(row) && form != Form.PATH;
        if (!stays) {
            lanes.unlist(row);
            table.mute(row);
            table.mark(row, next == Form.NONE ? 0 : lane, true);
        }
        table.restart(row, node, at, program.length(node), agenda.nextOrder());
        if (next != Form.NONE) {
            known.store(row, program, node);
            if (!stays) {
                lanes.list(row);
            }
        }
        return true;
    }

    /** See {@link Prefetcher#beforeEnding}. */
    public void prefetch(int[] rows, int count, @Nullable RunRowTable[] groups) {
        prefetcher.beforeEnding(rows, count, known.forms, groups);
    }

    /** Removes a leaf that has landed, or lets it linger if time may come back to it. */
    public void end(int row) {
        if (table.has(row, LeafTable.WARPED)
                && table.form(row) != Form.NONE
                && times.mayRevisit(table.timeline(row), table.start(row) + table.length(row))) {
            table.mark(row, LeafTable.LINGERS, true);
        } else {
            remove(row);
        }
    }

    /** Undoes a leaf whose effect is temporary, such as a shake or a blink. It calls no hook. */
    public void revert(int row) {
        if (table.form(row) > Form.TINT && table.model(row).reverts()) {
            ownership.confirm(row);
            sampler.showAt(row, RunTimes.BEFORE);
        }
    }

    /** Removes a leaf, and leaves its values where they are. */
    public void remove(int row) {
        int entity = table.entity(row);
        entities.touch(entity);
        boolean combined =
                table.form(row) != Form.NONE && !table.has(row, LeafTable.LISTED) && lanes.combined.has(entity);
        if (combined) {
            ownership.release(row);
        }
        if (table.has(row, LeafTable.OPEN)) {
            ((OpenLeaf) table.model(row)).close(world, row);
        }
        lanes.unlist(row);
        retimes.release(table.timeline(row));
        table.remove(row);
        if (combined) {
            lanes.relist(entity);
        }
    }

    /** When a leaf ends on its timeline, as far as can be told now; else NaN or infinite. */
    public double expectedEnd(int row) {
        return table.has(row, LeafTable.OPEN) && table.length(row) == Action.ENDLESS
                ? times.now(table.timeline(row)) + ((OpenLeaf) table.model(row)).timeLeft(world, row)
                : table.start(row) + table.length(row);
    }

    /** Gives a leaf with no deadline one: now. */
    public void wake(int row) {
        ((OpenLeaf) table.model(row)).close(world, row);
        table.mark(row, LeafTable.OPEN, false);
        table.setLength(row, Math.max(0, times.now(table.timeline(row)) - table.start(row)));
    }

    public void setLength(int row, double length) {
        table.setLength(row, length);
    }

    /** Takes up a change of the even timeline of a leaf's run, or of its speed. */
    public void retime(int row) {
        entities.touch(table.entity(row));
        lanes.unlist(row);
        if (table.timeline(row) >= 0) {
            table.setTimeline(row, runs.timeline(table.run(row)));
        }
        if (table.form(row) != Form.NONE) {
            lanes.relist(table.entity(row));
        }
        if (table.form(row) == Form.FOLLOW) {
            cameras.resumed(row);
        }
        agenda.disturb();
        table.changes++;
    }

    public void sampleAll() {
        sampler.sampleAll();
    }

    public void follow() {
        sampler.follow();
    }

    @Override
    public void bringUp(int entity) {
        sampler.bringUp(entity);
    }

    @Override
    public double borrowed(int entity, Property property) {
        return stacking.borrowed(entity, property);
    }

    @Override
    public void place(int entity, Property property, double value) {
        if (borrowed(entity, property) == 0) {
            property.set(world, entity, value);
        } else {
            stacking.place(entity, property, value);
        }
    }

    @Override
    public void takeOver(int entity, Property property, double value) {
        if (!property.stacks()) {
            ownership.seize(entity, property);
        }
        place(entity, property, value);
        placed(entity, property);
        entities.arrangements().changed(entities.peek(entity));
    }

    @Override
    public void placed(int entity, Property property) {
        agenda.disturb();
        smoothing.placed(entity, property);
    }

    @Override
    public boolean isMoving() {
        return lanes.listed > cameras.count() || lanes.moving.next(0) >= 0;
    }

    @Override
    public void forEachMoving(IntConsumer visit) {
        lanes.forEachMoving(visit);
    }

    @Override
    public void forEachCamera(IntConsumer visit) {
        for (int row = cameras.next(0); row >= 0; row = cameras.next(row + 1)) {
            visit.accept(table.entity(row));
        }
    }

    @Override
    public boolean isChanging(int entity) {
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            boolean changes = switch (table.form(row)) {
                case Form.NONE, Form.FADE, Form.TINT -> false;
                case Form.FRAMES -> !world.getMapper(Box.class).has(entity);
                default -> true;
            };
            if (changes && cameras.isRunning(row)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean follows(int entity) {
        return cameras.rowOf(entity) != Rows.NONE;
    }

    @Override
    public boolean isAnimated(int entity, Property property) {
        return stacking.writer(table.first(entity), property) != Rows.NONE;
    }

    public void componentRemoved(Node node, Class<? extends Component> type) {
        removals.note(node, type);
    }

    /** Any entity may have lost a component, whether or not it has ever acted. */
    public void forgetRemovals(Node dead) {
        removals.forget(dead);
    }

    /** Stops sampling an entity that has died. */
    public void forget(Node node) {
        lanes.forget(node.entity());
        fields.unstacked.set(node.entity(), false);
        table.orphan(node.entity());
    }

    /** A leaf's numbers, as a snapshot has them. */
    public double[] numbersOf(int row) {
        return table.has(row, LeafTable.OPEN)
                ? LeafSnapshots.ofOpen(table.length(row), ((OpenLeaf) table.model(row)).numbers(world, row))
                : snapshots.numbersOf(row);
    }

    public @Nullable Picture pictureOf(int row) {
        return table.form(row) == Form.FRAMES ? table.picture(row) : null;
    }

    /** Puts back a leaf from numbers that {@link LeafSnapshots#check} has passed. It writes no property. */
    public int restore(
            int run,
            int node,
            int parent,
            int timeline,
            int entity,
            double at,
            double[] numbers,
            @Nullable Picture picture) {
        Program program = runs.program(run);
        boolean open = program.op(node) == Program.OPEN && LeafSnapshots.isOpen(numbers);
        boolean writes = !open && LeafSnapshots.writes(numbers) && entity != Rows.NONE;
        int flags = (writes ? program.lane(node) | (times.isWarped(timeline) ? LeafTable.WARPED : 0) : 0)
                | (open ? LeafTable.OPEN : 0)
                | (LeafSnapshots.lingers(numbers) ? LeafTable.LINGERS : 0);
        int row = addSilent(run, node, parent, timeline, entity, at, numbers[0], flags);

        if (writes && table.form(row) != Form.NONE) {
            snapshots.load(row, numbers, picture);
            Channels channels = program.model(node).channels();
            for (int channel = 0; channel < channels.count(); channel++) {
                if (!Double.isNaN(table.limit(row, channel))) {
                    starts.provide(entities.node(entity), channels, channel, run, true);
                }
            }
            lanes.relist(entity);
            if (table.form(row) == Form.FOLLOW) {
                cameras.add(row);
            }
        } else if (open) {
            OpenLeaf leaf = (OpenLeaf) program.model(node);
            leaf.open(world, runs.owner(run), row);
            leaf.restore(world, row, LeafSnapshots.ownOfOpen(numbers));
        }
        return row;
    }

    /** Starts a known leaf of {@link Form#NUMBER}, whose property may be a game's. Gives no row if that is not simple. */
    private int startNumber(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        int property = fields.numberOf(program.property(node));
        if (!starts.isReady(property, entity)
                || (table.first(entity) != Rows.NONE
                        && !lanes.isClear(entity, program.model(node).channels().mask()))) {
            return Rows.NONE;
        }
        int changes = table.changes;
        double from = fields.access(property).get(entity);
        if (!calls.isLive() || changes != table.changes || !table.isHeld(entity)) {
            return Rows.NONE;
        }
        int row = addSilent(run, node, parent, timeline, entity, at, program.length(node), program.lane(node));
        known.storeNumber(row, program, node, property, from);
        lanes.list(row);
        if (program.length(node) > 0) {
            writer.write(Form.NUMBER, row, 0);
        }
        return calls.isLive() ? row : STOPPED;
    }

    private int startAny(int run, Program program, int node, int parent, int timeline, Node target, double at) {
        LeafModel model = program.model(node);
        int entity = target.entity();
        Channels channels = model.channels();
        int form = Lane.form(program.lane(node));
        boolean clear = lanes.isClear(entity, channels.mask());
        if (!clear) {
            sampler.bringUp(entity);
        }
        int changes = table.changes;
        double[] numbers = hooks.borrow(channels.count() + model.arguments().length);
        double length = calls.isLive() ? starts.read(run, model, program.length(node), target, numbers, at) : 0;
        if (!calls.isLive()) {
            return STOPPED;
        }
        if (!target.isAlive()) {
            return addSilent(run, node, parent, timeline, Rows.NONE, at, length, 0);
        }
        known.forms |= 1 << form;
        entities.touch(entity);
        boolean plain = clear && changes == table.changes && !times.isWarped(timeline) && !model.isCustom();
        if (!plain) {
            ownership.claim(entity, model, timeline);
        }
        int flags = program.lane(node) | (times.isWarped(timeline) ? LeafTable.WARPED : 0);
        int row = addSilent(run, node, parent, timeline, entity, at, length, flags);
        snapshots.store(row, model, numbers);
        hooks.giveBack(numbers);
        table.setShown(row, Form.isStraight(form) ? 0 : RunTimes.BEFORE);
        if (model instanceof Animate) {
            Sprite sprite = fields.sprites()[entity];
            table.setPicture(row, sprite == null ? null : sprite.picture);
        }
        if (plain) {
            lanes.list(row);
        } else {
            snapshots.giveDrift(row);
            lanes.relist(entity);
        }
        if (form == Form.FOLLOW) {
            cameras.add(row);
        }
        if (length > 0 && !Form.isStraight(form)) {
            sampler.showAt(row, 0);
        }
        return calls.isLive() ? row : STOPPED;
    }
}
