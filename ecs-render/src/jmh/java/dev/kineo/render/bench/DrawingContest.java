package dev.kineo.render.bench;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.bench.Timed;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.render.internal.GlContext;
import dev.kineo.scene.Bitmap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A whole frame of a {@link Crowd}, up to its last pixel: for Kineo, the step of the world too. */
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public abstract class DrawingContest extends Timed {
    private GlContext context;
    private Framebuffer framebuffer;
    private Path folder;
    private Crowd crowd;
    private Runnable frame;

    public static List<String> lacks() {
        try {
            GlContext.hidden().close();
            return List.of();
        } catch (GraphicsException missing) {
            return List.of(missing.getMessage());
        }
    }

    abstract int sprites();

    abstract int pictures();

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        folder = Files.createTempDirectory("kineo-bench");
        crowd = Crowd.of(sprites(), pictures(), folder);
        context = GlContext.hidden();
        context.enter();
        framebuffer = new Framebuffer();
        framebuffer.bind(Crowd.WIDTH, Crowd.HEIGHT);
        frame = contestant(params).equals("libGdx")
                ? new GdxSprites(crowd)
                : new KineoSprites(crowd, new EngineContest.Scene(sprites(), false, false, 0, 1));
    }

    @TearDown
    public void tearDown() throws IOException {
        frame.run();
        int[] pixels = pixels(framebuffer);
        double overdraw = (double) crowd.size() * Crowd.SIDE * Crowd.SIDE / pixels.length;
        expect("the share of the frame that is covered", covered(pixels), 1 - Math.exp(-overdraw), 0.02);
        int last = crowd.size() - 1;
        int onTop = Bitmap.of(crowd.files().get(last % pictures())).pixels()[0];
        expect(
                "the last sprite's colour",
                pixels[((int) crowd.ys()[last]) * Crowd.WIDTH + (int) crowd.xs()[last]],
                onTop,
                0);
        context.leave();
        context.close();
        PathUtils.deleteDirectory(folder);
    }

    @Benchmark
    public void kineo() {
        frame.run();
        glFinish();
    }

    @Benchmark
    public void libGdx() {
        frame.run();
        glFinish();
    }

    static int[] pixels(Framebuffer framebuffer) {
        int[] pixels = new int[Crowd.WIDTH * Crowd.HEIGHT];
        framebuffer.read(pixels);
        return pixels;
    }

    static double covered(int[] pixels) {
        return (double) Arrays.stream(pixels)
                        .filter(pixel -> (pixel & 0xffffff) != 0)
                        .count()
                / pixels.length;
    }
}
