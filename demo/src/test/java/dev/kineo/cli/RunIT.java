package dev.kineo.cli;

import static dev.kineo.cli.Jar.kineo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.NeedsDisplay;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tools of {@code run}, through kineo.jar and a real window. */
class RunIT {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;

    private final String title = UUID.randomUUID().toString();

    @TempDir
    Path folder;

    @Test
    @NeedsDisplay
    void aRecordingReplaysToWhatTheLiveGameDid() throws Exception {
        // The colour that the live game ends in depends on the seed, and on where the click fell.
        scene("""
                <res id="dye" color="#fff" w="200" h="200"/>
                <obj id="tile" res="dye" x="100" y="100" color="#f00">
                  <var id="luck"/>
                  <st id="wait"><click go="armed"><set var="luck" value="{random(200) + pointer.x}"/></click></st>
                  <st id="armed"><init color="#000"/><key name="space" go="done"/></st>
                  <st id="done"><init><run><tintBy tm="0" green="{luck / 255}" blue="1"/></run></init></st>
                </obj>""");
        int live;
        try (Jar game = Jar.start(Jar.KINEO, folder, "run", "game.xml", "--record", "play.txt")) {
            Screen screen = new Screen(title);
            game.await("the game shows", () -> screen.colorAt(20, 20) == RED);
            screen.play("at 40 60 click 1 key space");
            game.await("the tile is done", () -> (screen.colorAt(20, 20) & BLUE) == BLUE);
            live = screen.colorAt(20, 20);
            game.await(
                    "the script is written as it goes",
                    () -> Files.readString(folder.resolve("play.txt")).contains("keyup space"));
        }
        String events = trace("1");
        assertThat(events)
                .contains("tile,var,luck=" + (live >> 8) + "\n", "tile,state,done")
                .isEqualTo(trace("333"));

        try (Jar game = Jar.start(Jar.KINEO, folder, "run", "game.xml", "--input", "play.txt")) {
            Screen screen = new Screen(title);
            game.await("the replay ends alike", () -> screen.colorAt(20, 20) == live);
        }
    }

    @Test
    @NeedsDisplay
    void theInspectorExplainsAClickAndHoldsTheGame() throws Exception {
        scene("""
                <res id="dye" color="#fff" w="200" h="200"/>
                <var id="keys"/>
                <obj id="door" res="dye" x="100" y="100" color="#f00" hit="pixel">
                  <st id="shut"><click><if test="keys gt 0"/></click><key name="a" go="opening"/></st>
                  <st id="opening"><init color="#00f"/><timer tm="30" go="open"/></st>
                  <st id="open"><init color="#0f0"/></st>
                </obj>""");
        try (Jar game = Jar.start(Jar.KINEO, folder, "run", "game.xml")) {
            Screen screen = new Screen(title);
            game.await("the game shows", () -> screen.colorAt(50, 150) == RED);
            screen.play("key F12");
            game.await("the panel shows", () -> screen.colorAt(205, 5) == 0x15181f);
            screen.play("key F6 key a key F7 at 50 150 click 1");
            game.await(
                    "one step is too short for the timer",
                    () -> game.errors().contains("did nothing: door is in \"opening\""));
            screen.play("key F7");
            game.await("two steps are enough", () -> screen.colorAt(50, 150) == GREEN);
        }
    }

    @Test
    @NeedsDisplay
    void anEditShowsInTheRunningGameWhichKeepsItsState() throws Exception {
        String lamp = """
                <obj id="lamp" res="%s" x="%d" y="50" w="100" h="100" color="#f00">
                  <st id="off"><click go="on"/></st>
                  <st id="on"><init color="#fff"/></st>
                </obj>""";
        paint(GREEN);
        scene(lamp.formatted("bulb", 50));
        try (Jar game = Jar.start(Jar.KINEO, folder, "run", "game.xml", "--watch")) {
            Screen screen = new Screen(title);
            screen.play("at 50 20 click 1");
            game.await("the lamp is on", () -> screen.colorAt(50, 20) == GREEN);

            scene(lamp.formatted("bulb", 150));
            game.await("the lamp has moved, and is still on", () -> screen.colorAt(150, 20) == GREEN);

            scene(lamp.formatted("blub", 50));
            game.await("the terminal tells", () -> game.errors().contains("error: there is no picture \"blub\""));
            game.await("the window tells", () -> screen.colorAt(2, 198) != 0);
            assertThat(game.errors()).contains("game.xml:1:");
            assertThat(screen.colorAt(150, 20)).isEqualTo(GREEN);

            scene(lamp.formatted("bulb", 50));
            game.await("it is mended", () -> screen.colorAt(50, 20) == GREEN && screen.colorAt(2, 198) == 0);

            paint(BLUE);
            game.await("the new picture shows", () -> screen.colorAt(50, 20) == BLUE);
        }
    }

    @Test
    void checkTakesAllFilesOfAGameAsOne() throws Exception {
        scene("<var id='gold' shared='1'/><include src='bag.xml'/><obj><click><goto scene='end.xml'/></click></obj>");
        Files.writeString(folder.resolve("bag.xml"), "<obj text='{gold}'/>");
        Files.writeString(
                folder.resolve("end.xml"), "<obj text='{gold}'><on name='again'><goto scene='game.xml'/></on></obj>");
        Jar.Result checked = kineo(folder, "check", "bag.xml", "end.xml", "game.xml");
        assertThat(checked.success()).startsWith("2 scenes: 0 errors, 1 warning");
        assertThat(checked.err()).startsWith("end.xml:1:30: warning: nothing emits the name \"again\"");
    }

    @Test
    void aBadScriptIsRefusedWithItsPlace() throws Exception {
        scene("");
        Files.writeString(folder.resolve("play.txt"), "0 seed 1\n10 clack 1 2");
        Jar.Result refused = kineo(folder, "run", "game.xml", "--input", "play.txt");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .startsWith("play.txt:2:4: error: there is no input \"clack\"; did you mean \"click\"?");
        assertThat(kineo(folder, "run", "game.xml", "--input", "play.txt", "--record", "play.txt")
                        .status())
                .isEqualTo(2);
    }

    @Test
    void aRecordingNeverTakesThePlaceOfAScene() throws Exception {
        scene("");
        assertThat(kineo(folder, "run", "game.xml", "--record", "game.xml").status())
                .isEqualTo(2);
        assertThat(folder.resolve("game.xml")).content().startsWith("<scene");
    }

    private String trace(String step) throws IOException, InterruptedException {
        return kineo(
                        folder,
                        "trace",
                        "game.xml",
                        "--input",
                        "play.txt",
                        "--events",
                        "--until",
                        "120000",
                        "--step",
                        step)
                .success()
                .replace("\r", "");
    }

    /** Saves as many editors do: under another name, which then replaces the file. */
    private void paint(int rgb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb);
        ImageIO.write(image, "png", folder.resolve("bulb.tmp").toFile());
        Files.move(folder.resolve("bulb.tmp"), folder.resolve("bulb.png"), StandardCopyOption.REPLACE_EXISTING);
    }

    private void scene(String contents) throws IOException {
        Files.writeString(
                folder.resolve("game.xml"), "<scene title='%s' w='200' h='200'>%s</scene>".formatted(title, contents));
    }
}
