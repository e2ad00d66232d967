package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.Window;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Plays a scene in a window.")
final class RunCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path scene;

    @Option(names = "--full-screen", description = "Starts in full screen; F11 changes back.")
    private boolean fullScreen;

    @Override
    public void run() {
        Window.prepare(
                Main.class,
                command.root().commandLine().getParseResult().originalArgs().toArray(String[]::new));
        Kineo kineo = Kineo.builder()
                .seed(ThreadLocalRandom.current().nextLong())
                .with(new RenderSystem())
                .build();
        kineo.load(scene);
        Window.builder().fullScreen(fullScreen).open(kineo).loop();
    }
}
