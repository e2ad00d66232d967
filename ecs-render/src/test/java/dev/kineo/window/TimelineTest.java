package dev.kineo.window;

import static dev.kineo.testing.Xdotool.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.Frames;
import dev.kineo.testing.NeedsDisplay;
import java.awt.AWTException;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inspector's timeline in a real window, whose scene is 200 pixels wide, with the panel at its right. */
@NeedsDisplay
class TimelineTest {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;
    private static final String HALL = """
            <scene w="200" h="400" bg="#f00">
              <var id="gold" shared="1"/>
              <obj>
                <key name="a"><set var="gold" add="1"/></key>
                <key name="g"><goto scene="yard.xml"/></key>
              </obj>
            </scene>""";

    private final String title = UUID.randomUUID().toString();

    @TempDir
    Path folder;

    private Kineo kineo;
    private Window window;
    private Robot screen;

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void itIsDraggedBackAcrossAChangeOfSceneAndPlayGoesOnFromThere() throws IOException, AWTException {
        Path recording = folder.resolve("play.txt");
        open(Window.builder().record(recording));
        playIntoTheYard();

        dragBackIntoTheHall();
        double shown = kineo.time();
        assertThat(kineo.variable("gold")).isEqualTo(1);
        act("key F6");
        playUntil(() -> kineo.time() > shown + 0.1);
        act("key a key a");
        playUntil(() -> kineo.variable("gold") == 3);
        assertThat(color()).isEqualTo(RED);

        window.close();
        Kineo again = Kineo.builder().build();
        again.load(folder.resolve("hall.xml"));
        again.replay(InputScript.read(recording));
        again.step(600);
        assertThat(again.variable("gold")).isEqualTo(3);
        assertThat(again.scene().orElseThrow().file()).hasFileName("hall.xml");
    }

    @Test
    void keysStepBackAndReplay() throws IOException, AWTException {
        open(Window.builder());
        playIntoTheYard();
        dragBackIntoTheHall();
        double shown = kineo.time();

        act("key shift+F7");
        playUntil(() -> kineo.time() < shown);
        act("key F7");
        playUntil(() -> kineo.time() == shown);
        act("key shift+F6");
        playUntil(() -> color() == GREEN);
        assertThat(kineo.variable("gold")).isEqualTo(2);
    }

    @Test
    void playThatGoesOnFromBeforeAnEditHasThatEdit() throws IOException, AWTException {
        open(Window.builder().watch(true));
        playUntil(() -> kineo.time() > 0.5);
        Files.writeString(folder.resolve("hall.xml"), HALL.replace("#f00", "#00f"));
        playUntil(() -> color() == BLUE);

        act("mousemove 215 60 click 1");
        playUntil(() -> color() == RED);
        act("key F6");
        playUntil(() -> color() == BLUE);
    }

    private void open(WindowBuilder settings) throws IOException, AWTException {
        Files.writeString(folder.resolve("yard.xml"), "<scene w='200' h='400' bg='#0f0'/>");
        kineo = Kineo.builder()
                .saveFolder(folder.resolve("saves"))
                .with(new RenderSystem())
                .build();
        kineo.load(Files.writeString(folder.resolve("hall.xml"), HALL));
        window = settings.title(title).inspect(true).open(kineo);
        screen = new Robot();
        String id = xdotool("search", "--sync", "--onlyvisible", "--name", title);
        act("windowmove " + id + " 0 0 windowfocus --sync " + id);
        playUntil(() -> color() == RED);
    }

    /** The first piece of gold comes early, and the second just before the change of scene, at half of all the time. */
    private void playIntoTheYard() {
        act("key a");
        playUntil(() -> kineo.variable("gold") == 1);
        double early = kineo.time();
        playUntil(() -> kineo.time() > Math.max(0.5, 4 * early));
        act("key a key g");
        playUntil(() -> color() == GREEN);
        double changed = kineo.time();
        playUntil(() -> kineo.time() > 2 * changed);
    }

    private void dragBackIntoTheHall() {
        double end = kineo.time();
        act("mousemove 470 60 mousedown 1");
        playUntil(() -> kineo.time() < end);
        assertThat(color()).isEqualTo(GREEN);
        act("mousemove 275 200 mouseup 1");
        playUntil(() -> color() == RED);
    }

    private void playUntil(BooleanSupplier condition) {
        Frames.until(window, condition);
    }

    private int color() {
        return screen.getPixelColor(100, 300).getRGB() & 0xffffff;
    }

    private static void act(String commands) {
        xdotool(commands.split(" ", -1));
    }
}
