package dev.kineo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.Frames;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.StandardError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file of a watched game that is missing or broken for a while costs no progress, whichever scene it belongs to. */
@NeedsDisplay
@Timeout(60)
class WatchedProgressTest {
    private static final Map<String, String> FILES = Map.of(
            "hall.xml", "<scene id='g' w='64' h='64'><var id='n'/><obj id='sign' text='first'/></scene>",
            "cave.xml", "<scene><include src='chest.xml'/><var id='n'/></scene>",
            "chest.xml",
                    "<scene><kind id='gem' res='gem'/><obj id='chest'><st id='shut'/><st id='open'/></obj></scene>");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "cave.xml, true",
        "cave.xml, false",
        "chest.xml, true",
        "chest.xml, false",
        "hall.xml, true",
        "gem.png, true",
        "gem.png, false"
    })
    void progressOutlastsIt(String name, boolean missing) throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Files.copy(Path.of("../docs/assets/spark.png"), folder.resolve("gem.png"));
        Kineo kineo = Kineo.builder().with(new RenderSystem()).build();
        kineo.load(folder.resolve("hall.xml"));
        kineo.variable("n", 1);
        kineo.scenes().goTo("cave.xml");
        kineo.variable("n", 2);
        kineo.find("chest").orElseThrow().state("open");
        kineo.create("gem");
        kineo.scenes().goTo("hall.xml");

        try (Window window = Window.builder().watch(true).open(kineo)) {
            Path file = folder.resolve(name);
            byte[] whole = Files.readAllBytes(file);
            if (missing) {
                Files.delete(file);
            } else {
                Files.write(file, new byte[0]);
            }
            playUntilTheWatcherSpeaks(window);

            Files.write(file, whole);
            Files.writeString(
                    folder.resolve("hall.xml"),
                    Objects.requireNonNull(FILES.get("hall.xml")).replace("first", "second"));
            Frames.until(window, () -> kineo.find("sign").orElseThrow().text().equals("second"));
        }

        assertThat(kineo.variable("n")).isEqualTo(1);
        kineo.scenes().goTo("cave.xml");
        assertThat(kineo.variable("n")).isEqualTo(2);
        assertThat(kineo.find("chest").orElseThrow().state()).isEqualTo("open");
        assertThat(kineo.find("gem:1")).isPresent();
    }

    private static void playUntilTheWatcherSpeaks(Window window) {
        while (StandardError.during(window::frame).isEmpty()) {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
        }
    }
}
