package dev.kineo.cli;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.internal.util.Micros;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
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
            description = "The length of a step; by default 1000/60. The result does not depend on it.")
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

    @Mixin
    private LanguageOption language;

    @Mixin
    private GameOptions game;

    /** Describes the game, to which a command may add. */
    KineoBuilder builder(Path scene) {
        return game.builder(scene);
    }

    /** Refuses a further output that the game, the script or a save would be lost to. */
    void checkOutput(String option, Path output, Path scene) {
        FileArguments.checkOutput(command.commandLine(), option, output);
        FileArguments.refuseOverwriting(option, output, () -> game.inputs(scene, input, load, save));
        if (save != null && Folder.identity(save).equals(Folder.identity(output))) {
            throw new ParameterException(
                    command.commandLine(), option + " and --save name one file; give each its own");
        }
    }

    /**
     * Loads the scene, with the clock at 0 or at the save's time; hands the game to a command; and saves it at the end.
     *
     * @param end the last time that the command plays to, in seconds
     * @param beforeLoad adds the listeners that must hear the load
     */
    void play(KineoBuilder builder, Path scene, double end, Consumer<Player> beforeLoad, Consumer<Player> work) {
        CommandLine line = command.commandLine();
        if (step < Micros.toSeconds(1L)) {
            throw new ParameterException(line, "--step must be 0.001 ms or more");
        }
        if (save != null) {
            FileArguments.checkOutput(line, "--save", save);
            FileArguments.refuseOverwriting("--save", save, () -> game.inputs(scene, input));
        }
        InputScript script = input == null ? InputScript.parse("") : InputScript.read(input);
        Kineo kineo =
                builder.seed(seed == null ? script.seed().orElse(0) : seed).build();
        try (Player player = new Player(kineo, step, end, line.getOut(), line.getErr())) {
            beforeLoad.accept(player);
            Path saved = load;
            language.load(kineo, () -> {
                if (saved == null) {
                    kineo.load(scene);
                } else {
                    kineo.resume(scene, saved);
                }
            });
            kineo.replay(script);
            work.accept(player);
            if (save != null) {
                kineo.saves().write(save);
            }
            if (player.isFaulty()) {
                throw new IllegalStateException("a scene could not be entered; mend the errors above");
            }
        }
    }
}
