package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;

/** The people of The Last Ferry. Each faces right in a frame of 140 by 240, and stands on y = 112. */
final class Islanders {
    private static final Color SKIN = mix(CORAL, CREAM, 0.55);
    private static final Color TAN = mix(WOOD, CORAL, 0.45);

    private Islanders() {}

    /** The stride goes from 0 to 1 over two steps, and the mouth from 0 to 1 as it opens. */
    static void nell(Pen pen, double stride, double mouth) {
        double swing = Math.sin(2 * Math.PI * stride);
        pen.soft(oval(0, 111, 36, 4), 2, fade(NIGHT, 0.6));
        leg(pen, -5, -27 * swing, mix(RED, INK, 0.45));
        leg(pen, 5, 27 * swing, RED);
        pen.at(0, 3 * Math.abs(swing), 1, () -> {
            pen.plump(
                    path("M-19 -38 Q0 -46 19 -38 L33 52 Q0 60 -34 52 Z"),
                    8,
                    across(-36, 36, mix(TEAL, DEEP, 0.6), TEAL, mix(TEAL, MINT, 0.4)));
            for (int y = -16; y < 40; y += 20) {
                pen.fill(disc(18 + y * 0.13, y, 2.8), GOLD);
            }
            pen.stroke(line(12, -40, -30, 18), 6, BARK);
            pen.at(-33, 6, 1, -12, () -> pen.fill(box(-14, -4, 28, 18, 2), CREAM));
            pen.fill(box(-54, 12, 44, 34, 7), down(12, 46, BRASS, WOOD));
            pen.fill(box(-54, 12, 44, 17, 7), mix(WOOD, BARK, 0.4));
            pen.fill(disc(-32, 29, 3.5), GOLD);
            pen.at(0, -30, 1, -26 * swing - 26 * mouth, () -> {
                pen.fill(disc(0, 56, 8), SKIN);
                pen.fill(box(-9, -4, 18, 56, 9), mix(TEAL, DEEP, 0.45));
            });
            pen.fill(disc(-28, -60, 14), mix(RED, WOOD, 0.4));
            pen.fill(disc(-3, -71, 29), mix(RED, CORAL, 0.3));
            face(pen, SKIN, mouth);
            pen.fill(path("M-24 -62 Q-26 -92 4 -96 L26 -88 Q4 -86 -6 -76 Q-8 -62 -24 -62 Z"), mix(RED, CORAL, 0.3));
            pen.fill(box(-21, -50, 43, 13, 6), down(-50, -37, GOLD, AMBER));
            cap(pen, DEEP);
        });
    }

    static void barnaby(Pen pen, double mouth) {
        pen.soft(oval(0, 111, 46, 4), 2, fade(NIGHT, 0.6));
        leg(pen, -17, 0, mix(AMBER, BARK, 0.45));
        leg(pen, 14, 0, AMBER);
        Shape jersey = path("M-22 -46 Q0 -54 24 -44 C56 -20 58 40 42 64 Q0 72 -40 64 C-54 30 -50 -24 -22 -46 Z");
        pen.fill(jersey, across(-50, 54, mix(CREAM, PLUM, 0.45), CREAM, CREAM));
        for (int y = -34; y < 64; y += 21) {
            pen.fill(
                    both(jersey, path("M-60 ? Q0 ? 60 ? L60 ? Q0 ? -60 ? Z", y, y + 10, y, y + 10, y + 20, y + 10)),
                    INDIGO);
        }
        pen.at(-12, -30, 1, 6 - 34 * mouth, () -> {
            pen.fill(disc(0, 62, 10), TAN);
            pen.fill(box(-12, -6, 24, 62, 12), mix(INDIGO, PLUM, 0.45));
        });
        pen.fill(disc(-4, -70, 27), mix(CREAM, PLUM, 0.4));
        face(pen, TAN, mouth);
        pen.fill(oval(30, -67, 8, 7), mix(TAN, RED, 0.35));
        pen.at(
                0,
                -2 * mouth,
                1,
                () -> pen.fill(
                        path(
                                "M26 -64 C14 -68 6 -54 -4 -58 C2 -46 20 -48 26 -56 C32 -50 42 -50 44 -58 C38 -56 34 -66 26 -64 Z"),
                        CREAM));
        pen.stroke(line(11, -82, 22, -84), 4, CREAM);
        cap(pen, CREAM);
    }

    static void tansy(Pen pen, double mouth) {
        pen.plump(
                path("M-20 -38 Q0 -46 20 -38 Q34 -10 26 16 L44 106 L-44 106 L-26 16 Q-32 -10 -20 -38 Z"),
                8,
                across(-44, 44, PLUM, ROSE, mix(ROSE, CORAL, 0.4)));
        pen.plump(
                path("M4 -24 L24 -24 Q31 -6 25 16 L38 84 L-8 84 L0 16 Z"),
                5,
                across(-8, 38, mix(CREAM, ROSE, 0.25), CREAM));
        pen.at(-8, -30, 1, -20 - 36 * mouth, () -> {
            pen.fill(box(-7, 10, 14, 48, 7), SKIN);
            pen.fill(box(-11, -6, 22, 32, 11), mix(PLUM, ROSE, 0.4));
        });
        Color hair = mix(CREAM, PLUM, 0.25);
        pen.fill(disc(-12, -102, 16), hair);
        pen.stroke(line(-34, -112, 8, -98), 3, AMBER);
        pen.fill(disc(-3, -71, 29), hair);
        face(pen, SKIN, mouth);
        pen.fill(path("M-24 -60 Q-28 -96 4 -98 Q24 -96 27 -84 Q4 -88 -6 -76 Q-8 -62 -24 -60 Z"), hair);
        pen.stroke(disc(17, -72, 8), 2, BRASS);
        pen.stroke(line(9, -73, -7, -75), 2, BRASS);
        pen.fill(disc(-7, -56, 3.5), MINT);
    }

    /** On her nest, facing left, in a frame of 120 by 110. */
    static void gull(Pen pen, double beak) {
        pen.fill(path("M20 16 L58 4 L48 34 Z"), INK);
        pen.fill(oval(4, 26, 42, 26), down(0, 52, CREAM, mix(CREAM, PLUM, 0.4)));
        pen.fill(path("M-8 14 Q26 2 52 16 Q32 44 4 38 Q-10 30 -8 14 Z"), mix(CREAM, INDIGO, 0.4));
        pen.at(-20, 10, 1, 16 * beak, () -> {
            pen.at(-14, -26, 1, -28 * beak, () -> pen.fill(path("M2 -1 L-22 1 Q-12 8 2 6 Z"), mix(AMBER, RED, 0.3)));
            pen.fill(path("M-12 -35 Q-34 -34 -39 -24 L-12 -25 Z"), AMBER);
            pen.fill(box(-17, -46, 36, 60, 18), CREAM);
            pen.fill(disc(-6, -32, 3), INK);
            pen.stroke(line(-12, -35, 1, -40), 2.5, INK);
        });
    }

    private static void leg(Pen pen, double x, double degrees, Color boot) {
        pen.at(x, 48, 1, degrees, () -> {
            pen.fill(box(-7, 0, 14, 50, 6), INK);
            pen.plump(path("M-7 36 L7 36 L7 51 Q19 52 19 61 L-7 61 Z"), 4, boot);
        });
    }

    private static void face(Pen pen, Color skin, double mouth) {
        pen.fill(disc(4, -69, 25), skin);
        pen.fill(disc(29, -66, 5), skin);
        pen.fill(disc(8, -61, 6), fade(RED, 0.25));
        pen.fill(oval(17, -72, 2.6, 3.6), INK);
        pen.fill(oval(19, -54, 5 - mouth, 1 + 3.5 * mouth), BARK);
    }

    private static void cap(Pen pen, Color crown) {
        pen.fill(path("M14 -92 Q40 -92 42 -83 L10 -85 Z"), INK);
        pen.plump(path("M-25 -88 L-29 -102 Q0 -114 29 -108 L23 -90 Z"), 5, crown);
        pen.stroke(line(-25, -87, 23, -90), 5, INK);
        pen.fill(disc(18, -100, 4), AMBER);
    }
}
