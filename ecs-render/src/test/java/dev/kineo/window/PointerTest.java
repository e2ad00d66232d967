package dev.kineo.window;

import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.input.Keys;
import dev.kineo.render.View;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointerTest {
    @ParameterizedTest
    @CsvSource({
        "1024, 768, 1920, 1080, 600, 270, 256, 192",
        "800, 600, 1920, 1080, 960, 540, 400, 300",
        "800, 600, 400, 1000, 100, 425, 200, 150",
        "800, 600, 800, 600, 13, 17, 13, 17"
    })
    void theCursorIsMappedThroughTheBarsToWhatIsDrawnUnderItAtAnyDensity(
            int sceneWidth, int sceneHeight, int width, int height, int x, int y, double sceneX, double sceneY) {
        Kineo kineo = Kineo.builder().size(sceneWidth, sceneHeight).build();
        Pointer pointer = new Pointer(kineo, event -> event.applyTo(kineo.input()));
        pointer.resized(width, height);
        pointer.resized(0, 0);
        pointer.moved(x, y);
        assertThat(List.of(kineo.input().x(), kineo.input().y())).containsExactly(sceneX, sceneY);
        for (double density : new double[] {1, 1.5, 2}) {
            View drawn = View.fit(sceneWidth, sceneHeight, (int) (width * density), (int) (height * density));
            assertThat(drawn.toSceneX(x * density)).isCloseTo(sceneX, within(1e-9));
            assertThat(drawn.toSceneY(y * density)).isCloseTo(sceneY, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 0", "239, 0", "240, 1", "1679, 1", "1680, 0"})
    void aClickOnABarHitsNothingEvenIfAnObjectReachesUnderIt(int x, int expected) {
        Kineo kineo = Kineo.builder().size(1024, 768).build();
        AtomicInteger clicks = new AtomicInteger();
        kineo.create().size(5000, 5000).onClick(clicks::incrementAndGet);
        Pointer pointer = new Pointer(kineo, event -> event.applyTo(kineo.input()));
        pointer.resized(1920, 1080);
        pointer.moved(x, 540);
        pointer.button(GLFW_MOUSE_BUTTON_LEFT, true);
        pointer.button(GLFW_MOUSE_BUTTON_LEFT, false);
        assertThat(clicks).hasValue(expected);
        assertThat(pointer.wantsHand()).isEqualTo(expected == 1);
    }

    @Test
    void everyKeyNameHasAKeyAndEveryKeyAKnownName() {
        assertThat(Stream.concat(
                        IntStream.rangeClosed(-1, GLFW_KEY_LAST)
                                .mapToObj(KeyNames::of)
                                .filter(Objects::nonNull),
                        IntStream.rangeClosed(GLFW_MOUSE_BUTTON_4, GLFW_MOUSE_BUTTON_LAST)
                                .mapToObj(KeyNames::ofMouse)))
                .hasSameElementsAs(Keys.NAMES);
    }
}
