package dev.kineo.action.internal.run;

import dev.kineo.time.internal.Timelines;

/**
 * What the interpreter and the leaves share.
 *
 * @param table the runs
 * @param retimes the groups that have a timeline of their own
 * @param times reads those timelines
 * @param calls the runs that are being played just now
 */
public record Runs(RunTable table, RetimeTable retimes, RunTimes times, CallStack calls) {
    /** With no runs. */
    public static Runs on(Timelines timelines) {
        RunTable table = new RunTable();
        RetimeTable retimes = new RetimeTable();
        return new Runs(table, retimes, new RunTimes(timelines, table, retimes), new CallStack());
    }
}
