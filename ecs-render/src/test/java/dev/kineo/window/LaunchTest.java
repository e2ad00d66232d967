package dev.kineo.window;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import org.junit.jupiter.api.Test;

class LaunchTest {
    @Test
    void aGameWithNoRenderSystemIsToldWhatToAdd() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Window.builder().open(Kineo.builder().build()))
                .withMessageContaining("new RenderSystem()");
    }

    @Test
    void aMainClassInAModuleIsRelaunchedInIt() {
        assertThat(FirstThread.command(String.class, "run")).endsWith("-m", "java.base/java.lang.String", "run");
    }

    @Test
    void theRelaunchKeepsTheClassPathAndTheArguments() {
        assertThat(FirstThread.command(LaunchTest.class, "run", "my game.xml"))
                .contains("-XstartOnFirstThread")
                .endsWith(
                        "-cp", System.getProperty("java.class.path"), LaunchTest.class.getName(), "run", "my game.xml");
    }
}
