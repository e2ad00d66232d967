package dev.kineo.window;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import dev.kineo.testing.OwnJvm;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchTest {
    @Test
    void aGameWithNoRenderSystemIsToldWhatToAdd() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Window.builder().open(Kineo.builder().build()))
                .withMessageContaining("new RenderSystem()");
    }

    @Test
    void aMainClassInAModuleIsRelaunchedInIt() {
        assertThat(FirstThread.relaunch(String.class, "run").command())
                .endsWith("-m", "java.base/java.lang.String", "run");
    }

    @Test
    void theRelaunchKeepsTheClassPathAndTheArguments() {
        assertThat(FirstThread.relaunch(LaunchTest.class, "run", "my game.xml").command())
                .contains("-XstartOnFirstThread")
                .endsWith(
                        "-cp", System.getProperty("java.class.path"), LaunchTest.class.getName(), "run", "my game.xml");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theRelaunchLeavesOutADebuggersAgentAndSaysHowToDebug(boolean inTheEnvironment, @TempDir Path folder)
            throws Exception {
        String agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0";
        String printed = OwnJvm.run(
                folder,
                inTheEnvironment ? Map.of("JAVA_TOOL_OPTIONS", agent) : Map.of(),
                Duration.ofMinutes(1),
                inTheEnvironment ? "-ea" : agent,
                "-Dkept=yes",
                Relaunched.class.getName());
        assertThat(printed)
                .containsOnlyOnce("Listening for transport")
                .contains("add -XstartOnFirstThread", "again, kept=yes");
    }

    /** Starts itself again as on macOS, but for the flag that only macOS knows. */
    public static final class Relaunched {
        private Relaunched() {}

        public static void main(String[] args) throws Exception {
            if (args.length > 0) {
                System.out.println(args[0] + ", kept=" + System.getProperty("kept"));
                return;
            }
            ProcessBuilder again = FirstThread.relaunch(Relaunched.class, "again");
            again.command().remove("-XstartOnFirstThread");
            System.exit(again.inheritIO().start().waitFor());
        }
    }
}
