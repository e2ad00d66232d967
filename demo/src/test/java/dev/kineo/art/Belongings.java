package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.util.Random;

/** What stands about in The Last Ferry, and what Nell carries. Each is painted round the origin; an item fits 80 by 80. */
final class Belongings {
    private static final Color IRON = mix(CREAM, INDIGO, 0.45);

    private Belongings() {}

    /** 440 by 260. */
    static void ferry(Pen pen) {
        pen.fill(path("M-30 -122 L22 -122 L28 -30 L-30 -30 Z"), across(-30, 28, mix(RED, PLUM, 0.4), RED, CORAL));
        pen.fill(box(-33, -126, 58, 20, 3), INK);
        pen.fill(box(-120, -40, 220, 84, 8), across(-120, 100, mix(CREAM, PLUM, 0.45), mix(CREAM, CORAL, 0.25)));
        pen.fill(box(-132, -50, 244, 14, 6), DEEP);
        for (int x = -88; x < 90; x += 52) {
            pen.plump(disc(x, -6, 14), 6, BRASS);
            pen.fill(disc(x, -6, 13), down(-20, 8, AMBER, GOLD));
        }
        Shape hull = path("M-212 14 Q-80 44 200 34 Q204 90 160 122 L-140 122 Q-190 80 -212 14 Z");
        pen.fill(hull, down(20, 122, TEAL, DEEP, INK));
        pen.stroke(path("M-210 16 Q-80 44 199 35"), 8, CREAM);
        pen.at(130, 72, 0.55, () -> Emblems.lifebuoy(pen));
    }

    /** 130 by 260. */
    static void bell(Pen pen) {
        pen.soft(oval(40, 122, 20, 3), 2, fade(NIGHT, 0.6));
        pen.stroke(path("M42 118 L42 -118 L-36 -118 M42 -76 L4 -116"), 13, across(-40, 50, WOOD, BARK));
        pen.stroke(line(-22, -112, -22, -94), 5, INK);
        pen.plump(
                path("M-54 -40 Q-42 -50 -42 -72 Q-40 -96 -22 -96 Q-4 -96 -2 -72 Q-2 -50 10 -40 Z"),
                5,
                across(-56, 12, BRASS, GOLD, BRASS, WOOD));
    }

    /** 200 by 160. */
    static void crates(Pen pen) {
        pen.soft(oval(0, 70, 88, 5), 2, fade(NIGHT, 0.7));
        for (int[] at : new int[][] {{-46, 34}, {44, 34}, {-6, -40}}) {
            pen.at(at[0], at[1], 1, () -> {
                pen.fill(box(-43, -37, 86, 74, 4), down(-37, 37, mix(WOOD, AMBER, 0.35), WOOD));
                pen.stroke(box(-38, -32, 76, 64, 1), 8, mix(WOOD, BARK, 0.55));
                pen.stroke(line(-34, 28, 34, -28), 8, mix(WOOD, BARK, 0.55));
            });
        }
    }

    /** 200 by 260. */
    static void well(Pen pen) {
        pen.soft(oval(0, 114, 88, 9), 2, fade(NIGHT, 0.7));
        pen.fill(oval(0, 36, 76, 18), mix(PLUM, CREAM, 0.4));
        pen.fill(oval(0, 36, 60, 11), NIGHT);
        pen.twice(() -> pen.stroke(line(66, 36, 66, -80), 10, BARK));
        pen.stroke(path("M-66 -36 L82 -36 L82 -16 L94 -16"), 6, WOOD);
        Shape wall = path("M-76 36 Q-70 54 0 55 Q70 54 76 36 L76 104 Q70 122 0 123 Q-70 122 -76 104 Z");
        pen.fill(wall, across(-76, 76, mix(PLUM, CORAL, 0.5), mix(PLUM, CREAM, 0.25), INDIGO));
        for (int row = 0; row < 3; row++) {
            int y = 58 + row * 23;
            pen.stroke(both(wall, path("M-80 ? Q0 ? 80 ? L80 130 L-80 130 Z", y, y + 36, y)), 1.5, fade(INK, 0.4));
            for (int x = -52 + row % 2 * 18; x < 70; x += 36) {
                pen.stroke(line(x, y - 3 - x * x / 450.0, x, y + 17 - x * x / 450.0), 1.5, fade(INK, 0.4));
            }
        }
        pen.plump(path("M-92 -72 L-56 -122 L56 -122 L92 -72 Z"), 8, down(-126, -68, CORAL, RED, mix(RED, PLUM, 0.5)));
    }

    /** 380 by 130. */
    static void counter(Pen pen) {
        pen.soft(oval(0, 58, 180, 4), 2, fade(NIGHT, 0.7));
        pen.fill(box(-176, -36, 352, 96, 3), down(-36, 60, BARK, WOOD, mix(WOOD, BARK, 0.5)));
        for (int x = -160; x < 160; x += 110) {
            pen.stroke(box(x, -16, 100, 60, 4), 3, fade(NIGHT, 0.3));
        }
        pen.fill(box(-186, -46, 372, 16, 6), down(-46, -30, mix(WOOD, AMBER, 0.6), WOOD));
        pen.stroke(box(132, -60, 12, 9, 4), 3, CREAM);
        pen.fill(box(114, -64, 22, 20, 4), CREAM);
    }

    /** 220 by 130. */
    static void table(Pen pen) {
        pen.soft(oval(0, 56, 90, 5), 2, fade(NIGHT, 0.7));
        pen.twice(() -> pen.stroke(line(50, -10, 70, 52), 12, BARK));
        pen.fill(oval(0, -12, 104, 22), BARK);
        pen.fill(oval(0, -20, 104, 22), across(-104, 104, WOOD, mix(WOOD, AMBER, 0.5)));
        pen.fill(box(-6, -48, 12, 30, 2), CREAM);
        pen.glow(0, -52, 13, AMBER, 1);
        pen.fill(oval(0, -55, 3.5, 7), GOLD);
    }

    /** 170 by 150, with the nest on top. */
    static void cairn(Pen pen) {
        pen.soft(oval(0, 66, 76, 5), 2, fade(NIGHT, 0.7));
        for (int[] stone : new int[][] {{-40, 46, 40}, {36, 46, 42}, {-22, 12, 36}, {30, 12, 30}, {0, -22, 44}}) {
            pen.fill(
                    oval(stone[0], stone[1], stone[2], 23),
                    down(stone[1] - 23, stone[1] + 23, mix(PLUM, MINT, 0.45), INDIGO));
        }
        pen.fill(path("M-58 -62 Q0 -52 58 -62 Q50 -32 0 -32 Q-50 -32 -58 -62 Z"), BARK);
        Random random = new Random(6);
        for (int i = 0; i < 36; i++) {
            int x = random.nextInt(84) - 58;
            int y = random.nextInt(18) - 60;
            pen.stroke(line(x, y, x + 32, y + random.nextInt(13) - 6), 2.2, mix(WOOD, GOLD, random.nextDouble() * 0.6));
        }
    }

    /** 220 by 150. */
    static void bramble(Pen pen) {
        pen.soft(oval(0, 64, 96, 5), 2, fade(NIGHT, 0.7));
        Random random = new Random(8);
        for (int i = 0; i < 170; i++) {
            double turn = Math.PI * random.nextDouble();
            double reach = Math.sqrt(1 - i / 170.0);
            Color leaf = mix(INK, TEAL, 0.25 + 0.5 * random.nextDouble());
            pen.at(
                    88 * reach * Math.cos(turn),
                    52 - 106 * reach * Math.sin(turn),
                    1,
                    random.nextInt(180),
                    () -> pen.fill(path("M-18 0 Q0 -15 18 0 Q0 15 -18 0 Z"), leaf));
        }
        for (int[] at : new int[][] {{-58, 22}, {-24, -22}, {14, 24}, {34, -18}, {64, 30}}) {
            pen.at(at[0], at[1], 0.5, () -> berry(pen));
        }
    }

    static void berries(Pen pen) {
        pen.fill(path("M0 -10 Q-6 -38 26 -34 Q28 -10 0 -10 Z"), TEAL);
        pen.at(-15, 4, 1, () -> berry(pen));
        pen.at(15, 14, 1, () -> berry(pen));
    }

    static void twine(Pen pen) {
        pen.stroke(path("M10 22 Q26 36 34 22"), 3, GOLD);
        pen.fill(disc(-3, 0, 26), mix(GOLD, WOOD, 0.35));
        for (int i = -2; i <= 2; i++) {
            pen.stroke(both(disc(-3, 0, 25), oval(-3 + i * 9, -30, 34, 44 + i * 4)), 2, i % 2 == 0 ? GOLD : WOOD);
        }
    }

    static void magnet(Pen pen) {
        pen.stroke(path("M-17 16 L-17 -4 C-17 -30 17 -30 17 -4 L17 16"), 15, down(-28, 16, CORAL, RED));
        pen.twice(() -> pen.fill(box(9.5, 12, 15, 15, 2), CREAM));
    }

    static void tackle(Pen pen) {
        pen.at(-16, -18, 0.65, () -> twine(pen));
        pen.stroke(path("M0 -22 Q16 -26 15 0"), 2.5, GOLD);
        pen.at(15, 17, 0.68, () -> magnet(pen));
    }

    static void key(Pen pen) {
        pen.at(0, 0, 1, -35, () -> {
            pen.stroke(disc(-21, 0, 12), 7, IRON);
            pen.stroke(path("M-8 0 L34 0 L34 13 M22 0 L22 10"), 7, IRON);
        });
    }

    static void kipper(Pen pen) {
        pen.at(0, 0, 1, -20, () -> {
            pen.plump(
                    path("M-35 0 Q-10 -24 22 -3 L34 -13 L34 13 L22 3 Q-10 24 -35 0 Z"),
                    3,
                    down(-14, 14, WOOD, BRASS, GOLD));
            pen.stroke(path("M-26 -5 L-21 0 M-21 -5 L-26 0 M-13 -9 Q-9 0 -13 9"), 1.8, BARK);
        });
    }

    static void clapper(Pen pen) {
        pen.at(0, 0, 1, 30, () -> {
            pen.stroke(disc(0, -28, 6), 4, BRASS);
            pen.stroke(line(0, -20, 0, 12), 7, BRASS);
            pen.fill(disc(0, 21, 14), across(-14, 14, GOLD, BRASS));
        });
    }

    static void letters(Pen pen) {
        for (int i = 0; i < 3; i++) {
            Color paper = mix(CREAM, WOOD, 0.3 - 0.15 * i);
            pen.at(0, 6 - 5 * i, 1, 12 - 10 * i, () -> {
                pen.fill(box(-30, -20, 60, 40, 3), paper);
                pen.stroke(path("M-28 -17 L0 4 L28 -17"), 1.5, fade(WOOD, 0.7));
            });
        }
        pen.fill(disc(0, 0, 6), RED);
    }

    static void mat(Pen pen, boolean stamped) {
        pen.fill(disc(0, 0, 31), mix(CREAM, AMBER, 0.3));
        pen.stroke(disc(0, 0, 26), 2.5, TEAL);
        pen.stroke(path("M-16 -6 Q-12 -14 -8 -6 Q-4 2 0 -6 Q4 -14 8 -6 L16 -7 M-13 8 Q-4 4 4 8"), 2, BARK);
        if (stamped) {
            pen.at(
                    12,
                    14,
                    1,
                    -15,
                    () -> pen.stroke(path("M-16 -9 L16 -9 L16 9 L-16 9 Z M-9 0 L9 0"), 4, mix(PLUM, ROSE, 0.5)));
        }
    }

    static void stamp(Pen pen, boolean inked) {
        pen.fill(path("M-6 -8 L6 -8 L10 12 L-10 12 Z"), WOOD);
        pen.fill(disc(0, -18, 15), across(-15, 15, CORAL, RED));
        pen.fill(box(-27, 10, 54, 13, 4), mix(WOOD, AMBER, 0.5));
        pen.fill(box(-24, 23, 48, inked ? 9 : 6, 3), inked ? ROSE : IRON);
    }

    private static void berry(Pen pen) {
        for (int[] at : new int[][] {{-8, -9}, {8, -9}, {-11, 3}, {11, 3}, {0, 13}, {0, -2}}) {
            pen.fill(disc(at[0], at[1], 8), down(at[1] - 8, at[1] + 8, ROSE, PLUM));
            pen.fill(disc(at[0] - 2, at[1] - 3, 1.8), fade(CREAM, 0.7));
        }
    }
}
