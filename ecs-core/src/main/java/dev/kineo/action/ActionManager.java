package dev.kineo.action;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.time.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs actions on entities, and finds the running ones. A system can have it injected. */
public final class ActionManager extends BaseSystem {
    private final List<Run> awaitingFirstTick = new ArrayList<>();

    @Wire
    private Agenda agenda;

    @Wire
    private Runner runner;

    private boolean firstTick;

    ActionManager() {}

    /**
     * Starts an action on an entity, at the clock's time. Whatever takes no time at its start has happened when this
     * returns. On an entity that is gone it does nothing, and the handle is done.
     */
    @CanIgnoreReturnValue
    public ActionHandle run(int entity, Action action) {
        if (!firstTick) {
            return runNow(entity, action);
        }
        Run run = runner.prepare(entity, action);
        run.hold(Run.WAITING);
        awaitingFirstTick.add(run);
        return run;
    }

    /** The same, whatever the {@link #firstTick} option says. */
    @CanIgnoreReturnValue
    public ActionHandle runNow(int entity, Action action) {
        agenda.enter();
        try {
            Run run = runner.prepare(entity, action);
            run.begin();
            return run;
        } finally {
            agenda.leave();
        }
    }

    /** The actions of all entities. */
    public Selection all() {
        return new Selection(agenda, () -> runner.performers().flatMap(performer -> performer.runs().stream()));
    }

    /** The actions that were run on one entity. The selection never comes to mean another holder of that id. */
    public Selection of(int entity) {
        Performer performer = runner.performerOf(runner.entities.node(entity));
        return new Selection(agenda, () -> performer.runs().stream());
    }

    /** Sets a property as a leaf would, so that older leaves write it no more. A stacking property is simply placed. */
    public void takeOver(int entity, Property property, double value) {
        Require.finite(property.name(), value);
        Node node = runner.entities.node(entity);
        runner.entities.bringUp(node);
        if (node.isAlive()) {
            IntervalAction leaves = leavesOf(node);
            if (leaves != null && !property.stacks()) {
                Ownership.seize(property, leaves);
            }
            property.set(world, entity, value);
        }
    }

    /** Whether a running leaf writes this property of an entity. */
    public boolean isAnimated(int entity, Property property) {
        IntervalAction leaves = leavesOf(runner.entities.node(entity));
        for (Part part = leaves == null ? null : leaves.oldest; part != null; part = part.next) {
            if (((LiveLeaf) part).controls(property)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Puts runs back as they were, in this world or another. It writes no property, so give the entities their values
     * too. Runs that were copied together should be put back together, which keeps their order at equal times.
     *
     * @param snapshots what was copied out
     * @param entities gives the present id for each id in the snapshots, or {@link Target#NONE} if that entity is gone
     * @return a handle for each snapshot
     * @throws IllegalArgumentException if a snapshot does not fit its action; then nothing has been put back
     */
    @CanIgnoreReturnValue
    public List<ActionHandle> restore(List<RunSnapshot> snapshots, IntUnaryOperator entities) {
        snapshots.forEach(snapshot -> runner.check(snapshot.action()));
        List<Run> runs = Snapshots.restore(runner, snapshots, entities);
        runs.stream().filter(run -> run.isHeld(Run.WAITING)).forEach(awaitingFirstTick::add);
        return List.copyOf(runs);
    }

    /**
     * Whether moves and turns on one entity add up, as they do by default. If not, the last one wins. Set it before any
     * action is run.
     */
    public void stackable(boolean stackable) {
        runner.stackable = stackable;
    }

    /** Whether an action run from Java waits for the end of the step that follows, as in Cocos2d-x. Off by default. */
    public void firstTick(boolean firstTick) {
        this.firstTick = firstTick;
    }

    void bookFirstTicks() {
        if (!awaitingFirstTick.isEmpty()) {
            List<Run> runs = List.copyOf(awaitingFirstTick);
            awaitingFirstTick.clear();
            agenda.schedule(Appointment.of(Rank.ACTION, () -> runs.forEach(Run::begin)), agenda.stepEnd());
        }
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }

    private @Nullable IntervalAction leavesOf(Node node) {
        Performer performer = Performer.of(node);
        return performer == null ? null : performer.leaves;
    }
}
