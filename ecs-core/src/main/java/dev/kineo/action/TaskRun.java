package dev.kineo.action;

import com.artemis.World;
import dev.kineo.scene.Target;

/** One started {@link Task}. Once it is over, what would change it does nothing. Kineo implements it. */
public interface TaskRun {
    /** What it is a run of. */
    Task task();

    /** The world that it runs in. */
    World world();

    /** The Artemis id of the entity that it acts on; {@link Target#NONE} if that is gone. */
    int entity();

    /** That of the entity which its action was run on, and whose names its values see; {@link Target#NONE} if that is gone. */
    int owner();

    /** Whether its action is being played to its end at once, so that nobody will see or hear it. */
    boolean isSkipped();

    /** Whether it has ended or been stopped. */
    boolean isOver();

    /** The seconds since it started, by its action's own time, which a pause stops; 0 once it is over. */
    double elapsed();

    /** A copy of the numbers that it keeps; none at first. */
    double[] numbers();

    /** Keeps these finite numbers, in place of the earlier ones. They are in saves and checkpoints. */
    void numbers(double... numbers);

    /** Ends it now, so that its action goes on. The task is not told. */
    void end();

    /** Has it {@linkplain Task#finish finish} when so many seconds have {@link #elapsed}, unless it ends before. */
    void endAfter(double seconds);

    /**
     * Gives another run the speed and the pause that its action has just now. If that is being played to its end at once, the other
     * is played beside it. Call it again when the task is {@linkplain Task#retimed retimed}.
     */
    void lead(ActionHandle other);

    /** Stops the whole action that it is part of, so that what follows it never happens. */
    void stopAction();
}
