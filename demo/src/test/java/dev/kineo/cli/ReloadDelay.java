package dev.kineo.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Measures the time from saving a scene to its new colour on the screen, under {@code run --watch}. Run it by hand from
 * the folder demo, with xdotool; its argument is the number of machines in the scene.
 */
public final class ReloadDelay {
    private static final int EDITS = 21;
    private static final String TITLE = "Reload delay";
    private static final String MACHINE = """
            <obj id="o%d" x="%d" y="%d" w="8" h="8" res="tile">
              <st id="off"><timer tm="%d" go="on"/></st>
              <st id="on"><timer tm="500" go="off"><rotate tr="90"/></timer></st>
            </obj>
            """;

    private ReloadDelay() {}

    public static void main(String[] args) throws Exception {
        String machines = IntStream.range(0, Integer.parseInt(args[0]))
                .mapToObj(i -> MACHINE.formatted(i, 20 + i % 70 * 10, 40 + i / 70 * 7, 500 + i))
                .collect(Collectors.joining());
        Path folder = Files.createTempDirectory("kineo");
        Path scene = Files.writeString(folder.resolve("game.xml"), scene(0xff, machines));
        double[] millis = new double[EDITS];
        Random pauses = new Random(1);
        try (Jar game = Jar.start(Jar.KINEO, folder, "run", "--watch", "game.xml")) {
            Screen screen = new Screen(TITLE);
            game.await("the game shows", () -> screen.colorAt(5, 5) == 0xff);
            for (int edit = 0; edit < EDITS; edit++) {
                // Of no fixed length, so that the edits do not keep step with the polling.
                Thread.sleep(1000 + pauses.nextInt(200));
                int color = 10 * (edit + 1);
                String text = scene(color, machines);
                long start = System.nanoTime();
                Files.writeString(scene, text);
                game.await("the edit shows", () -> screen.colorAt(5, 5) == color);
                millis[edit] = (System.nanoTime() - start) / 1e6;
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        System.out.println("reload: " + Times.summary(millis));
    }

    private static String scene(int background, String machines) {
        return "<scene title='%s' w='800' h='600' bg='#%06x'><res id='tile' color='#48c' w='8' h='8'/>%s</scene>"
                .formatted(TITLE, background, machines);
    }
}
