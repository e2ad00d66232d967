package dev.kineo.art;

import static dev.kineo.art.Inks.*;

import java.awt.Shape;
import java.io.IOException;
import java.util.Random;

/** The pictures and the sound of the game that {@code kineo new} writes. */
final class Starter {
    private Starter() {}

    static void make(Studio studio) throws IOException, InterruptedException {
        studio.picture("sky.jpg", new Pen(800, 600, 1), Starter::sky);
        studio.picture("star.png", new Pen(112, 112, 1), Starter::star);
        studio.sound("chime", Score.chime(0.06, 84, 91), 0.45);
    }

    private static void sky(Pen pen) {
        pen.fill(Shapes.box(0, 0, 800, 600, 0), down(0, 540, NIGHT, INK, INDIGO, PLUM, ROSE));
        pen.glow(560, 540, 420, CORAL, 0.6);
        Random random = new Random(7);
        for (int i = 0; i < 130; i++) {
            double y = 440 * random.nextDouble();
            Shape speck = Shapes.disc(800 * random.nextDouble(), y, 0.5 + random.nextDouble());
            pen.fill(speck, fade(CREAM, (0.25 + 0.6 * random.nextDouble()) * (1 - y / 480)));
        }
        pen.fill(
                Shapes.path("M0 490 C120 440 220 450 340 490 C480 535 620 450 800 470 L800 600 L0 600 Z"),
                mix(PLUM, INDIGO, 0.4));
        pen.fill(
                Shapes.path("M0 540 C160 555 300 500 450 520 C600 540 700 535 800 510 L800 600 L0 600 Z"),
                mix(INDIGO, INK, 0.4));
        pen.fill(Shapes.path("M0 545 C140 520 300 575 480 570 C620 566 720 550 800 565 L800 600 L0 600 Z"), NIGHT);
    }

    private static void star(Pen pen) {
        pen.glow(56, 56, 56, GOLD, 1);
        pen.at(56, 56, 1, () -> {
            pen.plump(Shapes.star(5, 38, 18), 9, AMBER);
            pen.plump(Shapes.star(5, 33, 15), 7, GOLD);
            pen.glow(0, 0, 26, CREAM, 1);
        });
    }
}
