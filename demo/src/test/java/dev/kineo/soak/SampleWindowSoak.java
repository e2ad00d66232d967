package dev.kineo.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.demo.Demo;
import dev.kineo.render.RenderSystem;
import dev.kineo.window.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Plays a sample game in a window, with random input, loads and restores, and fails if the process then holds more than
 * before. Both times it is measured while the window shows an empty game, where nothing is left to chance.
 */
final class SampleWindowSoak {
    private static final Duration PAUSE = Duration.ofMillis(30);

    private final Random random = new Random(1);
    private final Kineo empty = Kineo.builder().with(new RenderSystem()).build();
    private final Kineo kineo;
    private final Moments moments;
    private final Window window;
    private final List<Path> assets;
    private int frames;

    private SampleWindowSoak(Kineo kineo, Moments moments, Window window, List<Path> assets) {
        this.kineo = kineo;
        this.moments = moments;
        this.window = window;
        this.assets = assets;
    }

    /** Takes the game's name and the seconds to play, and writes in the current folder. */
    public static void main(String[] arguments) throws IOException {
        Demo demo = Demo.valueOf(arguments[0]);
        Duration length = Duration.ofSeconds(Long.parseLong(arguments[1]));
        Kineo kineo =
                Moments.start(demo, Kineo.builder().saveFolder(Path.of("saves")).with(new RenderSystem()));
        Moments moments = new Moments(demo, kineo);
        try (Stream<Path> assets = Files.list(Demo.file(demo.id() + "/res"));
                Window window = Window.builder().size(320, 180).open(kineo)) {
            SampleWindowSoak soak = new SampleWindowSoak(kineo, moments, window, assets.toList());
            soak.play(length.dividedBy(10).plusSeconds(2));
            Holdings start = soak.rest("start");
            soak.play(length);
            Meter.assertFlat(start, soak.rest("end"));
        }
    }

    private void play(Duration length) {
        window.show(kineo);
        // The first picture of a slot makes a framebuffer, which is kept.
        kineo.execute(() -> kineo.saves().save("soak"));
        frame();
        RandomPlayer player = new RandomPlayer(kineo, random.nextLong());
        Checkpoint earlier = kineo.checkpoint();
        for (Instant end = Instant.now().plus(length); Instant.now().isBefore(end); frames++) {
            switch (random.nextInt(200)) {
                case 0, 1 -> moments.loadAny(random);
                case 2 -> earlier = kineo.checkpoint();
                case 3 -> kineo.restore(earlier);
                default -> {}
            }
            if (random.nextInt(4) == 0) {
                player.act();
            }
            // A game that quits would close the window.
            if (kineo.hasQuit()) {
                kineo.restore(earlier);
            }
            frame();
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private Holdings rest(String when) {
        moments.comeToRest();
        window.show(empty);
        frame();
        Meter meter = new Meter(window, empty, this::frame);
        meter.settle(assets);
        Holdings holdings = meter.read();
        System.out.printf("soak %s, after %s frames: %s%n", when, frames, holdings);
        return holdings;
    }

    private void frame() {
        assertThat(window.frame()).isTrue();
    }
}
