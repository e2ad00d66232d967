package dev.kineo.cli;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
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

    @Option(names = "--load", paramLabel = "FILE", description = "Starts from a saved game, whose clock goes on.")
    private @Nullable Path load;

    @Option(names = "--save", paramLabel = "FILE", description = "Saves the game at the end.")
    private @Nullable Path save;

    private boolean faulty;

    /**
     * Builds the game and loads the scene, with the clock at 0 or at the save's time.
     *
     * @param beforeLoad adds the listeners that must hear the load
     */
    Player start(KineoBuilder builder, Path scene, Consumer<Kineo> beforeLoad) {
        if (step < Micros.toSeconds(1L)) {
            throw new ParameterException(command.commandLine(), "--step must be 0.001 ms or more");
        }
        InputScript script = input == null ? InputScript.parse("") : InputScript.read(input);
        Kineo kineo =
                builder.seed(seed == null ? script.seed().orElse(0) : seed).build();
        beforeLoad.accept(kineo);
        kineo.onWarning(message -> {
            faulty |= message.contains("error: ");
            command.commandLine().getErr().println(message);
        });
        if (load == null) {
            kineo.load(scene);
        } else {
            kineo.resume(scene, load);
        }
        kineo.replay(script);
        return new Player(kineo, step);
    }

    /** Saves if that was asked for, and fails if the game played on past a scene that it could not enter. */
    void finish(Player player) {
        if (save != null) {
            player.kineo().saves().write(save);
        }
        if (faulty) {
            throw new IllegalStateException("a scene could not be entered; mend the errors above");
        }
    }
}
