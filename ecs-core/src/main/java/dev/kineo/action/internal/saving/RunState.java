package dev.kineo.action.internal.saving;

import dev.kineo.action.Action;
import dev.kineo.action.RunSnapshot;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.scene.Picture;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A running action exactly as it is: its times are those of the timeline that it lives by, and not counted from its
 * start, so that what follows from it has the same bits.
 *
 * @param run its parts, and as the elapsed time what its timeline reads
 * @param origin when it started
 * @param timeline its own, if it has one
 * @param pauses how it is paused: 1 by its handle, 2 by a selection, 4 by either, 8 by its entity
 * @param role see {@link ActionStarter#start}
 */
public record RunState(RunSnapshot run, double origin, Timelines.@Nullable State timeline, int pauses, int role) {
    public RunState {
        Objects.requireNonNull(run, "a run has no state");
    }

    /**
     * The same run as a save holds it, or as another game takes it up.
     *
     * @param entities maps the id of each entity
     * @param orders maps each number that orders the leaves
     * @param pictures gives the picture that a part has found, by the part's index
     */
    public RunState mapped(
            Action action,
            int otherRole,
            IntUnaryOperator entities,
            LongUnaryOperator orders,
            IntFunction<@Nullable Picture> pictures) {
        List<RunSnapshot.Piece> parts = new ArrayList<>(run.parts().size());
        for (RunSnapshot.Piece part : run.parts()) {
            parts.add(new RunSnapshot.Piece(
                    part.action(),
                    part.parent(),
                    part.place(),
                    part.timeline(),
                    entities.applyAsInt(part.target()),
                    orders.applyAsLong(part.order()),
                    part.startMicros(),
                    part.numbers(),
                    pictures.apply(parts.size())));
        }
        RunSnapshot other = new RunSnapshot(
                entities.applyAsInt(run.entity()),
                action,
                run.elapsedMicros(),
                run.speed(),
                run.paused(),
                Objects.requireNonNullElse(run.tag(), ""),
                parts);
        return new RunState(other, origin, timeline, pauses, otherRole);
    }

    /** A snapshot, whose times count from its start. */
    public static RunState of(RunSnapshot run, int role) {
        return new RunState(run, 0, null, run.paused() ? 4 : 0, role);
    }
}
