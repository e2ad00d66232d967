package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.time.internal.EnginePart;
import org.jspecify.annotations.Nullable;

/** Ends runs and leaves that do not end by themselves, and tells their owner of those that do. */
public interface ActionStopper extends EnginePart {
    /** Stops an entity's runs that end with its state. */
    void stopThoseOfState(int entity);

    /** Stops only the motions of its state's timers, and the run of its draw. */
    void stopMotions(int entity, @Nullable Action draw);

    /** Keeps the run of a timer's motion through a visit to another state. It stands still, unless it waits for something. */
    void suspendMotion(int entity, Action motion, int role);

    /** Gives that back to its timer. Returns false if it has ended. */
    boolean resumeMotion(int entity, Action motion, int role);

    /** Stops it if it stands still, since its state will not come back. */
    void dropMotion(int entity, Action motion);

    /** Finishes the runs of the current scene that have a tag, as a cut-scene is skipped. */
    void skip(String tag);

    /** Ends an {@link OpenLeaf} at this microsecond, or as soon as its run goes on. */
    void wake(int row);

    /** Sets the machines that own runs. */
    void serve(Owner machines);

    /** What starts runs with roles. */
    interface Owner {
        /** A run with a role above {@link ActionStarter#OF_STATE} has reached its end. */
        void arrived(int entity, int role);

        /** How much is queued, for {@link #catchUp}. */
        int queued();

        /** Does what has been queued since then, as would have happened had time passed. */
        void catchUp(int queued);
    }
}
