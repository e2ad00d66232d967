package dev.kineo.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.render.Drawing;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.Equipment;
import dev.kineo.testing.OwnJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Opens a window on a Weston of its own, whose screen is 1280 x 720 units of two pixels each. */
@ExtendWith(Equipment.Weston.class)
class WaylandTest {
    @Test
    void aWindowFitsADenseScreenAndRestsWhileItIsMinimised(@TempDir Path folder) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        "weston",
                        "--no-config",
                        "--backend=headless-backend.so",
                        "--socket=screen",
                        "--width=1280",
                        "--height=720",
                        "--scale=2")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("weston.log").toFile());
        builder.environment().put("XDG_RUNTIME_DIR", folder.toString());
        Process weston = builder.start();
        try {
            while (!Files.exists(folder.resolve("screen"))) {
                assertThat(weston.waitFor(10, TimeUnit.MILLISECONDS))
                        .as("Weston has given up")
                        .isFalse();
            }
            OwnJvm.run(
                    folder,
                    Map.of(
                            "XDG_RUNTIME_DIR",
                            folder.toString(),
                            "WAYLAND_DISPLAY",
                            "screen",
                            "XDG_SESSION_TYPE",
                            "wayland"),
                    Duration.ofMinutes(1),
                    Game.class.getName());
        } finally {
            weston.destroy();
            weston.waitFor();
        }
    }

    public static final class Game {
        private int drawn;
        private long handle;

        private Game() {}

        public static void main(String[] args) {
            new Game().play();
        }

        private void play() {
            Kineo kineo =
                    Kineo.builder().size(1920, 1080).with(new RenderSystem()).build();
            kineo.create().with(new Drawing(canvas -> {
                drawn++;
                handle = glfwGetCurrentContext();
            }));
            try (Window window = Window.builder().open(kineo)) {
                assertThat(glfwGetPlatform()).isEqualTo(GLFW_PLATFORM_WAYLAND);
                awaitFrames(window, 15, 15);

                int[] width = {0};
                int[] height = {0};
                glfwGetWindowSize(handle, width, height);
                assertThat(List.of(width[0], height[0])).containsExactly(1178, 662);
                glfwGetFramebufferSize(handle, width, height);
                assertThat(List.of(width[0], height[0])).containsExactly(2356, 1324);

                glfwIconifyWindow(handle);
                double minimised = kineo.time();
                awaitFrames(window, 10, 0);
                assertThat(kineo.time()).isGreaterThan(minimised);
            }
        }

        /** Plays until so many of a row of frames have been drawn. */
        private void awaitFrames(Window window, int frames, int toBeDrawn) {
            for (int row = 0; row < 20; row++) {
                drawn = 0;
                for (int frame = 0; frame < frames; frame++) {
                    assertThat(window.frame()).isTrue();
                }
                if (drawn == toBeDrawn) {
                    return;
                }
            }
            throw new AssertionError("%d of %d frames are drawn".formatted(drawn, frames));
        }
    }
}
