package dev.kineo.action.internal.task;

import dev.kineo.action.ActionHandle;

/** What tasks need of the interpreter. A row is that of a leaf with no deadline. */
public interface OpenRows {
    int run(int row);

    int entity(int row);

    int owner(int row);

    /** Where it stands among all leaves, by when it started. */
    long order(int row);

    /** In microseconds of its run's time. */
    double elapsed(int row);

    void wake(int row);

    /** Gives it a deadline, in microseconds from its start. It stays open until then. */
    void endAfter(int row, double length);

    void stop(int run);

    boolean isFinishing(int row);

    /** Gives another run the pace of this leaf. */
    void lead(int row, ActionHandle other);
}
