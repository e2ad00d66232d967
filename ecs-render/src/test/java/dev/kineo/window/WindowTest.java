package dev.kineo.window;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.machine.Machines.click;
import static dev.kineo.machine.Machines.drag;
import static dev.kineo.machine.Machines.drop;
import static dev.kineo.machine.Machines.machine;
import static dev.kineo.machine.Machines.release;
import static dev.kineo.testing.Xdotool.xdotool;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.render.Offscreen;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Subscription;
import dev.kineo.testing.Desktop;
import dev.kineo.testing.Frames;
import dev.kineo.testing.NeedsDisplay;
import java.awt.AWTException;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real window, driven by xdotool and looked at through the X server. The scene is 200 x 200, between bars. */
@NeedsDisplay
class WindowTest {
    private static final int RED = 0xff0000;
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;

    private final String title = UUID.randomUUID().toString();
    private final Kineo kineo = Kineo.builder()
            .size(200, 200)
            .background(BLUE)
            .with(new RenderSystem())
            .build();
    private final Actor button = kineo.create()
            .at(150, 50)
            .picture(kineo.pictures().fill(0xffffff, 40, 40))
            .color(RED);
    private final Window window = Window.builder().title(title).size(600, 400).open(kineo);
    private Robot screen;
    private String id;

    @BeforeEach
    void find() throws AWTException {
        screen = new Robot();
        id = xdotool("search", "--sync", "--onlyvisible", "--name", title);
        xdotool("windowfocus", "--sync", id);
    }

    @AfterEach
    void close() {
        window.close();
    }

    @Test
    void aClickChangesThePictureAndItChangesBack() {
        button.onClick(() -> button.color(GREEN).run(sequence(delay(1), call(() -> button.color(RED)))));
        playUntil(() -> colorAt(400, 100) == RED);
        assertThat(List.of(colorAt(99, 100), colorAt(100, 100))).containsExactly(0, BLUE);
        xdotool("mousemove", "--window", id, "400", "100", "click", "1");
        playUntil(() -> colorAt(400, 100) == GREEN);
        assertThat(window.shownCursor()).isEqualTo(Cursor.Shape.HAND);
        playUntil(() -> colorAt(400, 100) == RED);
        xdotool("mousemove", "--window", id, "200", "300");
        playUntil(() -> window.shownCursor() == Cursor.Shape.ARROW);
        assertThat(List.of(kineo.input().x(), kineo.input().y())).containsExactly(50.0, 150.0);
    }

    @Test
    void aCursorThatJumpsOutOfTheWindowLeavesWhatItWasOver() {
        button.onClick(() -> {});
        xdotool("mousemove", "--window", id, "400", "100");
        playUntil(() -> kineo.input().isOverPickable());
        xdotool("mousemove", "--window", id, "400", "420");
        playUntil(() -> !kineo.input().isOverPickable());
        assertThat(kineo.input().y()).isEqualTo(210);
    }

    @Test
    void anotherThreadIsRefusedAndTheWindowPlaysOn() {
        for (Runnable call : List.<Runnable>of(window::close, window::loop, () -> window.fullScreen(true))) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(call, work -> new Thread(work).start())
                            .join())
                    .hasMessageContaining("belongs to the thread");
        }
        playUntil(() -> colorAt(400, 100) == RED);
    }

    @Test
    void thePictureAndThePointerFollowAResize() {
        xdotool("windowsize", "--sync", id, "100", "300");
        playUntil(() -> colorAt(75, 125) == RED);
        xdotool("mousemove", "--window", id, "75", "125");
        playUntil(() -> kineo.input().x() == 150 && kineo.input().y() == 50);
    }

    @Test
    void keysCharactersButtonsAndTheWheelArrive() {
        List<String> heard = new ArrayList<>();
        kineo.input().onKey((key, down) -> heard.add((down ? "+" : "-") + key));
        kineo.input().onTyped(heard::add);
        kineo.input().onButton((pressed, down) -> heard.add((down ? "+" : "-") + pressed));
        kineo.input().onWheel((x, y) -> heard.add("wheel " + y));
        xdotool("mousemove", "--window", id, "300", "300", "key", "shift+a", "click", "3", "click", "4");
        playUntil(() -> heard.contains("wheel 1.0"));
        assertThat(heard)
                .containsExactlyInAnyOrder(
                        "+shift", "+a", "A", "-shift", "-a", "+SECONDARY", "-SECONDARY", "wheel 1.0");
    }

    @Test
    void losingTheFocusReleasesTheKeys() {
        xdotool("keydown", "Left");
        try {
            playUntil(() -> kineo.input().isDown("left"));
            withAnotherWindow(
                    Window.builder(),
                    (other, otherId) -> playUntil(() -> !kineo.input().isDown("left")));
        } finally {
            xdotool("keyup", "Left");
        }
    }

    @Test
    void aListenerHearsTheFocusGoAndComeBack() {
        List<Boolean> heard = new ArrayList<>();
        window.onFocus(heard::add);
        playUntil(() -> heard.equals(List.of(true)));
        withAnotherWindow(Window.builder(), (other, otherId) -> {
            playUntil(() -> heard.equals(List.of(true, false)));
            xdotool("windowfocus", "--sync", id);
            playUntil(() -> heard.equals(List.of(true, false, true)));
        });
    }

    @Test
    void anyListenerCanRefuseARequestToClose() {
        List<String> asked = new ArrayList<>();
        Subscription refusal = window.onCloseRequest(() -> !asked.add("no"));
        window.onCloseRequest(() -> asked.add("yes"));
        Desktop.askToClose(id);
        playUntil(() -> asked.size() == 2);
        assertThat(window.frame()).isTrue();

        refusal.close();
        Desktop.askToClose(id);
        playToTheEnd(window);
        assertThat(asked).containsExactly("no", "yes", "yes");
    }

    @Test
    void aGameThatHasRefusedCanStillCloseItsWindow() {
        window.onCloseRequest(() -> {
            button.run(sequence(delay(0.05), call(window::close)));
            return false;
        });
        Desktop.askToClose(id);
        playToTheEnd(window);
        assertThat(kineo.time()).isGreaterThanOrEqualTo(0.05);
    }

    @Test
    void aGameThatAScriptPlaysHearsNeitherTheFocusNorARequestToClose(@TempDir Path folder) throws IOException {
        InputScript script = InputScript.read(Files.writeString(folder.resolve("long.input"), "900000 key a"));
        List<Boolean> heard = new ArrayList<>();
        withAnotherWindow(Window.builder().replay(script), (other, otherId) -> {
            other.onFocus(heard::add);
            other.onCloseRequest(() -> !heard.add(false));
            Desktop.askToClose(otherId);
            playToTheEnd(other);
        });
        assertThat(heard).isEmpty();
    }

    /** A busy machine only makes frames longer, so neither half can fail by chance. */
    @Test
    void onlyWithVsyncOffDoFramesComeFasterThanTheMonitors() {
        double halfAFrame = 0.5 / WindowPlacement.refreshRate();
        xdotool("windowsize", "--sync", id, "20", "20");
        window.vsync(false);
        playUntil(() -> kineo.time() > 0.2 && kineo.delta() < halfAFrame / 2);

        window.vsync(true);
        double before = kineo.time();
        IntStream.range(0, 20).forEach(frame -> playUntil(window::vsync));
        assertThat(kineo.time() - before).isGreaterThan(18 * halfAFrame);
    }

    @Test
    void f11ChangesToFullScreenAndBack() {
        xdotool("key", "F11");
        playUntil(window::fullScreen);
        playUntil(() -> !xdotool("getwindowgeometry", id).contains("600x400"));
        window.fullScreen(false);
        playUntil(() -> xdotool("getwindowgeometry", id).contains("600x400"));
    }

    @Test
    void theFirstFrameTakesNoTimeAndQuittingEndsTheLoopAndClosesTheWindow() {
        assertThat(window.frame()).isTrue();
        assertThat(kineo.time()).isZero();
        button.run(sequence(delay(0.05), call(kineo::quit)));
        window.loop();
        assertThat(xdotool("search", "--name", title)).isEmpty();
        assertThatIllegalStateException().isThrownBy(window::frame).withMessageContaining("closed");
    }

    @Test
    void whatAListenerThrowsComesOutOfTheLoopAndTheWindowIsClosed() {
        button.onClick(() -> {
            throw new ArithmeticException("mine");
        });
        button.run(sequence(delay(20), call(kineo::quit)));
        xdotool("mousemove", "--window", id, "400", "100", "click", "1");
        assertThatThrownBy(window::loop).hasMessage("mine");
        assertThat(xdotool("search", "--name", title)).isEmpty();
    }

    @Test
    void aGameCanTakeItsOwnScreenshotAndPlayOn() {
        List<Integer> seen = new ArrayList<>();
        button.run(sequence(delay(0.01), call(() -> {
            try (Offscreen offscreen = Offscreen.open()) {
                seen.add(offscreen.draw(kineo.world()).getRGB(150, 50) & 0xffffff);
            }
            button.color(GREEN);
        })));
        playUntil(() -> colorAt(400, 100) == GREEN);
        assertThat(seen).containsExactly(RED);
    }

    @ParameterizedTest
    @CsvSource({"150, release", "160, release dropped"})
    void aPressIsEndedButNotCompletedWhenAnotherGameIsShown(double x, String expected) {
        List<String> heard = new ArrayList<>();
        Actor lock = kineo.create().size(400, 400);
        kineo.onEmit((actor, name) -> heard.add(name));
        button.machine(machine(
                click().then(emit("click")),
                release().then(emit("release")),
                drag(),
                drop(lock).then(emit("unlocked")),
                drop().then(emit("dropped"))));
        kineo.input().down(150, 50);
        kineo.input().move(x, 50);

        window.show(Kineo.builder().with(new RenderSystem()).build());
        playUntil(() -> !kineo.input().isDown(Button.MAIN));

        assertThat(String.join(" ", heard)).isEqualTo(expected);
    }

    @Test
    void anotherGameTakesThePictureAndTheInputWhileTheFirstStandsStill() {
        Kineo other = Kineo.builder()
                .size(300, 200)
                .background(GREEN)
                .with(new RenderSystem())
                .build();
        kineo.input().onKey((key, down) -> {
            if (down) {
                window.show(other);
            }
        });
        other.input().onButton((pressed, down) -> {
            if (!down) {
                window.show(kineo);
            }
        });
        kineo.input().button(Button.SECONDARY, true);
        try {
            xdotool("keydown", "Left");
            playUntil(() -> colorAt(400, 100) == GREEN);
        } finally {
            xdotool("keyup", "Left");
        }
        assertThat(kineo.input().isDown("left")).isFalse();
        assertThat(kineo.input().isDown(Button.SECONDARY)).isFalse();
        double leftAt = kineo.time();
        xdotool("mousemove", "--window", id, "400", "100");
        playUntil(() -> other.input().x() == 200 && other.time() > 0.1);
        assertThat(kineo.time()).isEqualTo(leftAt);
        xdotool("click", "1");
        playUntil(() -> colorAt(400, 100) == RED);
    }

    private void playUntil(BooleanSupplier condition) {
        Frames.until(window, condition);
    }

    private int colorAt(int x, int y) {
        Matcher place =
                Pattern.compile("X=(-?\\d+)\\s+Y=(-?\\d+)").matcher(xdotool("getwindowgeometry", "--shell", id));
        assertThat(place.find()).isTrue();
        return screen.getPixelColor(Integer.parseInt(place.group(1)) + x, Integer.parseInt(place.group(2)) + y)
                        .getRGB()
                & 0xffffff;
    }

    /** Hands a test a second window, which has the focus, and its id. */
    private static void withAnotherWindow(WindowBuilder builder, BiConsumer<Window, String> test) {
        String otherTitle = UUID.randomUUID().toString();
        try (Window other = builder.title(otherTitle)
                .size(10, 10)
                .open(Kineo.builder().with(new RenderSystem()).build())) {
            String otherId = xdotool("search", "--sync", "--onlyvisible", "--name", otherTitle);
            xdotool("windowfocus", "--sync", otherId);
            test.accept(other, otherId);
        }
    }

    private static void playToTheEnd(Window window) {
        assertThat(IntStream.range(0, 2000).anyMatch(frame -> !window.frame()))
                .as("the window ends")
                .isTrue();
    }
}
