package dev.kineo.solve.internal.play;

import dev.kineo.solve.internal.model.Thing;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What came of trying a move.
 *
 * @param move as it is told: a wait with its timer's object, and an option with its text
 * @param position null if the move could not be made, or is one that the search leaves out
 * @param covers for each object that it aimed at, those that may have been in its way
 * @param clear whether it hit the very middle of each, so that its result owes nothing else to those
 * @param tested the variables that tests have read, or that blocked timers were waiting on
 * @param entered the scenes that it went to, in order
 * @param startedAnew whether it began a new game
 * @param error what went wrong in the game; empty if nothing did
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Trial(
        Move move,
        int @Nullable [] position,
        Map<Thing, Set<Thing>> covers,
        boolean clear,
        Set<String> tested,
        List<Entry> entered,
        boolean startedAnew,
        String error) {
    /** One that has not been played. */
    public static Trial of(Move move, int @Nullable [] position) {
        return new Trial(move, position, Map.of(), false, Set.of(), List.of(), false, "");
    }
    /** A scene that was entered, and whether it was made for that. */
    public record Entry(String scene, boolean afresh) {}
}
