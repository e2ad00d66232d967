package dev.kineo.action;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Runs actions on entities, and finds the running ones. A system can have it injected. */
@InPhase(Wiring.FACADES)
public final class ActionManager extends BaseSystem {
    @Wire
    private Entities entities;

    @Wire
    private Interpreter interpreter;

    private RunStarter starter;

    ActionManager() {}

    /**
     * Starts an action on an entity, at the clock's time. Whatever takes no time at its start has happened when this
     * returns. On an entity that is gone it does nothing, and the handle is done.
     */
    @CanIgnoreReturnValue
    public ActionHandle run(int entity, Action action) {
        return starter.run(entity, action, starter.firstTick, ActionStarter.OF_ENTITY);
    }

    /** The same, whatever the {@link #firstTick} option says. */
    @CanIgnoreReturnValue
    public ActionHandle runNow(int entity, Action action) {
        return starter.run(entity, action, false, ActionStarter.OF_ENTITY);
    }

    /** The actions of all entities. */
    public Selection all() {
        RunControls controls = interpreter.controls();
        return new Selection(controls, () -> entities.nodes().flatMap(node -> controls.handlesOf(node).stream()));
    }

    /** The actions that were run on one entity. The selection never comes to mean another holder of that id. */
    public Selection of(int entity) {
        RunControls controls = interpreter.controls();
        Node node = entities.node(entity);
        return new Selection(controls, () -> controls.handlesOf(node).stream());
    }

    /** Sets a property as a leaf would, so that older leaves write it no more. A stacking property is simply placed. */
    public void takeOver(int entity, Property property, double value) {
        Require.finite(property.name(), value);
        Node node = entities.node(entity);
        entities.bringUp(node);
        if (node.isAlive()) {
            interpreter.leaves().takeOver(entity, property, value);
        }
    }

    /** Whether a running leaf writes this property of an entity. */
    public boolean isAnimated(int entity, Property property) {
        return interpreter.leaves().isAnimated(entity, property);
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
        return Parts.get(world, RunSaving.class)
                .restore(
                        snapshots.stream()
                                .map(run -> RunState.of(run, ActionStarter.OF_ENTITY))
                                .toList(),
                        entities);
    }

    /**
     * Whether moves and turns on one entity add up, as they do by default. If not, the last one wins. Set it before any
     * action is run.
     */
    public void stackable(boolean stackable) {
        interpreter.stackable = stackable;
    }

    /** Whether an action run from Java waits for the end of the step that follows, as in Cocos2d-x. Off by default. */
    public void firstTick(boolean firstTick) {
        starter.firstTick = firstTick;
    }

    @Override
    protected void initialize() {
        starter = Parts.get(world, RunStarter.class);
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }
}
