package dev.kineo.action.internal;

import com.artemis.BaseSystem;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Outcome;
import dev.kineo.action.internal.run.RunHistory;
import dev.kineo.scene.internal.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The running actions, as machines and saves need them. A system has it injected. */
public abstract class RunControl extends BaseSystem {
    /** The role of a run that lasts until it ends, or its entity does. */
    public static final int OF_ENTITY = 0;

    /** The role of a run whose entity is there only for it. */
    public static final int ALONE = -1;

    /** The role of a run that ends with its entity's state. A higher role does too, and its arrival is told. */
    public static final int OF_STATE = 1;

    /** Starts an action at once, with no handle. */
    public abstract void start(int entity, Action action, int role);

    /** Runs an action on an entity of its own, which goes when the action ends. */
    public abstract ActionHandle runAlone(Action action);

    /** Stops an entity's runs that end with its state. */
    public abstract void stopThoseOfState(int entity);

    /** What tells handles which runs have happened, as checkpoints are taken and restored. */
    public abstract RunHistory history();

    /** Sets the machines that own runs. */
    /** Finishes the runs of the current scene that have a tag, as a cut-scene is skipped. */
    public abstract void skip(String tag);

    /** What is to be called when a run that is under way ends. */
    public abstract List<Consumer<Outcome>> endCallbacks(ActionHandle handle);

    /** The handle of a run that is over. */
    public abstract ActionHandle ended(Outcome outcome);

    /** A hash of an action's tree and durations. Saves keep it, so the arithmetic must never change. */
    public abstract long outline(Action action);

    /** Sets the machines that own runs. */
    public abstract void serve(Owner machines);

    /** Ends an {@link OpenLeaf} at this microsecond, or as soon as its run goes on. */
    public abstract void wake(int row);

    /** An entity's runs as plain data, the oldest first, with times as they are. */
    public abstract List<RunState> states(int entity);

    /**
     * Puts runs back. Each entity's time must be as it was, or else the run gets a timeline of its own.
     *
     * @throws IllegalArgumentException if one does not fit its action; then nothing has been put back
     */
    @CanIgnoreReturnValue
    public abstract List<ActionHandle> restore(List<RunState> states, IntUnaryOperator entities);

    /** Whether moves and turns on an entity add up; empty until its first action decides that. */
    public abstract Optional<Boolean> stacking(Node node);

    public abstract void setStacking(Node node, boolean stacks);

    /** What starts runs with roles. */
    public interface Owner {
        /** A run with a role above {@link #OF_STATE} has reached its end. */
        void arrived(int entity, int role);

        /** How much is queued, for {@link #catchUp}. */
        int queued();

        /** Does what has been queued since then, as would have happened had time passed. */
        void catchUp(int queued);
    }
}
