package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import dev.kineo.game.Reset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two copies of a game lose nothing of each other's, and nothing that could be rescued is written over. */
class PersistentVariablesTest {
    @TempDir
    Path folder;

    @Test
    void eachCopyWritesOnlyWhatItChanged() {
        Kineo one = launch().kineo;
        Kineo other = launch().kineo;

        set(one, "best", 70);
        set(other, "mute", 1);
        set(other, "best", 0);
        set(one, "level", 3);

        assertThat(Stream.of("best", "mute", "level").map(launch().kineo::variable))
                .containsExactly(70.0, 1.0, 3.0);
    }

    @Test
    void aLoadOrANewGameWritesNoOldValueBack() {
        TestGame one = launch();
        set(one.kineo, "best", 10);
        set(launch().kineo, "best", 70);

        one.saveAndLoad();
        one.kineo.scenes().goTo("main.xml", Reset.ALL);
        set(one.kineo, "mute", 1);

        assertThat(launch().kineo.variable("best")).isEqualTo(70);
    }

    @Test
    void everyUnreadableFileIsKeptUnderANameOfItsOwn() throws IOException {
        Path file = Files.createDirectory(folder.resolve("saves")).resolve("persistent.json");
        Files.writeString(file, "first accident");
        assertThat(launch().warnings).singleElement().asString().contains("persistent.json.unread");
        Files.writeString(file, "second accident");
        TestGame game = launch();
        Files.writeString(file, "third, during play");

        set(game.kineo, "best", 5);

        try (Stream<Path> files = Files.list(folder.resolve("saves"))) {
            assertThat(files.map(kept -> contentOf(kept.toFile())))
                    .contains("first accident", "second accident", "third, during play");
        }
        assertThat(launch().kineo.variable("best")).isEqualTo(5);
    }

    private TestGame launch() {
        return new TestGame(folder, Kineo.builder().saveFolder(folder.resolve("saves")))
                .load("<var id='best' persist='1'/><var id='mute' persist='1'/><var id='level' persist='1'/>");
    }

    private static void set(Kineo kineo, String name, double value) {
        kineo.variable(name, value);
        kineo.step(0.01);
    }
}
