package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.OwnJvm;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedRuntimeTest {
    @Test
    void theModulesThatTheManualGivesToJpackageReadEveryEncoding(@TempDir Path folder) throws Exception {
        Matcher line = Pattern.compile("jpackage .*--add-modules (\\S+)")
                .matcher(Files.readString(Path.of("../docs/tools.md")));
        assertThat(line.find()).isTrue();
        Files.writeString(
                folder.resolve("game.xml"),
                "<?xml version='1.0' encoding='windows-1255'?><scene><obj id='greeter' text='שלום'><st id='greeting'/></obj></scene>",
                Charset.forName("windows-1255"));

        assertThat(OwnJvm.run(
                        folder,
                        Map.of(),
                        Duration.ofMinutes(1),
                        "--limit-modules",
                        line.group(1),
                        Main.class.getName(),
                        "trace",
                        "game.xml",
                        "--events",
                        "--until",
                        "1"))
                .contains("0,greeter,state,greeting");
    }
}
