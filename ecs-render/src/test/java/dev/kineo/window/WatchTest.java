package dev.kineo.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.Frames;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.StandardError;
import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits the assets of a game that plays in a real window, and counts the pixels of a colour on the screen. */
@NeedsDisplay
class WatchTest {
    private static final int LETTER = 0xff00fe;
    private static final int FIRST_PICTURE = 0x01fe02;
    private static final int SECOND_PICTURE = 0x0201fe;

    @TempDir
    Path folder;

    private Robot screen;
    private Window window;

    @BeforeEach
    void open() throws IOException, AWTException {
        screen = new Robot();
        writeFont("Inter-Regular.otf");
        writePicture(FIRST_PICTURE);
        Kineo kineo = Kineo.builder().with(new RenderSystem()).build();
        kineo.load(Files.writeString(folder.resolve("game.xml"), """
                <scene w="300" h="300">
                  <res id="face" src="face.otf"/>
                  <res id="tile" src="tile.png"/>
                  <obj x="50" y="60" text="H" font="face" size="100" color="#ff00fe"/>
                  <obj x="200" y="60" res="tile"/>
                </scene>
                """));
        window = Window.builder().watch(true).open(kineo);
        playUntil(() -> pixelsOf(FIRST_PICTURE) == 100);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void aFontThatIsReplacedShows() throws IOException {
        long regular = pixelsOf(LETTER);
        assertThat(regular).isPositive();
        writeFont("Inter-Bold.otf");
        assertThat(StandardError.during(() -> playUntil(() -> pixelsOf(LETTER) > 1.3 * regular)))
                .containsExactly("reloaded");
    }

    @Test
    void aPictureThatIsCutShortIsNamedOnceAndShowsWhenItIsWhole() throws IOException {
        Path file = folder.resolve("tile.png");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
        assertThat(StandardError.during(() -> {
                    playUntil(() -> pixelsOf(FIRST_PICTURE) == 0);
                    playUntil(() -> true);
                }))
                .filteredOn(line -> line.contains("error"))
                .singleElement()
                .asString()
                .contains("tile.png", "save it again");
        writePicture(SECOND_PICTURE);
        playUntil(() -> pixelsOf(SECOND_PICTURE) == 100);
    }

    private void writeFont(String name) throws IOException {
        try (InputStream bytes = FlatInterFont.class.getResourceAsStream(name)) {
            Files.copy(bytes, folder.resolve("face.otf"), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void writePicture(int rgb) throws IOException {
        BufferedImage image = new BufferedImage(10, 10, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[100];
        Arrays.fill(pixels, rgb);
        image.setRGB(0, 0, 10, 10, pixels, 0, 10);
        ImageIO.write(image, "png", folder.resolve("tile.png").toFile());
    }

    private void playUntil(BooleanSupplier condition) {
        Frames.until(window, condition);
    }

    private long pixelsOf(int rgb) {
        BufferedImage all = screen.createScreenCapture(
                new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
        return Arrays.stream(all.getRGB(0, 0, all.getWidth(), all.getHeight(), null, 0, all.getWidth()))
                .filter(pixel -> (pixel & 0xffffff) == rgb)
                .count();
    }
}
