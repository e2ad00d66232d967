package dev.kineo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.OwnJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that names no save folder, played in a real window by one process after another. */
@NeedsDisplay
class UserDataTest {
    @TempDir
    Path folder;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(folder.resolve("game.xml"), """
                <scene id="hall" w="50" h="50">
                  <var id="launches" persist="1"/>
                  <var id="gold"/>
                </scene>
                """);
    }

    @Test
    void slotsAndPersistentVariablesOutliveTheProcessInTheUsersFolder() throws Exception {
        assertThat(play()).endsWith("launches 1.0, gold 5.0");
        assertThat(folder.resolve("data/kineo/hall")).isDirectoryContaining("glob:**/persistent.json");
        assertThat(play()).endsWith("launches 2.0, gold 10.0");
    }

    @Test
    void aGameThatIsRecordedNeitherReadsNorWritesThere() throws Exception {
        assertThat(play()).endsWith("launches 1.0, gold 5.0");
        assertThat(play("input.txt")).endsWith("launches 1.0, gold 5.0");
        assertThat(play()).endsWith("launches 2.0, gold 10.0");
    }

    private String play() throws IOException, InterruptedException {
        return play("");
    }

    private String play(String recording) throws IOException, InterruptedException {
        Map<String, String> home =
                Map.of("XDG_DATA_HOME", folder.resolve("data").toString());
        return OwnJvm.run(folder, home, Duration.ofMinutes(1), Player.class.getName(), recording)
                .strip();
    }

    static final class Player {
        private Player() {}

        public static void main(String[] arguments) {
            Kineo kineo = Kineo.builder().with(new RenderSystem()).build();
            kineo.load(Path.of("game.xml"));
            WindowBuilder builder = Window.builder();
            try (Window window =
                    (arguments[0].isEmpty() ? builder : builder.record(Path.of(arguments[0]))).open(kineo)) {
                if (kineo.saves().exists("slot")) {
                    kineo.saves().load("slot");
                }
                boolean goesOn = window.frame();
                kineo.variable("launches", kineo.variable("launches") + 1);
                kineo.variable("gold", kineo.variable("gold") + 5);
                kineo.saves().save("slot");
                if (goesOn && window.frame()) {
                    System.out.println("launches " + kineo.variable("launches") + ", gold " + kineo.variable("gold"));
                }
            }
        }
    }
}
