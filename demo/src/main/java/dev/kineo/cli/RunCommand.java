package dev.kineo.cli;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.demo.Launcher;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.UserData;
import dev.kineo.window.Window;
import dev.kineo.window.WindowBuilder;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Plays a scene in a window.")
final class RunCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", arity = "0..1", description = "The scene file; by default the menu of the demos.")
    private @Nullable Path scene;

    @Option(names = "--full-screen", description = "Starts in full screen; F11 changes back.")
    private boolean fullScreen;

    @Option(names = "--watch", description = "Takes up each edit to a game file, and goes on where it was.")
    private boolean watch;

    @Option(names = "--inspect", description = "Starts with the inspector shown; F12 shows and hides it.")
    private boolean inspect;

    @Option(names = "--record", paramLabel = "FILE", description = "Writes the seed and all input to an input script.")
    private @Nullable Path record;

    @Option(names = "--input", paramLabel = "FILE", description = "Plays an input script, and then gives you control.")
    private @Nullable Path input;

    @Mixin
    private LanguageOption language;

    @Mixin
    private GameOptions options;

    @Override
    public void run() {
        if (record != null && input != null) {
            throw new ParameterException(command.commandLine(), "give either --record or --input");
        }
        if (scene == null && (watch || record != null || input != null || language.isGiven())) {
            throw new ParameterException(
                    command.commandLine(), "name the SCENE to watch, record, replay or show in a language");
        }
        Path first = scene;
        if (record != null && first != null) {
            FileArguments.checkOutput(command.commandLine(), "--record", record);
            FileArguments.refuseOverwriting("--record", record, () -> options.inputs(first));
        }
        Window.prepare(
                Main.class,
                command.root().commandLine().getParseResult().originalArgs().toArray(String[]::new));
        WindowBuilder window = Window.builder()
                .fullScreen(fullScreen)
                .watch(watch)
                .inspectable(true)
                .inspect(inspect);
        if (scene == null) {
            Launcher.open(window).loop();
            return;
        }
        KineoBuilder game = options.builder(scene)
                .seed(ThreadLocalRandom.current().nextLong())
                .with(new RenderSystem());
        if (record != null) {
            window.record(record);
        } else if (input != null) {
            InputScript script = InputScript.read(input);
            game.seed(script.seed().orElse(0));
            window.replay(script);
        } else {
            game.saveFolder(UserData::folder);
        }
        Kineo kineo = game.build();
        language.load(kineo, () -> kineo.load(Objects.requireNonNull(first)));
        window.open(kineo).loop();
    }
}
