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
 * @param fed whether the game was given any input or time
 * @param covers the objects that may have had a say by being in its way
 * @param clear for each object that it hit at the first try, those that might have been in the way and were not
 * @param obscured whether something that a module has made was in its way, other than an overlay that fills the view
 * @param tested the variables that tests have read, or that blocked timers were waiting on
 * @param entered the scenes of this game that it went to, in order
 * @param startedAnew whether it began a new game
 * @param raced whether a run was under way beside a timer or a rival, so that it may matter how long each takes
 * @param error what went wrong in the game; empty if nothing did
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Trial(
        Move move,
        int @Nullable [] position,
        boolean fed,
        Set<Thing> covers,
        Map<Thing, Set<Thing>> clear,
        boolean obscured,
        Set<String> tested,
        List<Entry> entered,
        boolean startedAnew,
        boolean raced,
        String error) {

    /** One that has not been played. */
    public static Trial of(Move move, int @Nullable [] position) {
        return new Trial(move, position, false, Set.of(), Map.of(), false, Set.of(), List.of(), false, false, "");
    }

    /** A scene that was entered, and whether it was made for that. */
    public record Entry(String scene, boolean afresh) {}
}
