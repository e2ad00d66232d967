package dev.kineo.solve.internal.play;

import dev.kineo.Kineo;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.game.internal.script.GameCondition;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What is to be solved.
 *
 * @param games makes a game in which nothing has been loaded
 * @param scene the first scene
 * @param seed in place of the game's own, if it is given
 * @param goal what wins
 * @param endings what ends the game as intended
 * @param moves those of Java's, by name
 * @param watched what those depend on
 */
public record Problem(
        Supplier<Kineo> games,
        Path scene,
        OptionalLong seed,
        GameCondition goal,
        List<GameCondition> endings,
        Map<String, Consumer<Kineo>> moves,
        List<GameCondition> watched) {

    /** A new game, at its start. */
    public Kineo start(Consumer<Kineo> beforeLoad) {
        Kineo game = games.get();
        seed.ifPresent(Parts.get(game.world(), RandomSource.class)::begin);
        beforeLoad.accept(game);
        game.load(scene);
        return game;
    }
}
