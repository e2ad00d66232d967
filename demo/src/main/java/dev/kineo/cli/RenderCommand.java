package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.cli.gif.GifWriter;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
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
            description = "The .png or .gif file to write.")
    private Path output;

    @Option(
            names = "--at",
            paramLabel = "MS",
            converter = Milliseconds.class,
            description = "Draws this moment to a PNG; by default the first.")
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
    private PlayOptions options;

    @Override
    public void run() {
        checkUsage();
        options.checkOutput("-o", output, scene);
        double end = until != null ? until : at != null ? at : 0;
        options.play(options.builder(scene).with(new RenderSystem()), scene, end, player -> {}, player -> {
            // Gathered in memory, so that a game that fails half way leaves an earlier file as it was.
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Offscreen offscreen = Offscreen.open()) {
                player.kineo()
                        .saves()
                        .takePicturesWith(
                                () -> offscreen.thumbnail(player.kineo().world()));
                try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                    if (until == null) {
                        drawMoment(
                                player, offscreen, at == null ? player.kineo().time() : player.reachable(at), out);
                    } else {
                        animate(player, offscreen, player.reachable(until), fps == null ? USUAL_FPS : fps, out);
                    }
                }
                WholeFiles.write(output, bytes.toByteArray(), false);
            } catch (IOException failed) {
                throw new UncheckedIOException(
                        "cannot write %s: %s; check that it may be written, and that the disk has room"
                                .formatted(output, WholeFiles.reason(failed)),
                        failed);
            }
        });
    }

    private void checkUsage() {
        if (until == null
                ? fps != null || !FileArguments.hasExtension(output, "png")
                : at != null || !FileArguments.hasExtension(output, "gif")) {
            throw new ParameterException(
                    command.commandLine(), "give either -o FILE.png --at MS, or -o FILE.gif --until MS --fps N");
        }
        if (fps != null && !(fps > 0 && fps <= GifWriter.MOST_FPS)) {
            throw new ParameterException(
                    command.commandLine(),
                    "--fps must be above 0 and at most " + GifWriter.MOST_FPS + ", as viewers play no GIF faster");
        }
    }

    private static void drawMoment(Player player, Offscreen offscreen, double time, ImageOutputStream out)
            throws IOException {
        player.playTo(time);
        if (player.kineo().hasQuit()) {
            throw new IllegalStateException("the game has quit by then; give --at an earlier time");
        }
        ImageIO.write(offscreen.draw(player.kineo().world()), "png", out);
    }

    /** Every frame has the size of the first scene; a later one of another size is shown between bars. */
    private static void animate(Player player, Offscreen offscreen, double end, double fps, ImageOutputStream out)
            throws IOException {
        Kineo kineo = player.kineo();
        double start = kineo.time();
        long frames = Math.max(1, Math.round((end - start) * fps));
        player.playTo(start);
        int width = kineo.width();
        int height = kineo.height();
        try (GifWriter gif = new GifWriter(out, fps)) {
            long frame = 0;
            do {
                gif.add(offscreen.draw(kineo.world(), width, height));
                frame++;
                player.playTo(frame < frames ? start + (double) frame / fps : end);
            } while (frame < frames && !kineo.hasQuit());
        }
    }
}
