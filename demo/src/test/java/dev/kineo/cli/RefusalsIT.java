package dev.kineo.cli;

import static dev.kineo.cli.Jar.kineo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.NeedsDisplay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Faults that show only in a process of their own get a message with their cause. */
class RefusalsIT {
    @TempDir
    Path folder;

    @Test
    @NeedsDisplay
    void runRefusesToRecordOverAPicture() throws Exception {
        Path original = Path.of("../docs/assets/spark.png");
        Path picture = Files.copy(original, folder.resolve("hero.png"));
        Files.writeString(folder.resolve("game.xml"), "<scene><obj res='hero'><run><quit/></run></obj></scene>");

        Jar.Result refused = kineo(folder, "run", "game.xml", "--record", "hero.png");

        assertThat(picture).hasSameBinaryContentAs(original);
        assertThat(refused.err()).contains("would write over");
    }

    @Test
    void aKindThatFillsTheMemoryIsNamedWithItsLine() throws Exception {
        Files.writeString(folder.resolve("game.xml"), """
                <scene>
                  <kind id="weed"><run><repeatForever><delay tm="10"/><create kn="weed"/></repeatForever></run></kind>
                  <obj kn="weed"/>
                </scene>""");

        Jar.Result refused = kineo(folder, Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"), "trace", "game.xml", "--at", "1000");

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("game.xml:2:", "the kind \"weed\" is created without end");
    }

    /** The shell makes and removes the folder, since this JVM's own locale may not name it either. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderThatTheLocaleCannotNameIsExplained() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        String said = Jar.tool("sh", "-c", """
                game="$0/$(printf 'j\\303\\270')"
                mkdir "$game" && cd "$game" && echo '<scene/>' > game.xml || exit
                LC_ALL=C "$1" -jar "$2" check game.xml 2>&1
                echo "status $?"
                rm game.xml && rmdir "$game"
                """, folder.toString(), java, Jar.KINEO.toString());

        assertThat(said).contains("locale cannot name the working folder", "LC_ALL=C.UTF-8", "status 1");
    }
}
