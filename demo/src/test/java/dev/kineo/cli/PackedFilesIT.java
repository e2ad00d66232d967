package dev.kineo.cli;

import static dev.kineo.cli.Jar.kineo;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which of a folder's files {@code pack} ships. */
class PackedFilesIT {
    private static final Path ASSETS = Path.of("../docs/assets");

    @TempDir
    Path folder;

    @Test
    void packShipsWhatTheGameUsesAndItsLicencesAndListsTheRest() throws Exception {
        write("game.xml", """
                <scene id="g">
                  <include src="parts/bag.xml"/>
                  <obj res="hero"><key name="n"><goto scene="rooms/cave.xml"/></key></obj>
                </scene>""");
        write(
                "parts/bag.xml",
                "<scene><kind id='card'><param id='face' value='ace'/><obj res='$face'/></kind><obj kn='card' face='king'/></scene>");
        write(
                "rooms/cave.xml",
                "<scene><res id='drip' src='../drip.ogg'/><obj><run><play res='drip'/></run></obj></scene>");
        Files.copy(ASSETS.resolve("chime.ogg"), folder.resolve("g/drip.ogg"));
        pictures("res/hero.png", "res/draft.png", "parts/king.png");
        for (String name : List.of(
                "LICENSE", "res/OFL.txt", "keys.env", "cut.xml", "notes/plot.txt", "notes/plot.md", ".git/config")) {
            write(name, "<scene/>");
        }
        Files.createSymbolicLink(folder.resolve("g/again"), Path.of("."));

        Jar.Result packed = kineo(folder, "pack", "g", "-o", "g.jar");

        assertThat(shipped())
                .containsExactlyInAnyOrder(
                        "game.xml",
                        "parts/bag.xml",
                        "rooms/cave.xml",
                        "drip.ogg",
                        "res/hero.png",
                        "parts/king.png",
                        "LICENSE",
                        "res/OFL.txt");
        assertThat(packed.success())
                .contains("keys.env", "res/draft.png", "cut.xml", "notes/plot.txt", ".git/")
                .doesNotContain("hero.png");

        kineo(folder, "pack", "g", "-o", "g.jar", "--include", "notes/*.txt", "--include", "cut.xml")
                .success();
        assertThat(shipped()).contains("notes/plot.txt", "cut.xml").doesNotContain("notes/plot.md", "keys.env");
        assertThat(kineo(folder, "pack", "g", "--include", "cat.xml").err()).contains("did you mean \"cut.xml\"");
    }

    @Test
    void packShipsWhatANameThatPlayWorksOutCouldComeTo() throws Exception {
        write("game.xml", """
                <scene id="g">
                  <var id="n" value="1"/>
                  <kind id="card" res="$face"><param id="face" value="card1"/></kind>
                  <kind id="stairs"><param id="to" value="game.xml"/><run><goto scene="$to"/></run></kind>
                  <obj><key name="n"><create kn="card" face="card{n}"/><create kn="stairs" to="level{n}.xml"/></key></obj>
                </scene>""");
        write("level1.xml", "<scene/>");
        write("keys.env", "");
        pictures("card1.png", "card2.png");

        kineo(folder, "pack", "g", "-o", "g.jar").success();

        assertThat(shipped()).containsExactlyInAnyOrder("game.xml", "level1.xml", "card1.png", "card2.png");
    }

    @Test
    void packShipsTheIconAndTheCursor() throws Exception {
        write("game.xml", "<scene id='g' icon='badge' cursor='aim'/>");
        pictures("badge.png", "res/aim.png", "res/draft.png");
        kineo(folder, "pack", "g", "-o", "g.jar").success();
        assertThat(shipped()).containsExactlyInAnyOrder("game.xml", "badge.png", "res/aim.png");
    }

    @Test
    void packWarnsOfAFirstSceneWithNoId() throws Exception {
        write("game.xml", "<scene/>");

        Jar.Result packed = kineo(folder, "pack", "g", "-o", "g.jar");

        assertThat(packed.status()).isZero();
        assertThat(packed.err()).contains("warning: the first scene has no id", "saves");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(place(name), text);
    }

    private void pictures(String... names) throws IOException {
        for (String name : names) {
            Files.copy(ASSETS.resolve("spark.png"), place(name));
        }
    }

    private Path place(String name) throws IOException {
        Path file = folder.resolve("g").resolve(name);
        Files.createDirectories(file.getParent());
        return file;
    }

    private List<String> shipped() throws IOException {
        try (ZipFile jar = new ZipFile(folder.resolve("g.jar").toFile())) {
            return jar.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith("game/"))
                    .map(name -> name.substring("game/".length()))
                    .toList();
        }
    }
}
