package dev.kineo.scene;

import com.artemis.Component;

/**
 * In a game with a {@code fixedStep}, has an entity drawn and picked between where the last two steps left it, so that
 * it moves and turns evenly at any frame rate. Its {@link Transform}, and all else in the game, never see that place.
 *
 * <p>{@code Actor.at}, {@code place}, {@code set} and whatever is written between steps show at once.
 */
public final class Smooth extends Component {
    /** A system sets this when it has put the entity somewhere else, rather than moved it. It holds for that one step. */
    public boolean jumped;

    /** Smooth from the next step on. */
    public Smooth() {}
}
