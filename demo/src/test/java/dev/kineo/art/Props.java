package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;

/** Whatever moves or changes in the scenes, each drawn about the middle of its frame. */
final class Props {
    private Props() {}

    /** Dark, then lit. 80 by 190; the flame is at y = -58. */
    static void lantern(Pen pen, int lit) {
        pen.fill(
                path("M-3 -36 L3 -36 L4 66 L9 76 L11 92 L-11 92 L-9 76 L-4 66 Z"),
                across(-8, 8, lit == 1 ? WOOD : INDIGO, NIGHT));
        Shape glass = path("M-18 -74 L18 -74 L12 -40 L-12 -40 Z");
        pen.fill(
                glass,
                lit == 1 ? down(-74, -40, AMBER, CREAM, GOLD) : down(-74, -40, fade(INDIGO, 0.8), fade(PLUM, 0.7)));
        pen.stroke(glass, 3, NIGHT);
        pen.stroke(path("M-6 -74 L-4 -40 M6 -74 L4 -40"), 1.2, fade(NIGHT, 0.6));
        pen.plump(
                path(
                        "M-22 -74 Q-8 -80 0 -89 Q8 -80 22 -74 Z M-12 -39 L12 -39 L4 -31 L-4 -31 Z M-7 0 L7 0 L7 2 L-7 2 Z"),
                3,
                NIGHT);
        pen.fill(disc(0, -91, 3), NIGHT);
    }

    /** Waiting, then pressed. 90 by 130. */
    static void horn(Pen pen, int pressed) {
        pen.fill(box(-5, -30, 10, 93, 2), across(-5, 5, WOOD, BARK));
        pen.fill(path("M-22 -46 Q10 -46 32 -61 L32 -21 Q10 -36 -22 -36 Z"), down(-60, -22, GOLD, BRASS, WOOD));
        pen.fill(oval(32, -41, 6, 20), down(-60, -22, BARK, BRASS));
        pen.fill(disc(-24, -41, 8), BARK);
        pen.fill(box(-24, -14, 48, 48, 10), down(-14, 34, PLUM, INK));
        pen.stroke(disc(0, 10, 17), 3, down(-8, 28, GOLD, BRASS));
        pen.fill(disc(0, 10, 15 - 2 * pressed), pressed == 1 ? down(-5, 25, TEAL, MINT) : down(-5, 25, CORAL, RED));
        pen.fill(oval(-4, 3, 5, 3), fade(CREAM, 0.5 - 0.3 * pressed));
    }

    /** 120 by 204. */
    static void door(Pen pen) {
        Shape door = arch(-60, -102, 120, 204);
        pen.fill(door, down(-102, 102, mix(TEAL, DEEP, 0.3), mix(DEEP, INK, 0.3)));
        for (int x = -36; x < 60; x += 24) {
            pen.fill(both(door, box(x - 0.7, -102, 1.4, 204, 0)), fade(NIGHT, 0.45));
        }
        for (int y : new int[] {-34, 60}) {
            pen.fill(path("M60 ? L10 ? L2 ? L10 ? L60 ? Z", y - 4, y - 4, y, y + 4, y + 4), INK);
            pen.stroke(path("M18 ? L18 ? M50 ? L50 ?", y, y, y, y), 3, BRASS);
        }
        pen.stroke(disc(-42, 14, 7), 2.5, down(6, 22, GOLD, BRASS));
    }

    /** A key, a box of matches and a lens. 80 by 80. */
    static void item(Pen pen, int which) {
        switch (which) {
            case 0 ->
                pen.at(0, 0, 1, -35, () -> {
                    pen.stroke(
                            path("M-10 0 L33 0 M31 0 L31 11 M21 0 L21 8 M-5 -5 L-5 5"), 6, down(-4, 12, GOLD, BRASS));
                    pen.stroke(disc(-23, 0, 11), 6.5, down(-14, 14, CREAM, AMBER, BRASS));
                });
            case 1 ->
                pen.at(0, 0, 1, -14, () -> {
                    pen.fill(box(-18, -16, 50, 32, 2), WOOD);
                    for (int y = -10; y <= 10; y += 7) {
                        pen.stroke(line(0, y, 24, y), 3, GOLD);
                        pen.fill(oval(26, y, 4, 3), RED);
                    }
                    pen.fill(box(-32, -19, 46, 38, 3), down(-19, 19, CORAL, RED));
                    pen.fill(disc(-9, 0, 13), CREAM);
                    pen.at(-9, 1, 0.3, () -> flame(pen, 0));
                });
            default -> pen.at(0, 0, 0.36, () -> lens(pen));
        }
    }

    /** 200 by 200. */
    static void lens(Pen pen) {
        pen.fill(disc(0, 0, 90), down(-90, 90, fade(MINT, 0.75), fade(TEAL, 0.6)));
        for (int radius = 78; radius > 20; radius -= 17) {
            pen.stroke(disc(0, 0, radius), 7, down(-radius, radius, fade(CREAM, 0.7), fade(DEEP, 0.35)));
        }
        pen.stroke(disc(0, 0, 91), 11, down(-96, 96, GOLD, BRASS, WOOD));
    }

    /** The dark around a telescope's view, over a whole scene. */
    static void eyepiece(Pen pen) {
        Color dark = mix(NIGHT, Color.BLACK, 0.35);
        Color[] shade = {fade(dark, 0), fade(dark, 0), fade(dark, 0.08), fade(dark, 0.6)};
        pen.fill(disc(640, 304, 272), new RadialGradientPaint(640, 304, 270, new float[] {0, 0.8f, 0.9f, 1}, shade));
        pen.fill(minus(box(0, 0, 1280, 720, 0), disc(640, 304, 270)), dark);
        pen.stroke(disc(640, 304, 277), 16, down(19, 589, GOLD, BRASS));
        pen.stroke(disc(640, 304, 264), 2.5, down(19, 589, GOLD, BRASS));
    }

    /** Six frames. 60 by 80. */
    static void flame(Pen pen, int frame) {
        double lean = 6 * Math.sin(frame * Math.PI / 3);
        Shape tongue =
                path("M0 32 C-30 30 -22 0 ? ? C? -10 32 28 0 32 Z", lean, -33 + 4 * Math.cos(frame * 2.1), 8 - lean);
        pen.fill(tongue, down(-34, 32, RED, CORAL, AMBER));
        pen.at(0, 12, 0.58, () -> pen.fill(tongue, down(-34, 32, GOLD, CREAM)));
    }

    /** 64 by 80. */
    static void padlock(Pen pen) {
        pen.soft(box(-22, -2, 48, 36, 8), 2, fade(NIGHT, 0.6));
        pen.stroke(
                path("M-14 0 L-14 -16 C-14 -38 14 -38 14 -16 L14 0"),
                7,
                across(-18, 18, CREAM, mix(CREAM, INDIGO, 0.6)));
        pen.fill(box(-25, -8, 50, 40, 9), down(-8, 32, GOLD, AMBER, BRASS));
        pen.fill(disc(0, 8, 5.5), BARK);
        pen.fill(path("M-2 9 L2 9 L4 23 L-4 23 Z"), BARK);
    }

    /** 120 by 150. */
    static void geranium(Pen pen) {
        for (int leaf = -3; leaf <= 3; leaf++) {
            Color green = leaf % 2 == 0 ? TEAL : mix(TEAL, DEEP, 0.6);
            pen.at(
                    0,
                    20,
                    1 - Math.abs(leaf) * 0.06,
                    leaf * 21,
                    () -> pen.fill(
                            path("M0 0 C-22 -30 -12 -56 0 -66 C12 -56 22 -30 0 0 Z"),
                            down(-66, 0, mix(green, MINT, 0.3), green)));
        }
        for (int[] bloom : new int[][] {{-24, -40}, {6, -56}, {28, -30}}) {
            pen.at(bloom[0], bloom[1], 1, () -> {
                pen.plump(star(5, 9, 3), 10, down(-12, 12, CORAL, RED));
                pen.fill(disc(0, 0, 3.5), GOLD);
            });
        }
        pen.fill(path("M-34 24 L34 24 L28 73 L-28 73 Z"), across(-34, 34, CORAL, WOOD, BARK));
        pen.fill(box(-39, 14, 78, 15, 4), across(-39, 39, mix(CORAL, GOLD, 0.3), CORAL, WOOD));
    }

    /** 120 by 220, hanging from the top. */
    static void coat(Pen pen) {
        Shape coat = path(
                "M0 -100 C24 -98 22 -76 32 -68 C48 -50 50 20 52 46 L40 48 L42 96 Q0 106 -42 96 L-40 48 L-52 46 C-50 20 -48 -50 -32 -68 C-22 -76 -24 -98 0 -100 Z");
        pen.at(3, 2, 0.98, () -> pen.soft(coat, 2.5, fade(NIGHT, 0.5)));
        pen.fill(coat, across(-52, 52, GOLD, AMBER, BRASS));
        pen.fill(path("M0 -90 C16 -88 18 -66 0 -54 C-18 -66 -16 -88 0 -90 Z"), WOOD);
        pen.stroke(line(0, -54, 0, 100), 1.5, WOOD);
        pen.twice(() -> {
            pen.stroke(path("M30 -40 Q38 0 40 48"), 1.5, fade(WOOD, 0.6));
            pen.stroke(box(11, 44, 22, 26, 4), 1.5, fade(WOOD, 0.7));
        });
        for (int y = -34; y < 40; y += 26) {
            pen.fill(disc(6, y, 3), BARK);
        }
    }

    /** The lid of the chest. 260 by 70. */
    static void lid(Pen pen) {
        Shape lid = path("M-126 34 C-126 -14 -112 -32 -84 -32 L84 -32 C112 -32 126 -14 126 34 Z");
        pen.fill(lid, down(-32, 34, mix(WOOD, CORAL, 0.4), WOOD, BARK));
        pen.stroke(path("M-116 -10 L116 -10 M-123 12 L123 12"), 1.2, fade(BARK, 0.7));
        pen.twice(() -> pen.fill(both(lid, box(92, -40, 16, 80, 0)), down(-32, 34, GOLD, BRASS)));
        pen.fill(box(-128, 25, 256, 9, 3), down(25, 34, AMBER, BRASS));
    }

    /** A cone of light from the middle of its left edge. 800 by 220. */
    static void beam(Pen pen) {
        for (int x = -400; x < 400; x += 2) {
            double far = (x + 400) / 800.0;
            double half = 12 + 96 * far;
            Color core = fade(mix(CREAM, AMBER, Math.sqrt(far) * 0.8), 0.75 * Math.pow(1 - far, 1.6));
            Color edge = fade(core, 0);
            pen.fill(
                    box(x, -half, 2, 2 * half, 0),
                    down(
                            -half,
                            half,
                            edge,
                            fade(core, core.getAlpha() / 330.0),
                            core,
                            fade(core, core.getAlpha() / 330.0),
                            edge));
        }
    }

    static void glow(Pen pen) {
        pen.glow(0, 0, 64, Color.WHITE, 1);
    }

    /** 32 by 32. */
    static void spark(Pen pen) {
        pen.glow(0, 0, 16, Color.WHITE, 0.7);
        pen.fill(path("M0 -15 Q2 -2 15 0 Q2 2 0 15 Q-2 2 -15 0 Q-2 -2 0 -15 Z"), Color.WHITE);
    }
}
