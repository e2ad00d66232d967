package dev.kineo.action;

/**
 * Something that lasts until its owner ends it, such as a line of speech that waits for a click. {@link Actions#task} makes an
 * action of it, for which a sequence waits. Like any action it is a description, so what it has reached belongs in {@link
 * TaskRun#numbers}, or in components.
 */
@FunctionalInterface
public interface Task {
    /** Its action has reached it. It is not called again after a load or a restore. */
    void start(TaskRun run);

    /**
     * The time that {@link TaskRun#endAfter} gave is up; or it has no such time, its action is being played to its end at once, and
     * nothing else is left to come. It should leave the game as if it had taken its course.
     */
    default void finish(TaskRun run) {}

    /** Its action was stopped, or its entity has gone. It is told at that microsecond, once whatever stopped it has returned. It is not told when a load, a restore or a new game takes the place of the whole game. */
    default void stopped(TaskRun run) {}

    /**
     * Its action has been paused, resumed or given a speed; or that is being played to its end at once, and its time is about to
     * jump. It is told as of a stop, and may be told when nothing has changed.
     */
    default void retimed(TaskRun run) {}

    /** If not, an action that is played to its end at once goes no further than to this, and plays on from here as usual. */
    default boolean canBeSkipped() {
        return true;
    }
}
