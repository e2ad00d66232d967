package dev.kineo.demo;

import dev.kineo.Kineo;
import dev.kineo.cli.Times;
import dev.kineo.input.Button;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.history.Transport;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Measures what the timeline holds after an hour of each sample game, and how long it takes to go to a moment of that
 * hour. Run it by hand; its arguments name the games, by default all. The player moves the pointer in each of 60 frames
 * a second, and clicks or presses a key three times a second.
 */
public final class HistoryCost {
    private static final int FRAMES = 60 * 3600;
    private static final int SEEKS = 9;
    private static final List<String> KEYS = List.of("space", "up", "down", "left", "right", "enter");

    private HistoryCost() {}

    public static void main(String[] args) {
        for (Demo demo : Demo.values()) {
            if (args.length == 0 || List.of(args).contains(demo.id())) {
                measure(demo);
            }
        }
    }

    private static void measure(Demo demo) {
        Kineo game = demo.start(Kineo.builder());
        Random random = new Random(1);
        long before = heap();
        try (Transport transport = new Transport(game, HistoryCost::warn)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                transport.feed(new PlayerInput.Move(random.nextDouble(game.width()), random.nextDouble(game.height())));
                // Every click and key of Stress would add fish.
                if (frame % 20 == 0 && demo != Demo.STRESS) {
                    act(game, transport, random);
                }
                transport.advance(random.nextDouble(0.9, 1.1) / 60);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.1f MB for %.0f s%n",
                    demo.id(),
                    (double) (heap() - before) / 1e6,
                    transport.end() - transport.start());
            double[] millis = new double[SEEKS];
            for (int i = 0; i < SEEKS; i++) {
                long began = System.nanoTime();
                transport.seek(random.nextDouble(transport.end()));
                while (transport.isSeeking()) {
                    transport.catchUp();
                }
                millis[i] = (double) (System.nanoTime() - began) / 1e6;
            }
            System.out.printf(
                    Locale.ROOT,
                    "  %.1f MB after going back: %s%n",
                    (double) (heap() - before) / 1e6,
                    Times.summary(millis));
        }
    }

    private static void warn(String message) {
        System.err.println(message);
    }

    private static void act(Kineo game, Transport transport, Random random) {
        if (random.nextBoolean()) {
            transport.feed(new PlayerInput.Press(Button.MAIN, true));
            transport.feed(new PlayerInput.Press(Button.MAIN, false));
        } else {
            String key = KEYS.get(random.nextInt(KEYS.size()));
            transport.feed(new PlayerInput.Key(key, !game.input().isDown(key)));
        }
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
