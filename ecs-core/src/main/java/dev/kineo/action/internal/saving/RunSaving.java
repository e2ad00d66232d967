package dev.kineo.action.internal.saving;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Outcome;
import dev.kineo.action.internal.run.RunHistory;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** Copies running actions out for a save, and puts them back. */
public interface RunSaving extends EnginePart {
    /** An entity's runs as plain data, the oldest first, with times as they are. */
    List<RunState> states(int entity);

    /**
     * Puts runs back. Each entity's time must be as it was, or else the run gets a timeline of its own.
     *
     * @throws IllegalArgumentException if one does not fit its action; then nothing has been put back
     */
    @CanIgnoreReturnValue
    List<ActionHandle> restore(List<RunState> states, IntUnaryOperator entities);

    /** What is to be called when a run that is under way ends. */
    List<Consumer<Outcome>> endCallbacks(ActionHandle handle);

    /** The handle of a run that is over. */
    ActionHandle ended(Outcome outcome);

    /** A hash of an action's tree and durations. Saves keep it, so the arithmetic must never change. */
    long outline(Action action);

    /** Whether moves and turns on an entity add up; empty until its first action decides that. */
    Optional<Boolean> stacking(Node node);

    void setStacking(Node node, boolean stacks);

    /** What tells handles which runs have happened, as checkpoints are taken and restored. */
    RunHistory history();

    /** Each distinct action of a tree, in the order by which a snapshot's pieces name them. */
    List<Action> parts(Action action);

    /** A group's children. */
    List<Action> children(Action action);

    /** What an entity's runs are in the middle of. It is much cheaper than their states. */
    List<Waiting> leaves(int entity);

    /**
     * A leaf that is under way, or a group that is timed as one.
     *
     * @param run which of the entity's runs it is in, the oldest being 0
     * @param root that run's action
     * @param leaf its own
     * @param due the clock's reading at which it ends; -1 if it has no deadline, or its time stands still
     * @param order lower for one that started earlier
     */
    record Waiting(int run, Action root, Action leaf, long due, long order) {}
}
