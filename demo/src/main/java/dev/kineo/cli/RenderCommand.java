package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Plays a scene with no window, and draws it to a PNG or an animated GIF.")
final class RenderCommand implements Runnable {
    private static final double USUAL_FPS = 25;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path scene;

    @SuppressWarnings("NullAway.Init") // It is required.
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The PNG or GIF to write.")
    private Path output;

    @Option(
            names = "--at",
            paramLabel = "MS",
            converter = Milliseconds.class,
            description = "Draws this moment to a PNG; by default 0.")
    private @Nullable Double at;

    @Option(
            names = "--until",
            paramLabel = "MS",
            converter = Milliseconds.class,
            description = "Draws from the start up to this time to a GIF.")
    private @Nullable Double until;

    @Option(names = "--fps", paramLabel = "N", description = "The GIF's frames a second, up to 50; by default 25.")
    private @Nullable Double fps;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        checkUsage();
        Path folder = output.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new IllegalArgumentException("cannot write " + output + ": there is no folder " + folder);
        }
        Player player = play.start(Kineo.builder().with(new RenderSystem()), scene, kineo -> {});
        // Gathered in memory, so that a game that fails half way leaves an earlier file as it was.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Offscreen offscreen = Offscreen.open()) {
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                if (until == null) {
                    player.playTo(at == null ? 0 : at);
                    ImageIO.write(offscreen.draw(player.kineo().world()), "png", out);
                } else {
                    animate(player, offscreen, until, fps == null ? USUAL_FPS : fps, out);
                }
            }
            Files.write(output, bytes.toByteArray());
        } catch (IOException failed) {
            throw new UncheckedIOException(
                    "cannot write %s (%s); check that it may be written, and that the disk has room"
                            .formatted(output, failed.getMessage()),
                    failed);
        }
        play.finish(player);
    }

    private void checkUsage() {
        String extension = FilenameUtils.getExtension(output.toString()).toLowerCase(Locale.ROOT);
        if (until == null ? fps != null || extension.equals("gif") : at != null || extension.equals("png")) {
            throw new ParameterException(
                    command.commandLine(), "give either --at MS for a PNG, or --until MS and --fps N for a GIF");
        }
        if (fps != null && !(fps > 0 && fps <= GifWriter.MOST_FPS)) {
            throw new ParameterException(
                    command.commandLine(),
                    "--fps must be above 0 and at most " + GifWriter.MOST_FPS + ", as viewers play no GIF faster");
        }
    }

    /** Every frame has the size of the first scene; a later one of another size is shown between bars. */
    private static void animate(Player player, Offscreen offscreen, double seconds, double fps, ImageOutputStream out)
            throws IOException {
        Kineo kineo = player.kineo();
        long frames = Math.max(1, Math.round(seconds * fps));
        player.playTo(0);
        int width = kineo.width();
        int height = kineo.height();
        try (GifWriter gif = new GifWriter(out, fps);
                ProgressBar progress = progress(frames)) {
            for (long frame = 0; frame < frames && (frame == 0 || !kineo.hasQuit()); frame++) {
                player.playTo((double) frame / fps);
                gif.add(offscreen.draw(kineo.world(), width, height));
                if (progress != null) {
                    progress.step();
                }
            }
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Null means no terminal on JDK 17, 21 and 25; the other test needs 22.
    private static @Nullable ProgressBar progress(long frames) {
        return System.console() == null
                ? null
                : new ProgressBarBuilder()
                        .setTaskName("frames")
                        .setInitialMax(frames)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(200)
                        .build();
    }
}
