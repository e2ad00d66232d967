package dev.kineo.bench;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.draw.internal.DrawPass;
import dev.kineo.kit.ui.Axis;
import dev.kineo.kit.ui.Layout;
import dev.kineo.kit.ui.LayoutPasses;
import dev.kineo.kit.ui.Ui;
import dev.kineo.kit.ui.Widgets;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3x2d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * One frame of a list of n buttons, of which twelve show, under the pointer: a notch of the wheel, a step, and the draw list.
 * The peer is what a game without layouts would do, which is to move a parent of the same buttons inside a clip.
 */
@Workload("list")
@Warmup(iterations = 4, time = 1)
public class LongList extends Timed {
    private static final double ROW = 48;
    private static final int SHOWN = 12;
    private static final int NOTCHES = 40;

    @Param({"100", "10000"})
    public int n;

    private final Kineo kineo = Kineo.builder().with(new Ui()).build();
    private final Widgets widgets = kineo.service(Widgets.class);
    private final DrawPass pass = new DrawPass(kineo.world(), List.of());
    private final Matrix3x2d view = new Matrix3x2d();
    private final Actor box =
            kineo.create().at(100, 100).size(160, SHOWN * ROW).pivot(0, 0).clip(true);
    private Actor content = box;
    private long passes;
    private long frames;

    @Setup
    public void setUp(BenchmarkParams params) {
        kineo.adoptThread();
        if (contestant(params).equals("byHand")) {
            content = kineo.create().parent(box);
        } else {
            widgets.layout(box, Layout.column()).scroll(box, Axis.Y);
        }
        for (int i = 0; i < n; i++) {
            content.create("button", Map.of("x", 80, "y", (i + 0.5) * ROW, "text", "Row"));
        }
        kineo.input().move(150, 300);
        kineo.step(Contestant.STEP);
        passes = LayoutPasses.of(widgets);
        asideStill();
    }

    @TearDown
    public void tearDown() {
        expect("the count of layout passes", (double) (LayoutPasses.of(widgets) - passes), 0, 0);
        expect("whether the rows on show are drawn", pass.list.quads() >= SHOWN ? 1 : 0, 1, 0);
    }

    @Benchmark
    public int kineo() {
        kineo.input().wheel(0, frames++ / NOTCHES % 2 == 0 ? -1 : 1);
        return asideStill();
    }

    @Benchmark
    public int byHand() {
        content.y(content.y() + (frames++ / NOTCHES % 2 == 0 ? -ROW : ROW));
        return asideStill();
    }

    @Benchmark
    @CanIgnoreReturnValue
    public int asideStill() {
        asideStillStepAlone();
        pass.list.begin(0, 0, kineo.width(), kineo.height(), kineo.time());
        RuntimeException failure = pass.run(view);
        if (failure != null) {
            throw failure;
        }
        return pass.list.quads();
    }

    @Benchmark
    public void asideStillStepAlone() {
        kineo.step(Contestant.STEP);
    }
}
