package dev.kineo.soak;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.game.Reset;
import dev.kineo.input.Button;
import dev.kineo.kit.Kit;
import dev.kineo.render.RenderSystem;
import dev.kineo.testing.Frames;
import dev.kineo.window.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays the escape game in a window, with random input, scene changes, saves and edits, and fails if the process then
 * holds more than before. Both times it is measured at rest in an empty scene, where nothing is left to chance.
 */
final class WindowSoak {
    private static final List<String> SCENES =
            List.of("escape.xml", "kitchen.xml", "study.xml", "lamp-room.xml", "telescope.xml", "ending.xml");
    private static final Duration BETWEEN_REPORTS = Duration.ofMinutes(2);
    private static final Duration PAUSE = Duration.ofMillis(30);

    private final Random random = new Random(1);
    private final Edits edits;
    private final Kineo kineo;
    private final Window window;
    private final Meter meter;
    private int frames;
    private int sceneChanges;
    private int reloads;
    private int lastEdition;

    private WindowSoak(Edits edits, Kineo kineo, Window window) {
        this.edits = edits;
        this.kineo = kineo;
        this.window = window;
        meter = new Meter(window, kineo, this::frame);
        kineo.scenes().onChange(scene -> sceneChanges++);
    }

    /** Takes the game's folder and the seconds to play, and writes in the current folder. */
    public static void main(String[] arguments) throws IOException {
        Edits edits = new Edits(Path.of(arguments[0]), Path.of("game"));
        Kineo kineo = Kineo.builder()
                .saveFolder(Path.of("saves"))
                .with(Kit.all())
                .with(new RenderSystem())
                .build();
        kineo.load(edits.game.resolve(SCENES.get(0)));
        try (Window window = Window.builder().size(320, 180).watch(true).open(kineo)) {
            new WindowSoak(edits, kineo, window).run(Duration.ofSeconds(Long.parseLong(arguments[1])));
        }
    }

    private void run(Duration length) throws IOException {
        for (String scene : SCENES) {
            kineo.scenes().goTo(scene);
            frame();
        }
        play(length.dividedBy(20).plusSeconds(2));
        Holdings start = rest("start");
        int reloadsAtStart = reloads;
        play(length);
        Holdings end = rest("end");
        assertThat(reloads).isGreaterThan(reloadsAtStart);

        assertThat(start.counts().alBuffers())
                .as("the sounds that were decoded")
                .isPositive();
        Meter.assertFlat(start, end);
    }

    private void play(Duration length) throws IOException {
        kineo.scenes().goTo(SCENES.get(1));
        Instant end = Instant.now().plus(length);
        Instant report = Instant.now().plus(BETWEEN_REPORTS);
        while (Instant.now().isBefore(end)) {
            kineo.execute(this::act);
            if (++frames % 20 == 0) {
                edits.make(random);
            }
            frame();
            LockSupport.parkNanos(PAUSE.toNanos());
            if (Instant.now().isAfter(report)) {
                report = report.plus(BETWEEN_REPORTS);
                measure("in play");
            }
        }
        edits.mend();
        Frames.until(window, () -> noteEdition() == edits.edition());
    }

    private void act() {
        kineo.input().move(random.nextDouble(kineo.width()), random.nextDouble(kineo.height()));
        kineo.input().button(Button.MAIN, random.nextInt(3) == 0);
        switch (random.nextInt(80)) {
            case 0, 1, 2 -> kineo.scenes().goTo(SCENES.get(random.nextInt(SCENES.size())));
            case 3 -> kineo.input().key("p");
            case 4 -> kineo.saves().save("soak");
            case 5 -> {
                if (kineo.saves().exists("soak")) {
                    kineo.saves().load("soak");
                }
            }
            default -> kineo.input().click(kineo.input().x(), kineo.input().y());
        }
    }

    private Holdings rest(String when) {
        kineo.scenes().goTo(Edits.EMPTY_SCENE, Reset.ALL);
        // A font that has been saved again is closed until it is next measured, as a check does.
        kineo.check(edits.game.resolve(SCENES.get(0)));
        frame();
        meter.settle(edits.assets());
        return measure(when);
    }

    @CanIgnoreReturnValue
    private Holdings measure(String when) {
        Holdings holdings = meter.read();
        System.out.printf(
                "soak %s, after %s frames, %s scene changes and %s reloads: %s%n",
                when, frames, sceneChanges, reloads, holdings);
        return holdings;
    }

    private void frame() {
        assertThat(window.frame()).isTrue();
        noteEdition();
    }

    @CanIgnoreReturnValue
    private int noteEdition() {
        int edition = kineo.find(Edits.MARKER).map(marker -> (int) marker.x()).orElse(lastEdition);
        if (edition > lastEdition) {
            lastEdition = edition;
            reloads++;
        }
        return edition;
    }
}
