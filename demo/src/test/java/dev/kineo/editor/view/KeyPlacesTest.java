package dev.kineo.editor.view;

import static dev.kineo.testing.Xdotool.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.NeedsDisplay;
import dev.kineo.testing.OwnJvm;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses real keys, on an X server of its own so that no other keyboard changes its layout. */
@NeedsDisplay
class KeyPlacesTest {
    @ParameterizedTest
    @ValueSource(strings = {"fr", "ru"})
    void aKeyHasTheNameOfItsPlaceInEveryLayout(String layout, @TempDir Path folder) throws Exception {
        Process server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader display = server.inputReader()) {
            assertThat(OwnJvm.run(
                            folder,
                            Map.of("DISPLAY", ":" + display.readLine()),
                            Duration.ofMinutes(3),
                            Typist.class.getName(),
                            layout))
                    .contains("[w, a, z, 1, semicolon, leftbracket, grave, slash, space, left, minus]");
        } finally {
            server.destroy();
        }
    }

    public static final class Typist {
        private Typist() {}

        public static void main(String[] layout) throws Exception {
            BlockingQueue<String> pressed = new LinkedBlockingQueue<>();
            Frame frame = new Frame("keys");
            frame.addKeyListener(new KeyAdapter() {
                @Override
                public void keyPressed(KeyEvent event) {
                    pressed.add(KeyPlaces.nameOf(event));
                }
            });
            EventQueue.invokeAndWait(() -> {
                frame.enableInputMethods(false);
                frame.setSize(100, 100);
                frame.setVisible(true);
            });
            while (!frame.isFocusOwner()) {
                frame.requestFocus();
                Thread.sleep(20);
            }
            // The first key makes the server take up xdotool's keyboard, whose layout is then the one to set.
            xdotool("key", "space");
            pressed.take();
            assertThat(new ProcessBuilder("setxkbmap", layout[0])
                            .inheritIO()
                            .start()
                            .waitFor())
                    .isZero();
            List<String> names = new ArrayList<>();
            for (int keycode : List.of(25, 38, 52, 10, 47, 34, 49, 61, 65, 113, 82)) {
                xdotool("key", Integer.toString(keycode));
                names.add(pressed.take());
            }
            System.out.println(names);
            System.exit(0);
        }
    }
}
