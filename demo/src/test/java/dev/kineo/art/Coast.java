package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import java.util.Random;

/** The sky, the sea and the lighthouse on its headland, in a scene of 1280 by 720. */
final class Coast {
    private static final int HORIZON = 450;

    private Coast() {}

    static void dusk(Pen pen) {
        pen.fill(box(0, 0, 1280, HORIZON, 0), down(0, HORIZON, INK, INDIGO, PLUM, ROSE, CORAL, AMBER));
        stars(pen, 90, 210);
        pen.glow(560, 430, 520, AMBER, 0.7);
        pen.glow(560, 420, 170, CREAM, 0.8);
        pen.fill(disc(560, 420, 58), down(362, HORIZON, CREAM, GOLD));
        cloud(pen, 200, 300, 1.2, mix(PLUM, ROSE, 0.6), CORAL);
        cloud(pen, 760, 250, 0.9, mix(PLUM, ROSE, 0.35), mix(ROSE, CORAL, 0.6));
        cloud(pen, 1190, 330, 1.0, ROSE, CORAL);
        cloud(pen, 690, 385, 0.55, CORAL, GOLD);
        cloud(pen, 420, 368, 0.4, CORAL, GOLD);
        islands(pen, mix(ROSE, PLUM, 0.3), mix(PLUM, ROSE, 0.2));
        pen.fill(
                box(0, HORIZON, 1280, 270, 0),
                down(HORIZON, 660, mix(CORAL, ROSE, 0.5), PLUM, mix(INDIGO, DEEP, 0.5), INK));
        glitter(pen, 560, GOLD);
    }

    static void night(Pen pen) {
        openSea(pen);
        pen.glow(330, 170, 380, MINT, 0.28);
        pen.glow(330, 170, 110, CREAM, 0.5);
        pen.fill(disc(330, 170, 40), down(130, 210, CREAM, mix(CREAM, MINT, 0.4)));
        for (Shape crater : List.of(disc(317, 158, 8), disc(343, 182, 10), disc(320, 188, 4), disc(345, 152, 4))) {
            pen.fill(crater, fade(TEAL, 0.14));
        }
        glitter(pen, 330, mix(MINT, CREAM, 0.5));
    }

    /** A quiet night with no moon, to stand behind cards and text. */
    static void openSea(Pen pen) {
        pen.fill(box(0, 0, 1280, HORIZON, 0), down(0, HORIZON, NIGHT, INK, INDIGO, mix(PLUM, INDIGO, 0.2)));
        pen.glow(640, 520, 620, ROSE, 0.4);
        stars(pen, 220, 400);
        cloud(pen, 150, 340, 1.1, INDIGO, mix(INDIGO, PLUM, 0.8));
        cloud(pen, 720, 300, 0.8, INDIGO, mix(INDIGO, PLUM, 0.8));
        cloud(pen, 1180, 370, 0.9, mix(INDIGO, PLUM, 0.3), PLUM);
        islands(pen, mix(INDIGO, PLUM, 0.2), mix(INDIGO, INK, 0.5));
        pen.fill(
                box(0, HORIZON, 1280, 270, 0), down(HORIZON, 720, mix(INDIGO, DEEP, 0.6), mix(INK, DEEP, 0.25), NIGHT));
        ripples(pen, MINT);
    }

    static void underwater(Pen pen) {
        pen.fill(box(0, 0, 1280, 720, 0), down(0, 720, mix(TEAL, DEEP, 0.4), DEEP, mix(DEEP, INK, 0.6), INK));
        pen.glow(520, -60, 700, MINT, 0.5);
        for (int ray = -3; ray <= 4; ray++) {
            pen.at(
                    520,
                    -300,
                    1,
                    ray * 13 + ray * ray,
                    () -> pen.soft(path("M-8 0 L8 0 L40 800 L0 960 L-40 800 Z"), 16, fade(MINT, 0.07)));
        }
        pen.vignette(0.5);
    }

    /** The land in front, whose path runs at y = 612 to the door at x = 1010. */
    static void headland(Pen pen, Color light) {
        pen.fill(
                path("M1090 620 L1120 540 L1165 512 L1215 528 L1250 490 L1280 496 L1280 620 Z"),
                down(490, 620, INDIGO, INK));
        pen.stroke(path("M1120 540 L1165 512 M1215 528 L1250 490"), 2, fade(light, 0.5));
        Shape land = path(
                "M0 604 C200 588 380 600 600 596 C800 592 900 578 1060 580 C1160 582 1230 590 1280 586 L1280 720 L0 720 Z");
        pen.stroke(land, 3, across(0, 1280, fade(light, 0), fade(light, 0.9), fade(light, 0.5), fade(light, 0)));
        pen.fill(land, down(580, 720, mix(DEEP, INK, 0.45), INK, NIGHT));
        Random random = new Random(3);
        for (int x = 20; x < 1000; x += 46) {
            pen.fill(
                    oval(x + random.nextInt(8), 615 + random.nextInt(5), 15 + random.nextInt(6), 4),
                    fade(mix(PLUM, light, 0.2), 0.55));
        }
        pen.soft(oval(1050, 612, 130, 9), 6, fade(NIGHT, 0.8));
        pen.at(1010, 612, 1.12, () -> lighthouse(pen, light));
        for (int i = 0; i < 70; i++) {
            double x = random.nextInt(1280);
            boolean near = i % 2 == 0;
            if (near || x < 900) {
                pen.at(
                        x,
                        near ? 724 : 604,
                        near ? 1 + random.nextDouble() * 1.2 : 0.4 + random.nextDouble() * 0.4,
                        random.nextInt(20) - 10,
                        () -> tuft(pen, near ? mix(NIGHT, Color.BLACK, 0.3) : mix(DEEP, INK, 0.5)));
            }
        }
        pen.vignette(0.45);
    }

    /** Stands on the origin, lit from the left. Its lamp is at y = -372. */
    static void lighthouse(Pen pen, Color light) {
        Shape tower = path("M-80 0 L-46 -330 L46 -330 L80 0 Q0 8 -80 0 Z");
        pen.fill(tower, mix(CREAM, light, 0.3));
        for (int y = -290; y < -40; y += 110) {
            pen.fill(
                    both(tower, path("M-90 ? Q0 ? 90 ? L90 ? Q0 ? -90 ? Z", y, y - 14, y, y + 55, y + 41, y + 55)),
                    RED);
        }
        pen.fill(both(tower, box(-90, -16, 180, 30, 0)), PLUM);
        pen.fill(tower, across(-75, 75, fade(light, 0.25), fade(PLUM, 0.12), fade(INDIGO, 0.55), fade(INK, 0.85)));
        pen.fill(tower, down(-330, -280, fade(INK, 0.6), fade(INK, 0)));
        for (int y : new int[] {-282, -176}) {
            pen.plump(arch(-8, y, 16, 28), 5, INK);
            pen.fill(arch(-8, y, 16, 28), down(y, y + 28, GOLD, AMBER));
        }
        pen.plump(arch(-27, -92, 54, 92), 9, mix(PLUM, INK, 0.4));
        pen.fill(arch(-27, -92, 54, 92), down(-92, 0, AMBER, GOLD, CREAM));
        pen.fill(box(-33, -402, 66, 62, 0), across(-33, 33, fade(light, 0.6), fade(PLUM, 0.6)));
        pen.fill(oval(0, -370, 11, 16), fade(INK, 0.5));
        pen.stroke(path("M-33 -402 L-33 -340 M-14 -402 L-14 -340 M14 -402 L14 -340 M33 -402 L33 -340"), 3, INK);
        pen.fill(path("M-64 -342 L64 -342 L64 -334 L47 -322 L-47 -322 L-64 -334 Z"), across(-64, 64, PLUM, INK, INK));
        for (int x = -61; x <= 61; x += 17) {
            pen.stroke(line(x + 1.5, -342, x + 1.5, -362), 2, INK);
        }
        pen.stroke(line(-61, -362, 61, -362), 3, INK);
        pen.fill(
                path("M-43 -400 C-36 -428 -14 -434 0 -446 C14 -434 36 -428 43 -400 Z"),
                across(-43, 43, CORAL, RED, BARK, INK));
        pen.stroke(line(0, -444, 0, -464), 2.5, INK);
        pen.fill(disc(0, -450, 5), BRASS);
    }

    private static void tuft(Pen pen, Color color) {
        pen.fill(
                path("M-8 0 Q-9 -14 -18 -24 Q-5 -16 -3 -6 Q-4 -22 1 -36 Q2 -20 3 -7 Q7 -20 17 -27 Q9 -14 8 0 Z"),
                color);
    }

    private static void stars(Pen pen, int count, int lowest) {
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            double y = random.nextDouble() * lowest;
            pen.fill(
                    disc(random.nextInt(1280), y, 0.6 + Math.pow(random.nextDouble(), 4) * 1.3),
                    fade(CREAM, 0.85 * (1 - y / lowest)));
        }
    }

    private static void cloud(Pen pen, double x, double y, double scale, Color top, Color underside) {
        pen.at(x, y, scale, () -> {
            pen.fill(
                    path(
                            "M-190 0 Q-170 -14 -130 -13 C-120 -36 -84 -38 -68 -28 C-54 -62 4 -64 22 -34 C44 -46 76 -38 84 -18 Q150 -20 190 0 Q0 8 -190 0 Z"),
                    down(-50, 6, top, mix(top, underside, 0.3), underside));
            pen.fill(oval(90, 16, 110, 3), fade(underside, 0.6));
        });
    }

    private static void islands(Pen pen, Color far, Color near) {
        pen.fill(
                path(
                        "M0 402 Q50 372 100 396 Q150 384 200 416 Q280 424 350 451 L0 451 Z M760 451 Q830 420 880 428 Q960 390 1060 420 Q1180 380 1280 404 L1280 451 Z"),
                far);
        pen.fill(path("M0 424 Q60 408 110 430 Q170 430 220 451 L0 451 Z"), near);
    }

    private static void ripples(Pen pen, Color color) {
        Random random = new Random(5);
        for (int i = 0; i < 170; i++) {
            double near = Math.pow(random.nextDouble(), 1.6);
            pen.fill(
                    oval(random.nextInt(1280), HORIZON + 3 + near * 260, 12 + near * 60, 0.6 + near * 1.2),
                    fade(color, 0.09));
        }
    }

    private static void glitter(Pen pen, double x, Color color) {
        ripples(pen, color);
        pen.soft(oval(x, HORIZON + 60, 70, 46), 24, fade(color, 0.3));
        Random random = new Random(2);
        for (int i = 0; i < 70; i++) {
            double near = Math.pow(i / 70.0, 1.4);
            pen.fill(
                    oval(
                            x + random.nextGaussian() * (22 + near * 50),
                            HORIZON + 2 + near * 160,
                            10 + random.nextInt(30),
                            0.8 + near),
                    fade(color, 0.8 - near * 0.65));
        }
    }
}
