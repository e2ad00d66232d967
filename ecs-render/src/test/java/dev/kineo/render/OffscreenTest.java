package dev.kineo.render;

import static dev.kineo.render.Stage.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.testing.NeedsGl;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@NeedsGl
class OffscreenTest {
    private final Stage stage = new Stage(100, 80);

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void aViewZoomsPansAndShowsWhatReachesOutOfTheScene() {
        stage.add(0, 0, stage.square(0xff0000, 10));
        BufferedImage image = new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB);
        stage.offscreen.draw(stage.world, new View(2, 50, 20, 0x333333), image);
        assertThat(IntStream.of(39, 40, 59, 60, 249, 250).map(x -> rgb(image, x, 25)))
                .containsExactly(0x333333, 0xff0000, 0xff0000, 0, 0, 0x333333);
        assertThat(IntStream.of(19, 20, 179, 180).map(y -> rgb(image, 100, y)))
                .containsExactly(0x333333, 0, 0, 0x333333);
    }

    @Test
    void anImageOfAnotherShapeHasBars() {
        stage.add(0, 0, stage.square(0xff0000, 1000));
        assertThat(ink(stage.offscreen.draw(stage.world, 300, 160))).isEqualTo(new Rectangle(50, 0, 200, 160));
    }

    @Test
    void worldsAndTargetsCanTakeTurns() {
        try (Stage other = new Stage(30, 30)) {
            stage.add(5, 5, stage.square(0xff0000, 10));
            other.add(5, 5, other.square(0x00ff00, 10));
            assertThat(rgb(stage.offscreen.draw(other.world), 5, 5)).isEqualTo(0x00ff00);
            assertThat(rgb(other.offscreen.draw(stage.world), 5, 5)).isEqualTo(0xff0000);
        }
        assertThat(rgb(stage.draw(), 5, 5)).isEqualTo(0xff0000);
    }

    @Test
    void aWorldWithNoRenderSystemIsToldWhatToAdd() {
        assertThatIllegalStateException()
                .isThrownBy(() -> stage.offscreen.draw(world()))
                .withMessageContaining("new RenderSystem()");
    }

    @Test
    void aSceneLargerThanTheCardAllowsIsRefused() {
        stage.entities.show(List.of(scene(1_000_000, 1_000_000, 0)));
        assertThatThrownBy(stage::draw).isInstanceOf(GraphicsException.class).hasMessageContaining("1000000 x 1000000");
    }

    @Test
    void anotherThreadAndAClosedTargetAreRefused() {
        assertThatThrownBy(() -> CompletableFuture.runAsync(stage::draw, work -> new Thread(work).start())
                        .join())
                .hasMessageContaining("belongs to the thread");
        stage.close();
        assertThatIllegalStateException().isThrownBy(stage::draw).withMessageContaining("closed");
    }
}
