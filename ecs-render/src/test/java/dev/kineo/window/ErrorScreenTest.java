package dev.kineo.window;

import static dev.kineo.testing.Xdotool.xdotool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.Cursor;
import dev.kineo.testing.Desktop;
import dev.kineo.testing.NeedsDisplay;
import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game throws in a real window, while another thread looks at that and leaves it, as the player would. */
@NeedsDisplay
class ErrorScreenTest {
    private static final int PAGE = 0x15181f;
    private static final int BESIDE_THE_MESSAGE = 0xffc46b;

    private final String title = UUID.randomUUID().toString();

    @TempDir
    Path folder;

    @Test
    void theMessageStaysInTheWindowUntilThePlayerLeavesAndIsAddedToTheLog() throws Exception {
        Path saves = folder.resolve("saves");
        BufferedImage brief = stop(saves, new ArithmeticException("the first"), Desktop::askToClose);
        BufferedImage lengthy = stop(
                saves,
                new StackOverflowError("the second " + "and so on ".repeat(9000)),
                id -> xdotool("key", "Escape"));

        assertThat(messageHeight(brief)).isBetween(30L, 60L);
        assertThat(messageHeight(lengthy)).isGreaterThan(100);
        assertThat(lengthy.getRGB(0, 380, 640, 20, null, 0, 640))
                .as("the page's foot")
                .containsOnly(0xff000000 | PAGE);
        assertThat(Files.readString(saves.resolve("error.log")))
                .containsSubsequence(
                        "Java",
                        "ArithmeticException: the first",
                        "at dev.kineo.window.ErrorScreenTest",
                        "StackOverflowError: the second");
    }

    @Test
    void aLogThatCannotBeWrittenDoesNotKeepTheMessageBack() throws Exception {
        Path saves = Files.createDirectories(folder.resolve("saves/error.log")).getParent();
        assertThat(messageHeight(stop(saves, new IllegalStateException(), Desktop::askToClose)))
                .isPositive();
    }

    @Test
    void aLogThatHasGrownLongIsBegunAgain() throws Exception {
        Path log = Files.writeString(folder.resolve("error.log"), "old\n".repeat(300_000));
        stop(folder, new IllegalStateException("new"), Desktop::askToClose);
        assertThat(Files.readString(log)).contains("IllegalStateException: new").doesNotContain("old\n");
    }

    /** Returns what the window showed. The game is small, hides its cursor, and would refuse to close. */
    @CanIgnoreReturnValue
    private BufferedImage stop(Path saves, Throwable failure, Consumer<String> leave) throws Exception {
        Kineo kineo = Kineo.builder()
                .size(100, 100)
                .saveFolder(saves)
                .with(new RenderSystem())
                .build();
        Window window = Window.builder().title(title).showErrors(true).open(kineo);
        window.onCloseRequest(() -> false);
        window.cursor(Cursor.Shape.NONE);
        String id = xdotool("search", "--sync", "--onlyvisible", "--name", title);
        xdotool("windowmove", id, "0", "0", "windowfocus", "--sync", id, "mousemove", "50", "50");
        assertThat(window.frame()).isTrue();
        kineo.execute(() -> ExceptionUtils.rethrow(failure));

        FutureTask<BufferedImage> player = new FutureTask<>(() -> {
            try {
                BufferedImage seen = awaitMessage();
                assertThat(Desktop.cursor().isBlank()).isFalse();
                return seen;
            } finally {
                leave.accept(id);
            }
        });
        new Thread(player).start();
        assertThatThrownBy(window::loop).isSameAs(failure).hasNoSuppressedExceptions();
        assertThat(xdotool("search", "--name", title)).isEmpty();
        return player.get();
    }

    private static BufferedImage awaitMessage() throws AWTException {
        Robot screen = new Robot();
        Instant limit = Instant.now().plusSeconds(30);
        while (true) {
            BufferedImage seen = screen.createScreenCapture(new Rectangle(640, 400));
            if (messageHeight(seen) > 0 && (seen.getRGB(639, 399) & 0xffffff) == PAGE) {
                return seen;
            }
            assertThat(Instant.now()).as("the wait for the message").isBefore(limit);
            screen.delay(20);
        }
    }

    private static long messageHeight(BufferedImage seen) {
        return IntStream.range(0, seen.getHeight())
                .filter(y -> (seen.getRGB(37, y) & 0xffffff) == BESIDE_THE_MESSAGE)
                .count();
    }
}
