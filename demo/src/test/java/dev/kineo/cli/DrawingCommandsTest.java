package dev.kineo.cli;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.NeedsGl;
import dev.kineo.window.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingCommandsTest {
    private final StringWriter messages = new StringWriter();

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("scene.xml"), """
                <scene w="100" h="20" bg="#0000ff">
                  <res id="red" color="#ff0000" w="10" h="10"/>
                  <obj res="red" x="10" y="10"> <run> <moveBy tm="400" x="80"/> </run> </obj>
                </scene>
                """);
    }

    @Test
    @NeedsGl
    void renderDrawsAMomentAtTheScenesSize() throws IOException {
        assertThat(render("a.png", "--at", "200")).isZero();
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(100, 20);
        assertThat(IntStream.of(44, 45, 54, 55).map(x -> image.getRGB(x, 10) & 0xffffff))
                .containsExactly(0x0000ff, 0xff0000, 0xff0000, 0x0000ff);
    }

    @Test
    @NeedsGl
    void renderAnimatesAGifForAsLongAsAsked() throws IOException {
        assertThat(render("a.gif", "--until", "1000", "--fps", "5")).isZero();
        assertThat(GifWriterTest.play(folder.resolve("a.gif")))
                .extracting(frame -> frame.pixels().indexOf(0xff0000) % 100, GifWriterTest.Shown::hundredths)
                .containsExactly(tuple(5, 20), tuple(45, 20), tuple(85, 60));
    }

    @Test
    @NeedsGl
    void aGifSavesAtItsEndAndAnotherGoesOnFromThere() throws IOException {
        String save = folder.resolve("half.json").toString();
        assertThat(render("a.gif", "--until", "200", "--fps", "10", "--save", save))
                .isZero();

        assertThat(render("b.png", "--load", save)).isZero();
        assertThat(render("c.gif", "--until", "500", "--fps", "10", "--load", save))
                .isZero();

        BufferedImage resumed = ImageIO.read(folder.resolve("b.png").toFile());
        assertThat(IntStream.of(44, 45).map(x -> resumed.getRGB(x, 10) & 0xffffff))
                .containsExactly(0x0000ff, 0xff0000);
        assertThat(GifWriterTest.play(folder.resolve("c.gif")))
                .extracting(frame -> frame.pixels().indexOf(0xff0000) % 100, GifWriterTest.Shown::hundredths)
                .containsExactly(tuple(45, 10), tuple(65, 10), tuple(85, 10));
        assertThat(messages.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "a.gif, --at 5, --until",
        "a.png, --until 5, --until",
        "a.png, --fps 5, --until",
        "a.gif, --at 5 --until 5, either",
        "a.jpg, --at 5, FILE.png",
        "scene.xml, --at 5, FILE.png",
        "a.png, --save game.XML, may be a scene",
        "a.gif, --until 5 --fps 60, at most 50",
        "a.gif, --until 5 --fps NaN, is not a number"
    })
    void optionsThatDoNotFitAreWrongUsage(String file, String options, String hint) {
        assertThat(render(file, options.split(" ", -1))).isEqualTo(2);
        assertThat(messages.toString()).contains(hint);
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThat(render("nowhere/a.png")).isEqualTo(1);
        assertThat(messages.toString()).contains("no folder", "nowhere");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void runWithNoDisplaySaysSoInOneLine() throws IOException, InterruptedException {
        ProcessBuilder run = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                scene.toString());
        run.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        Process process = run.redirectErrorStream(true).start();
        assertThat(process.inputReader().lines()).singleElement().asString().startsWith("kineo: there is no display");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    @NeedsDisplay
    void aLoadedSceneGivesTheWindowItsTitleAndItsMachinesGetTheClicks() throws IOException, InterruptedException {
        Files.writeString(scene, """
                <scene w="100" h="100" title="Kineo run test">
                  <obj x="50" y="50" w="100" h="100"> <click> <emit name="clicked"/> </click> </obj>
                </scene>
                """);
        Kineo kineo = Kineo.builder().with(new RenderSystem()).build();
        kineo.load(scene);
        kineo.onEmit("clicked", kineo::quit);
        kineo.run(Actions.sequence(Actions.delay(20), Actions.call(() -> fail("no click came"))));
        Process clicker = new ProcessBuilder(
                        "timeout",
                        "20",
                        "xdotool",
                        "search",
                        "--sync",
                        "--onlyvisible",
                        "--name",
                        "Kineo run test",
                        "mousemove",
                        "--window",
                        "%1",
                        "50",
                        "50",
                        "click",
                        "1")
                .start();
        Window.builder().open(kineo).loop();
        assertThat(clicker.waitFor()).isZero();
    }

    private int render(String file, String... options) {
        Stream<String> head =
                Stream.of("render", scene.toString(), "-o", folder.resolve(file).toString());
        return Main.run(
                Writer.nullWriter(),
                messages,
                Stream.concat(head, Stream.of(options)).toArray(String[]::new));
    }
}
