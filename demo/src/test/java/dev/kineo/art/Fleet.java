package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.util.Random;

/** The craft of Night Patrol and their fire. The player's side is pale and cool, and the foes are hot. */
final class Fleet {
    private static final Color HOT = new Color(0xff4f7b);

    private Fleet() {}

    static void ship(Pen pen) {
        plate(pen, path("M6 -6 L-24 -28 L-38 -28 L-26 -5 Z"), MINT, TEAL);
        plate(pen, box(-45, -8, 16, 16, 3), PLUM, INK);
        Shape body = path("M49 3 Q24 -13 -6 -12 L-36 -9 L-36 9 L-6 12 Q26 12 49 3 Z");
        plate(pen, body, Color.WHITE, mix(CREAM, PLUM, 0.45));
        pen.fill(both(body, path("M30 -20 L60 -20 L60 20 L35 20 Z")), AMBER);
        plate(pen, path("M10 5 L-22 28 L-37 28 L-24 5 Z"), MINT, DEEP);
        pen.stroke(line(-34, 27, -12, 27), 3, AMBER);
        plate(pen, path("M20 -4 Q8 -17 -9 -10 Q-10 -2 0 -1 Z"), MINT, DEEP);
        pen.stroke(path("M-3 -9 Q4 -11 10 -7"), 1.5, Color.WHITE);
    }

    static void dart(Pen pen) {
        mirrored(pen, () -> plate(pen, path("M0 -12 L23 12 L20 28 L7 12 L0 14 Z"), CORAL, RED));
        plate(pen, path("M30 0 L-6 -10 L-21 0 L-6 10 Z"), GOLD, CORAL);
        eye(pen, 3, 0, 4.5);
    }

    static void mine(Pen pen) {
        plate(pen, star(8, 32, 18), GOLD, BRASS);
        plate(pen, disc(0, 0, 20), ROSE, INDIGO);
        pen.stroke(disc(0, 0, 14), 1.5, fade(GOLD, 0.7));
        eye(pen, 0, 0, 8);
    }

    static void gunship(Pen pen) {
        mirrored(pen, () -> {
            plate(pen, box(26, -12, 7, 58, 2), GOLD, BRASS);
            plate(pen, path("M8 -36 L45 -57 L45 -14 L34 16 L8 22 Z"), ROSE, PLUM);
            pen.stroke(line(39, -44, 39, -16), 3, AMBER);
        });
        plate(pen, path("M-59 0 L-30 -19 L38 -21 L52 -10 L52 10 L38 21 L-30 19 Z"), CORAL, mix(RED, INK, 0.5));
        for (int vent = 0; vent < 4; vent++) {
            pen.stroke(line(10 + 9 * vent, -10, 10 + 9 * vent, 10), 3, INK);
        }
        eye(pen, -20, 0, 9);
    }

    static void mothership(Pen pen) {
        mirrored(pen, () -> {
            plate(pen, box(63, 20, 14, 108, 4), GOLD, BRASS);
            plate(pen, path("M20 -90 L84 -130 L121 -70 Q126 20 96 104 L84 30 L30 20 Z"), ROSE, INDIGO);
            plate(pen, path("M52 -70 L84 -104 L106 -62 L102 0 L60 -8 Z"), PLUM, INK);
            for (int lamp = 0; lamp < 4; lamp++) {
                pen.stroke(line(74, -66 + 15 * lamp, 94, -62 + 15 * lamp), 4, AMBER);
            }
            plate(pen, path("M18 60 L50 40 L44 96 L26 122 Z"), CORAL, RED);
        });
        Shape body = path("M-96 0 Q-90 -58 -10 -62 L84 -44 L122 -20 L122 20 L84 44 L-10 62 Q-90 58 -96 0 Z");
        plate(pen, body, CORAL, mix(RED, INK, 0.65));
        for (int rib = 0; rib < 4; rib++) {
            double x = 30 + 22 * rib;
            pen.within(body, () -> pen.stroke(path("M? -70 Q? 0 ? 70", x - 16, x + 20, x - 16), 3, fade(INK, 0.6)));
        }
        pen.at(-24, 0, 1, () -> plate(pen, star(12, 48, 38), GOLD, BRASS));
        eye(pen, -24, 0, 27);
    }

    static void orb(Pen pen, double phase) {
        double beat = Math.sin(2 * Math.PI * phase);
        pen.glow(0, 0, 20, HOT, 0.8 + 0.2 * beat);
        pen.fill(disc(0, 0, 10.5), NIGHT);
        pen.fill(disc(0, 0, 9), HOT);
        pen.fill(disc(0, 0, 5.5 + 1.3 * beat), Color.WHITE);
    }

    /** A crystal of four faces, which turns by a quarter in one round. */
    static void gem(Pen pen, double phase) {
        pen.glow(0, 0, 20, MINT, 0.9);
        for (int face = -2; face < 1; face++) {
            double from = Math.max(-1, face + phase) * Math.PI / 2;
            double to = Math.min(1, face + phase + 1) * Math.PI / 2;
            double light = Math.max(0, Math.cos((face + phase + 1) * Math.PI / 2));
            double left = 10 * Math.sin(from);
            double right = 10 * Math.sin(to);
            pen.fill(path("M0 -14 L? 0 L? 0 Z", left, right), mix(TEAL, Color.WHITE, 0.15 + 0.85 * light));
            pen.fill(path("M0 14 L? 0 L? 0 Z", left, right), mix(DEEP, MINT, 0.25 + 0.75 * light));
        }
    }

    /** White, to be tinted: a bullet, a shard, an exhaust. */
    static void bolt(Pen pen) {
        pen.soft(oval(2, 0, 22, 4), 1.6, Color.WHITE);
        pen.fill(path("M-30 0 L20 -3 Q32 0 20 3 Z"), Color.WHITE);
    }

    static void ring(Pen pen) {
        pen.soft(minus(disc(0, 0, 90), disc(0, 0, 80)), 4, fade(Color.WHITE, 0.6));
        pen.stroke(disc(0, 0, 90), 2.5, Color.WHITE);
    }

    static void fire(Pen pen) {
        Random random = new Random(4);
        for (int puff = 0; puff < 26; puff++) {
            double away = 12 + 28 * random.nextDouble();
            Shape ball = disc(away * Math.cos(puff), away * Math.sin(puff), 7 + 12 * random.nextDouble());
            pen.soft(ball, 2, fade(Color.WHITE, 0.35));
        }
        pen.glow(0, 0, 62, Color.WHITE, 1);
    }

    /** Paints a wing on both sides of a craft. In its outline x runs outwards, and y to the left. */
    private static void mirrored(Pen pen, Runnable wing) {
        pen.at(0, 0, 1, 90, () -> pen.twice(wing));
    }

    private static void plate(Pen pen, Shape shape, Color top, Color bottom) {
        pen.stroke(shape, 3, NIGHT);
        pen.fill(shape, down(shape.getBounds2D().getMinY(), shape.getBounds2D().getMaxY(), top, bottom));
    }

    private static void eye(Pen pen, double x, double y, double radius) {
        pen.fill(disc(x, y, radius * 1.3), NIGHT);
        pen.fill(disc(x, y, radius), HOT);
        pen.glow(x, y, radius * 1.7, GOLD, 1);
        pen.fill(disc(x, y, radius * 0.35), Color.WHITE);
    }
}
