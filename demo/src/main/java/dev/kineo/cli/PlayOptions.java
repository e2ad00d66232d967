package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.game.InputScript;
import dev.kineo.time.internal.Micros;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of the commands that play a scene with no window. */
final class PlayOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--input", paramLabel = "FILE", description = "An input script to play.")
    private @Nullable Path input;

    @Option(
            names = "--step",
            paramLabel = "MS",
            converter = Milliseconds.class,
            description = "The length of a step; by default 1000/60. It is cut short to land on each input and sample.")
    private double step = 1 / 60.0;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Seeds the random numbers; by default as the input script says, or 0.")
    private @Nullable Long seed;

    /**
     * Builds the game and loads the scene, with the clock at 0.
     *
     * @param beforeLoad adds the listeners that must hear the load
     */
    Player start(Kineo.Builder builder, Path scene, Consumer<Kineo> beforeLoad) {
        if (step < Micros.toSeconds(1L)) {
            throw new ParameterException(command.commandLine(), "--step must be 0.001 ms or more");
        }
        InputScript script = input == null ? InputScript.parse("") : InputScript.read(input);
        Kineo kineo =
                builder.seed(seed == null ? script.seed().orElse(0) : seed).build();
        beforeLoad.accept(kineo);
        kineo.load(scene);
        kineo.replay(script);
        return new Player(kineo, step);
    }
}
