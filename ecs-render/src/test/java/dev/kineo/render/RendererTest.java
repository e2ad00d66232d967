package dev.kineo.render;

import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import com.sun.management.ThreadMXBean;
import dev.kineo.Kineo;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.Framebuffer;
import dev.kineo.render.internal.GlContext;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.internal.Node;
import dev.kineo.testing.NeedsGl;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A renderer in a context of the test's own, as a program with its own window would use it. */
@NeedsGl
class RendererTest {
    private final Stage stage = new Stage(40, 30);
    private final GlContext context = GlContext.hidden();
    private final Runnable step = stage.world::process;
    private Framebuffer framebuffer;
    private Renderer renderer;

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        context.enter();
        framebuffer = new Framebuffer();
        framebuffer.bind(80, 30);
        renderer = new Renderer();
    }

    @AfterEach
    void close() {
        renderer.close();
        assertThat(textures()).isZero();
        assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        context.leave();
        context.close();
        stage.close();
    }

    @Test
    void theSceneIsCutOffAtTheBars() {
        stage.add(20, 15, stage.square(0xff0000, 500));
        frames(1);
        int[] pixels = new int[80 * 30];
        framebuffer.read(pixels);
        assertThat(IntStream.of(19, 20, 59, 60).map(x -> pixels[x] & 0xffffff))
                .containsExactly(0, 0xff0000, 0xff0000, 0);
    }

    @Test
    void nothingIsDrawnUnlessAFrameIsAskedFor() {
        AtomicInteger painted = new AtomicInteger();
        stage.add(0, 0, new Drawing(canvas -> painted.incrementAndGet()));
        step.run();
        assertThat(painted).hasValue(0);
        frames(1);
        step.run();
        assertThat(painted).hasValue(1);
    }

    @Test
    void aFrameIsDrawnOnceAndLastHoweverManyFixedSlicesItHolds() {
        Kineo kineo = Kineo.builder().fixedStep(0.01).with(new RenderSystem()).build();
        List<Double> drawnAt = new ArrayList<>();
        kineo.create().with(new Drawing(canvas -> drawnAt.add(kineo.time())));
        for (double seconds : new double[] {0.004, 0.006, 0.035, 0}) {
            renderer.frame(kineo.world(), 80, 30, () -> kineo.step(seconds));
        }
        assertThat(drawnAt).containsExactly(0.0, 0.01, 0.04, 0.04);
    }

    @Test
    void aStepThatDrawsOffscreenStillGetsItsOwnFrame() {
        stage.add(20, 15, stage.square(0xff0000, 500));
        renderer.frame(stage.world, 80, 30, () -> {
            stage.draw();
            step.run();
        });
        int[] pixels = new int[80 * 30];
        framebuffer.read(pixels);
        assertThat(pixels[40]).isEqualTo(0xffff0000);
    }

    @Test
    void nothingIsDrawnOutsideTheSizeThatIsGivenAndAPainterThatThrowsLeavesNoScissor() {
        stage.add(20, 15, stage.square(0xff0000, 500), new Drawing(canvas -> {
            throw new ArithmeticException("mine");
        }));
        glClear(GL_COLOR_BUFFER_BIT);
        assertThatThrownBy(() -> renderer.frame(stage.world, 40, 30, () -> {})).hasMessage("mine");
        int[] pixels = new int[80 * 30];
        framebuffer.read(pixels);
        assertThat(List.of(pixels[39], pixels[40])).containsExactly(0xffff0000, 0);
        assertThat(glIsEnabled(GL_SCISSOR_TEST)).isFalse();
    }

    @Test
    void whatCannotBeDrawnDoesNotHideWhatComesAfterIt() {
        Sprite noSuchFrame = stage.square(0xff0000, 500);
        noSuchFrame.column = 7;
        stage.add(20, 15, noSuchFrame);
        stage.add(20, 15, stage.square(0x00ff00, 500));
        assertThatThrownBy(() -> frames(1)).hasMessageContaining("no frame 7");
        int[] pixels = new int[80 * 30];
        framebuffer.read(pixels);
        assertThat(pixels[40]).isEqualTo(0xff00ff00);
    }

    @Test
    void aClosedRendererRefusesToDraw() {
        renderer.close();
        assertThatIllegalStateException().isThrownBy(() -> frames(1)).withMessageContaining("closed");
    }

    @Test
    void aTextureIsFreedOnceNothingShowsItButNotWhileItIsOnlyHidden() throws IOException {
        Tint tint = new Tint();
        Picture large = stage.pictures.load(Stage.png(folder.resolve("a.png"), 1100, new int[1100]));
        Node node = stage.add(20, 15, new Sprite(large), tint);
        frames(1);
        tint.visible = false;
        frames(Atlas.PATIENCE + Atlas.SWEEP_INTERVAL);
        assertThat(textures()).isEqualTo(1);
        stage.entities.delete(node);
        frames(Atlas.PATIENCE + Atlas.SWEEP_INTERVAL);
        assertThat(textures()).isZero();
    }

    @Test
    void aPageThatIsMostlyUnusedIsGivenUpAndWhatWasOnItStillShows() throws IOException {
        Picture filler = stage.pictures.sheet(Stage.png(folder.resolve("a.png"), 3000, new int[3000 * 1000]), 3, 1);
        stage.add(20, 15, stage.square(0xff0000, 500));
        Node node = stage.add(20, 15, new Sprite(filler));
        frames(1);
        stage.entities.delete(node);
        frames(Atlas.PATIENCE);
        assertThat(textures()).isZero();
        frames(1);
        int[] pixels = new int[80 * 30];
        framebuffer.read(pixels);
        assertThat(pixels[40]).isEqualTo(0xffff0000);
    }

    @Test
    void aFrameAllocatesNothingEvenWhileANumberOnItChanges() {
        AtomicInteger score = new AtomicInteger();
        Text text = new Text();
        // From JDK 25 on, LWJGL's own calls to HarfBuzz allocate, so there the number stands still.
        int change = Runtime.version().feature() < 25 ? 1 : 0;
        text.words = (world, entity, out) -> out.append(score.addAndGet(change) % 100);
        Node parent = stage.add(20, 15, stage.square(0xff0000, 8), text);
        stage.add(
                parent,
                1,
                1,
                stage.square(0x00ff00, 8),
                new Drawing(canvas -> canvas.line(0, 0, 5, 5, 1).text("ab", TextStyle.DEFAULT, 0, 0)));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        frames(1000);
        long before = thread.getCurrentThreadAllocatedBytes();
        frames(1000);
        assertThat((thread.getCurrentThreadAllocatedBytes() - before) / 1000).isZero();
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            renderer.frame(stage.world, 80, 30, step);
        }
    }

    private static long textures() {
        return IntStream.range(1, 100).filter(name -> glIsTexture(name)).count();
    }
}
