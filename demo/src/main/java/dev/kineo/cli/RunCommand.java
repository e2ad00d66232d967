package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.demo.Launcher;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.UserData;
import dev.kineo.window.Window;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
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

    @Override
    public void run() {
        Window.prepare(
                Main.class,
                command.root().commandLine().getParseResult().originalArgs().toArray(String[]::new));
        Window.Builder window = Window.builder().fullScreen(fullScreen);
        if (scene == null) {
            Launcher.open(window).loop();
            return;
        }
        Kineo kineo = Kineo.builder()
                .seed(ThreadLocalRandom.current().nextLong())
                .saveFolder(UserData::folder)
                .with(new RenderSystem())
                .build();
        kineo.load(scene);
        window.open(kineo).loop();
    }
}
