package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;

/** The characters, each drawn about the middle of its frame. */
final class Figures {
    private Figures() {}

    /** Frames 0 to 7 walk to the right, and frame 8 stands. 96 by 128. */
    static void keeper(Pen pen, int frame) {
        boolean walking = frame < 8;
        double phase = frame * Math.PI / 4;
        double swing = walking ? Math.sin(phase) : 0.12;
        double lift = walking ? Math.cos(phase) : 0;
        pen.soft(oval(0, 57, 24, 2.5), 1.5, fade(NIGHT, 0.6));
        leg(pen, -swing, -lift, mix(RED, INK, 0.45));
        leg(pen, swing, lift, RED);
        pen.at(0, -3 * Math.abs(lift), 1, walking ? 3 : 0, () -> {
            double flap = 4 * Math.sin(2 * phase);
            pen.fill(
                    path("M-8 -20 Q-22 ? -37 ? L-33 ? Q-20 ? -8 -12 Z", -20 - flap, -19 + flap, -9 + flap, -11 - flap),
                    mix(TEAL, DEEP, 0.3));
            pen.fill(
                    path("M-13 -18 C-21 0 -23 16 -24 30 Q0 37 23 30 C22 12 19 -4 12 -18 Z"),
                    across(-24, 23, BRASS, AMBER, GOLD));
            pen.stroke(path("M10 -10 Q15 10 15 31"), 1.2, BRASS);
            pen.fill(disc(2, -31, 14), new Color(0xf6b79b));
            pen.fill(box(-15, -21, 29, 9, 4.5), TEAL);
            pen.fill(path("M-5 -31 Q4 -24 16 -27 C20 -14 14 -7 9 -5 C0 -9 -7 -18 -5 -31 Z"), CREAM);
            pen.fill(disc(16, -30, 4), CORAL);
            pen.fill(oval(9, -33, 1.6, 2.2), INK);
            pen.fill(path("M-13 -40 C-13 -61 15 -61 16 -41 Z"), across(-13, 16, BRASS, AMBER, GOLD));
            pen.plump(path("M22 -40 Q0 -47 -14 -40 L-23 -29 Q-6 -40 22 -40 Z"), 3, AMBER);
            pen.at(-2, -7, 1, 28 * swing, () -> {
                pen.fill(disc(1, 25, 4.5), new Color(0xf6b79b));
                pen.stroke(line(0, 0, 1, 18), 11, mix(AMBER, BRASS, 0.65));
            });
        });
    }

    private static void leg(Pen pen, double swing, double lift, Color boot) {
        double x = 15 * swing;
        double y = 52 - 7 * Math.max(0, lift);
        pen.stroke(path("M0 22 Q? 36 ? ?", x / 2 + 5 * Math.max(0, lift), x, y - 6), 9, INDIGO);
        pen.at(x, y, 1, -18 * swing, () -> pen.plump(path("M-4 -9 L4 -9 L4 -1 Q11 0 11 4 L-4 4 Z"), 2.5, boot));
    }

    /** Eight frames of a wing beat, flying to the right. 64 by 64. */
    static void gull(Pen pen, int frame) {
        double wrist = -11 * Math.cos(frame * Math.PI / 4) - 2;
        double tip = -23 * Math.cos(frame * Math.PI / 4 - 0.7) - 2;
        pen.fill(path("M1 0 Q4 ? 2 ? Q16 ? 11 0 Z", wrist, tip * 0.85, wrist), mix(CREAM, PLUM, 0.45));
        pen.fill(
                path("M-25 -1 L-14 0 Q2 -5 14 -4 Q22 -7 23 0 Q16 3 10 5 Q-4 9 -15 4 L-24 4 Z"),
                down(-5, 8, CREAM, mix(CREAM, CORAL, 0.4)));
        pen.fill(path("M22 -3 L29 0 L22 1 Z"), AMBER);
        pen.fill(path("M-7 1 Q-4 ? -17 ? Q12 ? 8 1 Z", wrist, tip, wrist * 1.3), CREAM);
    }

    /** At rest, blinking, and three frames of speech. 180 by 180. */
    static void owl(Pen pen, int frame) {
        int speech = Math.max(0, frame - 1);
        Color feathers = mix(WOOD, CORAL, 0.3);
        pen.soft(oval(0, 78, 46, 4), 3, fade(NIGHT, 0.7));
        pen.twice(() -> pen.plump(path("M18 -56 Q40 -62 50 -78 Q56 -56 46 -36 Z"), 3, mix(WOOD, BARK, 0.4)));
        pen.fill(
                path("M0 -64 C40 -64 56 -40 55 -6 C60 44 40 74 0 74 C-40 74 -60 44 -55 -6 C-56 -40 -40 -64 0 -64 Z"),
                down(-64, 74, feathers, WOOD, mix(WOOD, BARK, 0.6)));
        pen.fill(oval(0, 36, 35, 36), down(0, 72, CREAM, mix(GOLD, CORAL, 0.3)));
        pen.twice(() -> {
            pen.stroke(
                    path("M4 32 Q10 39 16 32 M-6 44 Q0 51 6 44 M14 44 Q19 50 24 44 M4 56 Q9 62 14 56"),
                    2,
                    fade(WOOD, 0.5));
            pen.at(
                    48,
                    0,
                    1,
                    -11 * speech,
                    () -> pen.fill(path("M0 -6 C20 8 16 44 -4 64 C-16 44 -16 10 0 -6 Z"), down(0, 64, WOOD, BARK)));
            pen.stroke(path("M11 71 L10 77 M18 70 L18 77 M25 69 L26 76"), 6, AMBER);
            pen.fill(disc(22, -24, 27), CREAM);
        });
        pen.fill(path("M-46 2 Q0 20 46 2 L44 14 Q0 32 -44 14 Z"), down(2, 26, TEAL, DEEP));
        pen.plump(path("M-32 18 L-20 21 L-24 46 L-38 42 Z"), 2, TEAL);
        pen.twice(() -> {
            if (frame == 1) {
                pen.stroke(path("M10 -24 Q22 -13 34 -24"), 3.5, INK);
            } else {
                pen.fill(disc(22, -24, 16), down(-40, -8, BRASS, AMBER));
                pen.fill(disc(21, -24, 11), INK);
            }
        });
        if (frame != 1) {
            pen.fill(disc(25, -29, 3.8), Color.WHITE);
            pen.fill(disc(-17, -29, 3.8), Color.WHITE);
        }
        double gape = speech == 0 ? 0 : speech == 2 ? 12 : 7;
        pen.plump(path("M-6 -6 L6 -6 Q5 ? 0 ? Q-5 ? -6 -6 Z", gape, 2 + gape, gape), 2.5, BRASS);
        pen.fill(oval(0, -3 + gape / 2, 4, gape / 2), BARK);
        pen.plump(path("M-7 -10 Q0 -18 7 -10 L0 1 Z"), 2.5, AMBER);
    }
}
