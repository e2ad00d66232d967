package dev.kineo.action;

import static dev.kineo.action.internal.run.RetimeTable.RUN_TIME;
import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.chase.Chases;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.action.internal.task.Tasks;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The runtime of actions: it plays {@link Program}s.
 *
 * <h2>State</h2>
 *
 * An action is compiled once to a program, which all its runs share. What a run has reached is rows in tables: one for
 * the run, one for each group that is under way, and one for each running leaf. Each row knows its parent as a {@link
 * GroupRef}. Four systems own the tables of leaves, sequences, repeats and spawns. The interpreter calls them, and they
 * call neither it nor each other.
 *
 * <h2>Control</h2>
 *
 * Nothing here runs once a frame for each action. {@link #start} goes down from a node, adding rows, until everything
 * below is a leaf that takes time, and schedules each leaf's end in the agenda. When the agenda reaches one, {@link
 * #meet} lands the leaf, and {@link #ended} goes up through the groups that end with it, until one starts another child
 * or the run is over. Both pass on the exact time, with its fraction of a microsecond, so no error adds up. The values
 * between a leaf's start and end are not the interpreter's concern: {@link RunningLeaves} samples them.
 *
 * <h2>Callbacks</h2>
 *
 * An instant, an argument or a hook may run a game's code, which may pause or stop the run that called it. A paused run
 * puts a pending leaf in place of whatever it would have started next. A stopped run's rows may be reused at once, so
 * after every such call the code asks {@link CallStack} whether its run still lives.
 *
 * <h2>Helpers</h2>
 *
 * {@link RunStarter} begins runs and {@link RunEndings} ends them; {@link RunControls} pauses them and sets their speed;
 * {@link RunLifecycle} follows what happens to their entities; {@link CallbackNodes} and {@link TimeWarps} start the nodes
 * that call a game's code or change time. They stay in this package because they read what the promised classes hide.
 *
 * <p>In its own turn as a system, it lists the entities whose last action has ended, so that the four systems can remove
 * their components.
 */
@InPhase(Phase.GROUPS + 1)
@SuppressWarnings("NullAway.Init") // A group's system may be missing, but an action that needs it is refused first.
final class Interpreter extends BaseSystem implements Agenda.Leaves {

    private static final int HELD = RunTable.PAUSED | RunTable.PAUSED_BY_ENTITY;

    @Wire
    Agenda agenda;

    @Wire
    Entities entities;

    Sounds sounds;

    @SkipWire
    Runs shared;

    @SkipWire
    IntervalActionSystem intervals;

    @SkipWire
    SequenceSystem sequences;

    @SkipWire
    RepeatSystem repeats;

    @SkipWire
    SpawnSystem spawns;

    boolean stackable = true;

    /** The tables of groups by their kinds, for {@link #prefetch}. */
    private final transient @Nullable RunRowTable[] groups = new RunRowTable[GroupRef.RETIMED + 1];

    private RunTable runs;
    private RunTimes times;
    private CallStack calls;
    private LeafTable table;
    private RunningLeaves leaves;
    private TimeWarps warps;
    private RunControls controls;
    private RunEndings endings;
    private RunLifecycle lifecycle;
    private RunCycles cycles;
    private NextLeafShortcut handOver;
    private CallbackNodes callbacks;
    private RestingEntities resting;
    private List<TableSystem<?>> systems;

    RunControls controls() {
        return controls;
    }

    RunEndings endings() {
        return endings;
    }

    RunLifecycle lifecycle() {
        return lifecycle;
    }

    RunCycles cycles() {
        return cycles;
    }

    RestingEntities resting() {
        return resting;
    }

    LeafTable table() {
        return table;
    }

    RunningLeaves leaves() {
        return leaves;
    }

    World world() {
        return world;
    }

    Tasks tasks() {
        return Parts.get(world, Tasks.class);
    }

    TimeWarps warps() {
        return warps;
    }

    /** A run on a living entity, with no parts yet. */
    int add(Node owner, Program program) {
        decideStacking(owner);
        int run = runs.add(
                owner.entity(), program, owner.timeline(), agenda.timelines().startTime(owner.timeline()));
        runs.setLeaves(run, leaves.reserve(run, program.width()));
        return run;
    }

    /** Starts a run's action, at its origin. */
    void begin(int run) {
        Program program = runs.program(run);
        double origin = runs.origin(run);
        calls.push(run);
        if (start(run, program, program.root(), GroupRef.NONE, RUN_TIME, runs.owner(run), origin)) {
            endings.complete(run, origin);
        }
        leave(run);
    }

    @Override
    public long order(int row) {
        return table.order(row);
    }

    @Override
    public void meet(int due) {
        int run = table.run(due);
        if (runs.has(run, RunTable.ORPHANED)) {
            return;
        }
        if (!table.isPlain(due)) {
            arrive(times.isWarped(table.timeline(due)) ? warps.firstDue(due) : due);
            return;
        }
        // The usual case of arrive(): no warp to pin, and no game code until the run goes on.
        int parent = table.parent(due);
        double at = table.start(due) + table.length(due);
        if (handOver.handOn(due, run, parent, at)) {
            await(due);
            return;
        }
        resting.note(run, table.entity(due));
        leaves.endPlain(due);
        calls.push(run);
        ended(run, parent, RUN_TIME, at);
        leave(run);
    }

    @Override
    public void prefetch(int[] rows, int count) {
        leaves.prefetch(rows, count, groups);
    }

    /** Ends a leaf that is not in the agenda, or starts what it stands for, and lets its run go on from there. */
    void arrive(int row) {
        int run = table.run(row);
        int resolved = table.timeline(row);
        int timeline = Math.min(resolved, RUN_TIME);
        int parent = table.parent(row);
        double at = table.length(row) == Action.ENDLESS
                ? Math.max(table.start(row), times.now(resolved))
                : table.start(row) + table.length(row);
        calls.push(run);
        calls.at(parent);
        if (timeline != RUN_TIME) {
            warps.enter(timeline, at);
        }
        if (table.has(row, LeafTable.OPEN)) {
            agenda.guard(() -> ((OpenLeaf) table.model(row)).finish(world, row));
        }
        if (calls.isLive() && (table.isShown(row) ? land(row) : arriveHidden(run, row, parent, timeline, at))) {
            ended(run, parent, timeline, at);
        }
        if (timeline != RUN_TIME) {
            warps.exit(timeline);
        }
        leave(run);
    }

    /** Has a leaf met at its end: by the agenda, or by whatever is playing its run at once. */
    void await(int row) {
        agenda.cancelLeaf(row);
        if (!warps.takes(row)) {
            agenda.scheduleLeaf(row, times.onClock(table.timeline(row), table.start(row) + table.length(row)));
        }
    }

    /**
     * Starts a node at a time of a timeline. Returns true if it took no time and is over; false if it is under way, or
     * the run has been stopped.
     */
    boolean start(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        calls.at(parent);
        if (isHeld(run)) {
            await(leaves.addSilent(run, node, parent, timeline, entity, at, 0, LeafTable.PENDING));
            return false;
        }
        int op = program.op(node);
        boolean over = switch (op) {
            case Program.LEAF -> startLeaf(run, program, node, parent, timeline, entity, at);
            case Program.SEQUENCE ->
                playSequence(run, program, sequences.open(run, node, parent, entity, -1, at), timeline, at);
            case Program.SPAWN -> playSpawn(run, program, node, parent, timeline, entity, at);
            case Program.REPEAT ->
                playRepeat(run, program, repeats.open(run, node, parent, entity, 0, at), timeline, at);
            case Program.SPEED, Program.EASED, Program.REVERSED ->
                warps.start(run, program, node, parent, timeline, entity, at);
            default -> callbacks.start(run, program, node, parent, timeline, entity, at);
        };
        if (over) {
            calls.at(parent);
        }
        return over && cycles.countTimeless(run);
    }

    GroupTable tableOf(int kind) {
        return kind == GroupRef.SEQUENCE
                ? sequences.table()
                : kind == GroupRef.REPEAT ? repeats.table() : spawns.table();
    }

    /** The scene in which an entity first acts decides whether its moves add up, wherever it goes afterwards. */
    void decideStacking(Node node) {
        entities.arrangements().acting(node);
        if (!node.hasActed()) {
            node.setActed();
            leaves.setStacking(
                    node.entity(), stackable && node.layer().sceneSettings().stackable());
        }
    }

    @Override
    protected void initialize() {
        sounds = Parts.get(world, Sounds.class);
        shared = Runs.on(agenda.timelines());
        runs = shared.table();
        times = shared.times();
        calls = shared.calls();
        sequences = world.getSystem(SequenceSystem.class);
        repeats = world.getSystem(RepeatSystem.class);
        spawns = world.getSystem(SpawnSystem.class);
        intervals = world.getSystem(IntervalActionSystem.class);
        systems = Stream.<TableSystem<?>>of(intervals, sequences, repeats, spawns)
                .filter(Objects::nonNull)
                .toList();
        resting = new RestingEntities(runs);
        systems.forEach(system -> system.join(shared, resting.found));
        // Even with no leaves to run, a paused run needs rows to wait in.
        table = intervals == null ? new LeafTable(runs) : intervals.table();
        leaves = intervals == null ? new RunningLeaves(world, shared, table) : intervals.leaves();
        groups[GroupRef.SEQUENCE] = sequences == null ? null : sequences.table();
        groups[GroupRef.REPEAT] = repeats == null ? null : repeats.table();
        groups[GroupRef.SPAWN] = spawns == null ? null : spawns.table();
        controls = new RunControls(this, table);
        endings = new RunEndings(this, table, resting);
        lifecycle = new RunLifecycle(this, systems);
        cycles = new RunCycles(this);
        handOver = new NextLeafShortcut(this, table);
        warps = new TimeWarps(this, table);
        callbacks = new CallbackNodes(this, world);
        Parts.of(world).add(new Chases(world, table, shared, Parts.get(world, ActionStopper.class)));
        entities.listen(lifecycle);
        agenda.serve(this);
    }

    @Override
    protected void processSystem() {
        lifecycle.noticeRemovals();
        resting.update(systems);
    }

    private void leave(int run) {
        if (calls.pop() && runs.has(run, RunTable.FINISH_WANTED) && !calls.holds(run)) {
            endings.finish(List.of(controls.handle(run)), false);
        }
    }

    boolean isHeld(int run) {
        return runs.has(run, HELD) && !runs.has(run, RunTable.FINISHING) && !warps.isRehearsing(run);
    }

    private boolean startLeaf(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        int row;
        if (Lane.form(program.lane(node)) == Form.NONE || entity == NONE) {
            if (!(program.length(node) > 0)) {
                return true;
            }
            row = leaves.addSilent(run, node, parent, timeline, entity, at, program.length(node), 0);
        } else {
            try {
                row = leaves.start(run, program, node, parent, timeline, entity, at);
            } catch (RuntimeException | Error thrown) {
                return fail(run, thrown);
            }
            if (row == RunningLeaves.STOPPED) {
                return false;
            }
        }
        intervals.hold(table.entity(row));
        if (table.length(row) == 0) {
            return land(row);
        }
        await(row);
        return false;
    }

    /** Returns false if showing the end has made a game stop the run. */
    private boolean land(int row) {
        leaves.land(row);
        if (!calls.isLive()) {
            return false;
        }
        agenda.cancelLeaf(row);
        resting.note(table.run(row), table.entity(row));
        leaves.end(row);
        return true;
    }

    /** Returns whether the parent is to be told that a child has ended. */
    private boolean arriveHidden(int run, int row, int parent, int timeline, double at) {
        if (table.has(row, LeafTable.WARP_END) && warps.turnsRound(row)) {
            return false;
        }
        boolean pending = table.has(row, LeafTable.PENDING);
        int node = table.node(row);
        int entity = table.entity(row);
        leaves.remove(row);
        return !pending || start(run, runs.program(run), node, parent, timeline, entity, at);
    }

    /** Starts children until one takes time. Returns true, and removes the sequence, if none is left. */
    private boolean playSequence(int run, Program program, int row, int timeline, double at) {
        int part = GroupRef.of(GroupRef.SEQUENCE, row);
        for (int child = sequences.nextChild(row, program); child != NONE; child = sequences.nextChild(row, program)) {
            if (!start(run, program, child, part, timeline, sequences.table().entity(row), at)) {
                return false;
            }
        }
        resting.note(run, sequences.table().entity(row));
        sequences.close(row);
        return true;
    }

    /** The same for the rounds of a repeat. */
    private boolean playRepeat(int run, Program program, int row, int timeline, double at) {
        int node = repeats.table().node(row);
        int child = program.child(node, 0);
        while (repeats.hasRound(row, program, runs.has(run, RunTable.FINISHING))) {
            if (program.count(node) == Program.WHILE
                    && repeats.table().round(row) > 0
                    && !callbacks.holds(run, program.test(node))) {
                if (!calls.isLive()) {
                    return false;
                }
                break;
            }
            if (!start(
                    run,
                    program,
                    child,
                    GroupRef.of(GroupRef.REPEAT, row),
                    timeline,
                    repeats.table().entity(row),
                    at)) {
                return false;
            }
            // Where something decides or waits, the next round may well take time.
            if (program.count(node) == Program.FOREVER
                    && (program.ops() & (1 << Program.CHOICE | 1 << Program.OPEN)) == 0) {

                return fail(run, Group.Repeat.timeless(program.action(child)));
            }
            repeats.endRound(row, program, at);
        }
        resting.note(run, repeats.table().entity(row));
        repeats.close(row);
        return true;
    }

    private boolean playSpawn(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        int children = (int) program.count(node);
        int row = spawns.open(run, node, parent, entity, children, at);
        for (int i = 0; i < children; i++) {
            if (start(
                    run,
                    program,
                    program.child(node, i),
                    GroupRef.of(GroupRef.SPAWN, row),
                    timeline,
                    spawns.table().entity(row),
                    at)) {
                spawns.endChild(row, at);
            } else if (!calls.isLive()) {
                return false;
            }
        }
        boolean over = spawns.table().remaining(row) == 0;
        if (over) {
            resting.note(run, spawns.table().entity(row));
            spawns.close(row);
        }
        return over;
    }

    /** A child of a group has ended, at a time of the child's timeline. */
    private void ended(int run, int group, int childTimeline, double childEnd) {
        Program program = runs.program(run);
        int timeline = childTimeline;
        double at = childEnd;
        for (int part = group, parent; part != GroupRef.NONE; part = parent) {
            int row = GroupRef.row(part);
            calls.at(part);
            switch (GroupRef.kind(part)) {
                case GroupRef.SEQUENCE -> {
                    parent = sequences.table().parent(row);
                    if (!playSequence(run, program, row, timeline, at)) {
                        return;
                    }
                }
                case GroupRef.REPEAT -> {
                    parent = repeats.table().parent(row);
                    if (repeats.isTooFast(row, program, at, times.speed(times.resolve(run, timeline)))) {
                        fail(run, cycles.tooFast(run, repeats.table().node(row)));
                        return;
                    }
                    at = repeats.endRound(row, program, at);
                    if (!playRepeat(run, program, row, timeline, at)) {
                        return;
                    }
                }
                case GroupRef.SPAWN -> {
                    parent = spawns.table().parent(row);
                    if (!spawns.endChild(row, at)) {
                        return;
                    }
                    at = spawns.table().time(row);
                    resting.note(run, spawns.table().entity(row));
                    spawns.close(row);
                }
                default -> {
                    parent = shared.retimes().parent(row);
                    timeline = shared.retimes().outer(row);
                    at = warps.endChild(row, at);
                    if (Double.isNaN(at)) {
                        return;
                    }
                }
            }
        }
        endings.complete(run, at);
    }

    /** Stops a run that cannot go on, and keeps the cause until the turn ends. Returns false. */
    @CanIgnoreReturnValue
    boolean fail(int run, Throwable cause) {
        agenda.fail(cause);
        if (calls.isLive()) {
            endings.abort(run, Outcome.STOPPED);
        }
        return false;
    }
}
