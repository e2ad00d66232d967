package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command writes over a file that it reads, and a path that leads nowhere is explained. */
class OverwritingTest {
    private static final Path ASSETS = Path.of("../docs/assets");

    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    @BeforeEach
    void writeGame() throws IOException {
        Files.copy(ASSETS.resolve("chime.ogg"), folder.resolve("chime.ogg"));
        for (String picture : List.of("hero.png", "undeclared.png", "later.png")) {
            Files.copy(ASSETS.resolve("spark.png"), folder.resolve(picture));
        }
        try (InputStream font = FlatInterFont.class.getResourceAsStream("Inter-Regular.otf")) {
            Files.copy(font, folder.resolve("face.otf"));
        }
        Files.writeString(folder.resolve("play.txt"), "5 key a");
        Files.writeString(folder.resolve("own.schema"), "<machine><add id='hit-points'/></machine>");
        Files.writeString(folder.resolve("part.inc"), "<scene/>");
        Files.writeString(folder.resolve("next.xml"), "<scene><obj res='later'/></scene>");
        Files.writeString(folder.resolve("game.xml"), """
                <scene w="16" h="16">
                  <include src="part.inc"/>
                  <res id="hero" src="hero.png"/> <res id="chime" src="chime.ogg"/> <res id="face" src="face.otf"/>
                  <obj res="undeclared"><key name="n"><goto scene="next.xml"/></key></obj>
                </scene>""");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            trace game.xml --at 9 --save hero.png,                          hero.png
            trace game.xml --at 9 --save undeclared.png,                    undeclared.png
            trace game.xml --at 9 --save later.png,                         later.png
            trace game.xml --at 9 --save chime.ogg,                         chime.ogg
            trace game.xml --at 9 --save face.otf,                          face.otf
            trace game.xml --at 9 --save part.inc,                          part.inc
            trace game.xml --at 9 --schema own.schema --save own.schema,    own.schema
            trace game.xml --at 9 --input play.txt --save ./play.txt,       play.txt
            render game.xml -o hero.png,                                    hero.png
            render game.xml -o shot.png --save later.png,                   later.png
            """)
    void anOutputThatIsAnInputIsRefusedByName(String line, String input) throws IOException {
        assertRefuses(line, input);
    }

    @Test
    void alsoThroughLinks() throws IOException {
        Files.createSymbolicLink(folder.resolve("soft.png"), folder.resolve("hero.png"));
        Files.createLink(folder.resolve("hard.png"), folder.resolve("hero.png"));
        Files.createSymbolicLink(folder.resolve("here"), folder);

        for (String name : List.of("soft.png", "hard.png", "here/hero.png")) {
            assertRefuses("trace game.xml --at 9 --save " + name, "hero.png");
        }
    }

    @Test
    void anEarlierOutputIsReplacedAndASaveMayGoOnInItsOwnFile() {
        assertThat(Stream.of("--at 9", "--at 9", "--at 20 --load slot.json")
                        .map(options -> run("trace game.xml --save slot.json " + options)))
                .containsExactly(0, 0, 0);
        assertThat(folder.resolve("slot.json")).content().contains("20000");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            check game.xml,                                 hero.png
            check game.xml,                                 undeclared.png
            check game.xml,                                 chime.ogg
            check game.xml,                                 part.inc
            check game.xml,                                 next.xml
            check game.xml,                                 game.xml
            check game.xml --schema own.schema,             own.schema
            trace game.xml --at 9 --input play.txt,         play.txt
            trace game.xml --at 9 --load slot.json,         slot.json
            trace game.xml --at 9 --save out/slot.json,     out
            """)
    void aLoopOfLinksIsNamedAsOne(String line, String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name));
        Files.createSymbolicLink(folder.resolve(name), folder.resolve("round"));
        Files.createSymbolicLink(folder.resolve("round"), folder.resolve(name));

        assertThat(run(line)).isEqualTo(1);
        assertThat(err.toString()).contains(name + " is part of a loop of links");
    }

    private void assertRefuses(String line, String input) throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve(input));

        assertThat(run(line)).isEqualTo(1);

        assertThat(folder.resolve(input)).hasBinaryContent(before);
        assertThat(err.toString()).contains("would write over", input);
        assertThat(folder.resolve("shot.png")).doesNotExist();
    }

    /** A word with a dot names a file of the game's folder. */
    private int run(String line) {
        return Main.run(
                new StringWriter(),
                err,
                Stream.of(line.split(" ", -1))
                        .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                        .toArray(String[]::new));
    }
}
