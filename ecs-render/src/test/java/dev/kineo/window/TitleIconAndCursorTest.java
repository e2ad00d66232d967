package dev.kineo.window;

import static dev.kineo.testing.Xdotool.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.testing.Desktop;
import dev.kineo.testing.Frames;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.StandardError;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a real window shows round its game, as the X server has it. */
@NeedsDisplay
class TitleIconAndCursorTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    private final String title = UUID.randomUUID().toString();
    private final Kineo kineo = Kineo.builder().with(new RenderSystem()).build();

    @TempDir
    Path folder;

    private Window window;
    private String id;

    @BeforeEach
    void drawPictures() throws IOException {
        picture("red.png", 20, 20, RED, RED);
        picture("sheet.png", 24, 10, GREEN, BLUE);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void aSceneWithNoTitleKeepsTheOneBeforeAndOneWithNoIconHasTheFirstScenes() throws IOException {
        scene("cellar.xml", "", "");
        scene("hall.xml", "title='The hall' icon='sheet'", "<res id='sheet' src='sheet.png' cols='2'/>");
        open(Window.builder(), "icon='red'", "");
        assertThat(Desktop.icons(id)).extracting(BufferedImage::getWidth).containsExactly(20, 16);
        assertThat(iconColor()).isEqualTo(RED);

        goTo("cellar.xml");
        assertThat(xdotool("getwindowname", id)).isEqualTo(title);
        goTo("hall.xml");
        BufferedImage icon = Desktop.icons(id).get(0);
        assertThat(icon.getRGB(11, 0, 1, 12, null, 0, 1))
                .as("the first frame, in a clear square")
                .containsExactly(0, GREEN, GREEN, GREEN, GREEN, GREEN, GREEN, GREEN, GREEN, GREEN, GREEN, 0);
        goTo("cellar.xml");
        assertThat(xdotool("getwindowname", id)).isEqualTo("The hall");
        assertThat(iconColor()).isEqualTo(RED);
    }

    @Test
    void aFirstSceneThatIsLeftAtOnceStillNamesTheWindow() throws IOException {
        scene("cellar.xml", "", "");
        open(Window.builder(), "icon='red'", "<obj><st id='s'><init><goto scene='cellar.xml'/></init></st></obj>");
        assertThat(kineo.scene().orElseThrow().title()).isEmpty();
        assertThat(xdotool("getwindowname", id)).isEqualTo(title);
        assertThat(iconColor()).isEqualTo(RED);
    }

    @Test
    void javaWinsOverTheSceneAndHugePicturesAreShrunk() throws IOException {
        Picture huge = kineo.pictures().fill(BLUE & 0xffffff, 2560, 2560);
        open(Window.builder().icon(huge), "icon='red' cursor='red'", "");
        assertThat(Desktop.icons(id)).extracting(BufferedImage::getWidth).containsExactly(256, 48, 32, 16);
        assertThat(iconColor()).isEqualTo(BLUE);

        window.cursor(new Cursor.Image(huge, 1280, 2559));
        untilCursor(cursor -> cursor.width() == 256 && cursor.hotspotX() == 128 && cursor.hotspotY() == 255);
        window.cursor(Cursor.Shape.AUTO);
        untilCursor(cursor -> isAll(cursor, RED));
    }

    @Test
    void aSceneHasItsOwnCursorOrElseTheFirstScenes() throws IOException {
        scene("cellar.xml", "", "");
        scene("dark.xml", "cursor='none'", "");
        open(
                Window.builder(),
                "cursor='aim'",
                "<res id='aim' src='sheet.png' cols='2' hotspot='7 3'/><obj w='999' h='999'><click/></obj>");
        Desktop.Shown aim = new Desktop.Shown(12, 10, 7, 3, Collections.nCopies(120, GREEN));
        untilCursor(aim::equals);
        assertThat(kineo.input().isOverPickable()).isTrue();
        goTo("dark.xml");
        untilCursor(Desktop.Shown::isBlank);
        goTo("cellar.xml");
        untilCursor(aim::equals);
    }

    @Test
    void theSystemsShapesAreShown() throws IOException {
        open(Window.builder(), "", "");
        Set<Desktop.Shown> seen = new HashSet<>();
        for (String name : List.of("ARROW", "HAND", "TEXT", "CROSSHAIR", "MOVE", "EW_RESIZE", "NS_RESIZE", "NONE")) {
            window.cursor(Cursor.Shape.valueOf(name));
            untilCursor(seen::add);
        }
        // Without a cursor theme, X has none of this shape.
        window.cursor(Cursor.Shape.NOT_ALLOWED);
        untilCursor(cursor -> !cursor.isBlank());
    }

    @Test
    void theInspectorCanBePointedAtWhateverTheGamesCursor() throws IOException {
        open(Window.builder().inspect(true), "cursor='red'", "");
        untilCursor(cursor -> isAll(cursor, RED));
        xdotool("mousemove", "--window", id, "300", "50");
        Frames.until(window, () -> window.shownCursor() == Cursor.Shape.ARROW);
        xdotool("mousemove", "--window", id, "50", "100");
        untilCursor(cursor -> isAll(cursor, RED));
        window.cursor(Cursor.Shape.NONE);
        Frames.until(window, () -> window.shownCursor() == Cursor.Shape.ARROW);
    }

    @Test
    void editsToTheirFilesShowAndADamagedOneIsOnlyWarnedOf() throws IOException {
        scene("cellar.xml", "", "");
        open(Window.builder().watch(true), "icon='red' cursor='red'", "");
        picture("red.png", 30, 30, BLUE, BLUE);
        untilCursor(cursor -> isAll(cursor, BLUE));
        assertThat(iconColor()).isEqualTo(BLUE);

        goTo("cellar.xml");
        picture("red.png", 31, 31, GREEN, GREEN);
        untilCursor(cursor -> isAll(cursor, GREEN));
        assertThat(iconColor()).isEqualTo(GREEN);

        Path file = folder.resolve("red.png");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
        assertThat(StandardError.during(() -> untilCursor(cursor -> !isAll(cursor, GREEN))))
                .anyMatch(line -> line.matches("warning: .*red.png.*save it again.*"));
    }

    private void open(WindowBuilder builder, String attributes, String contents) throws IOException {
        kineo.load(scene("game.xml", "title='%s' %s".formatted(title, attributes), contents));
        window = builder.open(kineo);
        id = xdotool("search", "--sync", "--onlyvisible", "--name", title);
        // The last test may have left the pointer at that very point, and then X reports no move.
        xdotool("mousemove", "--window", id, "40", "90");
        xdotool("mousemove", "--window", id, "50", "100");
        Frames.until(window, () -> kineo.input().x() == 50);
    }

    @CanIgnoreReturnValue
    private Path scene(String name, String attributes, String contents) throws IOException {
        return Files.writeString(
                folder.resolve(name), "<scene w='200' h='200' %s>%s</scene>".formatted(attributes, contents));
    }

    private void goTo(String scene) {
        kineo.scenes().goTo(scene);
        Frames.until(window, () -> true);
        Frames.until(window, () -> true);
    }

    private void picture(String name, int width, int height, int left, int right) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, i % width < width / 2 ? left : right);
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private int iconColor() {
        return Desktop.icons(id).get(0).getRGB(5, 5);
    }

    private void untilCursor(Predicate<Desktop.Shown> condition) {
        Frames.until(window, () -> condition.test(Desktop.cursor()));
    }

    private static boolean isAll(Desktop.Shown cursor, int color) {
        return cursor.pixels().stream().allMatch(pixel -> pixel == color);
    }
}
