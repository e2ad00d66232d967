package dev.kineo.render.bench;

import static org.lwjgl.opengl.GL33C.*;

import dev.kineo.bench.Timed;
import dev.kineo.bench.Workload;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.render.internal.GlContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * An engine's own time for a frame of a {@link Crowd}: the step, the quads and their upload, with the driver told to skip every
 * draw call. libGDX has a group of actors, each of which draws itself with the batch.
 */
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public abstract class EngineContest extends Timed {
    static final double FRAME = 1 / 60.0;

    /** A moving sprite goes so many pixels there and back, in a second each way. */
    static final float SWAY = 20;

    private GlContext context;
    private Framebuffer framebuffer;
    private Path folder;
    private Runnable frame;
    private int failedQuery;

    public static List<String> lacks() {
        return DrawingContest.lacks();
    }

    /** What a contestant does for one frame, in the context that is current. Its pictures go into the folder. */
    abstract Runnable frameOf(boolean libGdx, Path pictures) throws IOException;

    /** How many times over a frame would cover the screen if nothing overlapped. */
    abstract double overdraw();

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        folder = Files.createTempDirectory("kineo-bench");
        start(contestant(params));
    }

    /** It draws one frame in earnest, to see that all is there. */
    @TearDown
    public void tearDown() throws IOException {
        frame.run();

        expect(
                "the share of the frame that is covered",
                DrawingContest.covered(DrawingContest.pixels(framebuffer)),
                1 - Math.exp(-overdraw()),
                0.1);
        context.leave();
        context.close();
        PathUtils.deleteDirectory(folder);
    }

    @Benchmark
    public void kineo() {
        skippingDraws();
    }

    @Benchmark
    public void libGdx() {
        skippingDraws();
    }

    private void start(String contestant) throws IOException {

        context = GlContext.hidden();
        context.enter();
        framebuffer = new Framebuffer();
        framebuffer.bind(Crowd.WIDTH, Crowd.HEIGHT);
        frame = frameOf(contestant.equals("libGdx"), folder);
        failedQuery = glGenQueries();
        glBeginQuery(GL_SAMPLES_PASSED, failedQuery);
        glEndQuery(GL_SAMPLES_PASSED);
    }

    private void skippingDraws() {
        glBeginConditionalRender(failedQuery, GL_QUERY_WAIT);
        frame.run();
        glEndConditionalRender();
    }

    /**
     * What the sprites do.
     *
     * @param replaced how many of the oldest give way to new ones in each frame
     * @param spread how many times as wide and high as the screen their area is
     */
    record Scene(int sprites, boolean moving, boolean sorted, int replaced, int spread) {}

    /** The workloads in which each sprite is an entity. */
    public abstract static class OfSprites extends EngineContest {
        abstract Scene scene();

        @Override
        Runnable frameOf(boolean libGdx, Path pictures) throws IOException {
            Crowd crowd = Crowd.of(scene().sprites, 1, pictures).spreadOver(scene().spread);
            return libGdx ? new GdxActors(crowd, scene()) : new KineoSprites(crowd, scene());
        }

        @Override
        double overdraw() {
            return (double) scene().sprites
                    * Crowd.SIDE
                    * Crowd.SIDE
                    / (Crowd.WIDTH * Crowd.HEIGHT * scene().spread * scene().spread);
        }
    }

    /** Nothing moves. */
    @Workload("still")
    public static class Still extends OfSprites {
        @Param("100000")
        public int n;

        @Override
        Scene scene() {
            return new Scene(n, false, false, 0, 1);
        }
    }

    /** Each runs an action. */
    @Workload("moving")
    public static class Moving extends OfSprites {
        @Param("100000")
        public int n;

        @Override
        Scene scene() {
            return new Scene(n, true, false, 0, 1);
        }
    }

    /** Each moves, and they are drawn by y. */
    @Workload("sorted")
    public static class Sorted extends OfSprites {
        @Param("100000")
        public int n;

        @Override
        Scene scene() {
            return new Scene(n, true, true, 0, 1);
        }
    }

    /** One in a hundred is replaced in each frame. */
    @Workload("spawning")
    public static class Spawning extends OfSprites {
        @Param("100000")
        public int n;

        @Override
        Scene scene() {
            return new Scene(n, false, false, n / 100, 1);
        }
    }

    /** One in a hundred is on screen. */
    @Workload("wide")
    public static class Wide extends OfSprites {
        @Param("100000")
        public int n;

        @Override
        Scene scene() {
            return new Scene(n, false, false, 0, 10);
        }
    }
}
