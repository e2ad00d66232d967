package dev.kineo.soak;

import dev.kineo.demo.Demo;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.OwnJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each soak for a few seconds, or for as many as {@code -Dkineo.soak.seconds} says, and prints its figures. */
@NeedsDisplay
class WindowSoakTest {
    @Test
    void nothingGrowsWhileTheEscapeGameIsPlayedAndEdited(@TempDir Path folder)
            throws IOException, InterruptedException {
        soak(
                folder,
                WindowSoak.class,
                Path.of("games", "escape").toAbsolutePath().toString());
    }

    @ParameterizedTest
    @EnumSource(names = {"HARBOUR", "MEMORY", "FERRY", "SHOOTER", "DEFENCE", "PLATFORMER"})
    @EnabledIfSystemProperty(named = "kineo.soak.seconds", matches = ".+")
    void nothingGrowsWhileASampleIsPlayed(Demo demo, @TempDir Path folder) throws IOException, InterruptedException {
        soak(folder, SampleWindowSoak.class, demo.name());
    }

    private static void soak(Path folder, Class<?> program, String game) throws IOException, InterruptedException {
        Integer asked = Integer.getInteger("kineo.soak.seconds");
        int seconds = asked == null ? 3 : asked;
        String printed = OwnJvm.run(
                folder,
                // Left to itself, the C library keeps some tens of megabytes of freed textures.
                Map.of("ALSOFT_DRIVERS", "null", "MALLOC_MMAP_THRESHOLD_", "131072"),
                Duration.ofSeconds(2L * seconds).plusMinutes(3),
                // A heap that is all there from the start leaves the resident size to show what is native.
                "-Xms128m",
                "-Xmx128m",
                "-XX:+AlwaysPreTouch",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepAlwaysCompactCount=1",
                "-Dorg.lwjgl.util.DebugAllocator=true",
                program.getName(),
                game,
                Integer.toString(seconds));
        if (asked != null) {
            printed.lines().filter(line -> line.startsWith("soak")).forEach(System.out::println);
        }
    }
}
