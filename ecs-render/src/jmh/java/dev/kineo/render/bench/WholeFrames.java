package dev.kineo.render.bench;

import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.glFinish;
import static org.lwjgl.opengl.GL11C.glGetString;

import dev.kineo.Scene;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.render.internal.GlContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.apache.commons.io.file.PathUtils;

/** Times one contestant's frames up to their last pixel, at any size. It is meant for a graphics card. */
public final class WholeFrames {
    private static final long WARM_UP_NANOS = 4_000_000_000L;
    private static final int FRAMES = 121;

    private WholeFrames() {}

    /** Takes {@code still}, {@code moving} or {@code particles}; {@code kineo} or {@code libGdx}; and the count. */
    public static void main(String[] args) throws IOException {
        EngineContest contest = contest(args[0], Integer.parseInt(args[2]));
        Path folder = Files.createTempDirectory("kineo-bench");
        try (GlContext context = GlContext.hidden()) {
            context.enter();
            Framebuffer framebuffer = new Framebuffer();
            framebuffer.bind(Crowd.WIDTH, Crowd.HEIGHT);
            Runnable frame = contest.frameOf(args[1].equals("libGdx"), folder);
            for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
                frame.run();
                glFinish();
            }
            double[] millis = DoubleStream.generate(() -> time(frame))
                    .limit(FRAMES)
                    .sorted()
                    .toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%s: median %.2f ms, slowest %.2f ms; covers %.2f of the frame, of %.2f expected; on %s%n",
                    String.join(" ", args),
                    millis[FRAMES / 2],
                    millis[FRAMES - 1],
                    DrawingContest.covered(DrawingContest.pixels(framebuffer)),
                    1 - Math.exp(-contest.overdraw()),
                    glGetString(GL_RENDERER));
            context.leave();
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static EngineContest contest(String workload, int n) {
        if (workload.equals("particles")) {
            ParticleContest particles = new ParticleContest();
            particles.n = n;
            return particles;
        }
        return new EngineContest.OfSprites() {
            @Override
            Scene scene() {
                return new Scene(n, workload.equals("moving"), false, 0, 1);
            }
        };
    }

    private static double time(Runnable frame) {
        long start = System.nanoTime();
        frame.run();
        glFinish();
        return (System.nanoTime() - start) / 1e6;
    }
}
