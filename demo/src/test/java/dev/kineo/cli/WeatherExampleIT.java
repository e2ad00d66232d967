package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.testing.NeedsDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's module works in a real window, under a watch and in a packed game. */
@NeedsDisplay
class WeatherExampleIT {
    private final String title = "weather" + UUID.randomUUID();

    @TempDir
    Path folder;

    @BeforeEach
    void build() throws IOException {
        Path unused = WeatherExample.build(folder);
        Path scene = folder.resolve("rain.xml");
        Files.writeString(
                scene,
                Files.readString(scene)
                        .replace("<scene", "<scene id='w' title='" + title + "'")
                        .replace("2000", "60000"));
    }

    @Test
    void itDrawsAndAFileThatItsResourceNamesIsWatched() throws Exception {
        try (Jar game = Jar.start(Jar.KINEO, folder, "run", "rain.xml", "--module", "weather.jar", "--watch")) {
            Screen screen = rain(game);

            WeatherExample.drop(folder, 0x00ff00);

            game.await("it rains on, in green", () -> rains(screen, 0x00ff00));
        }
    }

    @Test
    void aPackedGameCarriesTheModuleAndItsFiles(@TempDir Path elsewhere) throws Exception {
        Path jar = elsewhere.resolve("rain.jar");

        assertThat(Jar.kineo(folder, "pack", ".", "--module", "weather.jar", "-o", jar.toString())
                        .success())
                .contains("Packed 3 files");

        try (Jar game = Jar.start(jar, elsewhere)) {
            rain(game);
        }
    }

    @CanIgnoreReturnValue
    private Screen rain(Jar game) throws Exception {
        Screen screen = new Screen(title);
        game.await("the cloud shows", () -> screen.colorAt(160, 40) == WeatherExample.CLOUD);
        screen.play("at 160 40 click 1");
        game.await("it rains", () -> rains(screen, 0x0000ff));
        return screen;
    }

    private static boolean rains(Screen screen, int color) {
        return IntStream.range(0, 12).anyMatch(i -> screen.colorAt(112, 64 + 9 * i) == color);
    }
}
