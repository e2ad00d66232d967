package dev.kineo.action.internal;

import dev.kineo.action.RunSnapshot;
import dev.kineo.time.internal.Timelines;
import org.jspecify.annotations.Nullable;

/**
 * A running action exactly as it is: its times are those of the timeline that it lives by, and not counted from its
 * start, so that what follows from it has the same bits.
 *
 * @param run its parts, and as the elapsed time what its timeline reads
 * @param origin when it started
 * @param timeline its own, if it has one
 * @param pauses how it is paused: 1 by its handle, 2 by a selection, 4 by either, 8 by its entity
 * @param role see {@link RunControl#start}
 */
public record RunState(RunSnapshot run, double origin, Timelines.@Nullable State timeline, int pauses, int role) {
    /** A snapshot, whose times count from its start. */
    public static RunState of(RunSnapshot run, int role) {
        return new RunState(run, 0, null, run.paused() ? 4 : 0, role);
    }
}
