package dev.kineo.solve.internal.play;

import dev.kineo.solve.internal.model.Fact;
import dev.kineo.solve.internal.model.Thing;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** What play has come to, in all the moves that have been made. */
public final class Coverage {
    public final Set<String> scenes = new HashSet<>();

    /** The scenes in which the player has had a turn. */
    public final Set<String> rests = new HashSet<>();

    public final Set<Fact> states = new HashSet<>();

    /** The tests that have held, as the engine words them, each with its object. */
    public final Set<Held> held = new HashSet<>();

    /** What has been met that cannot be searched. */
    public final Set<String> obstacles = new TreeSet<>();

    /** Whether a move could have been made while the player waited for a run. */
    public boolean hurried;

    public void addAll(Coverage other) {
        scenes.addAll(other.scenes);
        rests.addAll(other.rests);
        states.addAll(other.states);

        held.addAll(other.held);
        obstacles.addAll(other.obstacles);
        hurried |= other.hurried;
    }

    /** A test of an object. */
    public record Held(Thing thing, String test) {}
}
