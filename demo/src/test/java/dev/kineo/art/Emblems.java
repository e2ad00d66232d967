package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Shape;
import java.util.List;
import java.util.function.Consumer;

/** Things of the sea, each within 50 pixels of the origin. */
final class Emblems {
    static final List<Consumer<Pen>> ALL = List.of(
            Emblems::boat,
            Emblems::fish,
            Emblems::starfish,
            Emblems::shell,
            Emblems::whale,
            Emblems::crab,
            Emblems::jellyfish,
            Emblems::anchor,
            Emblems::lifebuoy);

    private Emblems() {}

    static void boat(Pen pen) {
        pen.stroke(line(0, -46, 0, 28), 2.5, BARK);
        pen.fill(path("M-3 -40 C-12 -16 -24 4 -38 19 L-3 19 Z"), across(-38, 0, CORAL, RED));
        pen.fill(path("M3 -38 C26 -22 36 0 36 19 Q18 14 3 19 Z"), across(0, 36, AMBER, GOLD));
        pen.fill(path("M1 -48 L17 -44 L1 -40 Z"), TEAL);
        pen.fill(path("M-44 24 L46 23 Q40 38 28 42 L-30 42 Q-40 36 -44 24 Z"), down(24, 42, DEEP, INK));
        pen.stroke(line(-43, 25, 45, 24), 3, TEAL);
    }

    static void fish(Pen pen) {
        fish(pen, 0);
    }

    /** With its tail swung by so many degrees. */
    static void fish(Pen pen, double swing) {
        pen.at(-20, 0, 1, swing, () -> pen.plump(path("M4 0 Q-10 -20 -24 -20 Q-16 0 -24 20 Q-10 20 4 0 Z"), 2, RED));
        pen.plump(path("M-12 -16 Q-4 -38 18 -22 Z M-4 20 Q0 34 14 22 Z"), 2, RED);
        Shape body = path("M-26 0 C-10 -32 30 -32 46 0 C30 32 -10 32 -26 0 Z");
        pen.fill(body, down(-24, 24, CORAL, AMBER));
        pen.fill(
                both(
                        body,
                        path("M8 -30 Q20 0 8 30 L0 30 Q11 0 0 -30 Z M-12 -30 Q-4 0 -12 30 L-17 30 Q-10 0 -17 -30 Z")),
                CREAM);
        pen.fill(disc(29, -5, 4), INK);
        pen.fill(disc(30, -6.5, 1.3), CREAM);
    }

    static void starfish(Pen pen) {
        pen.at(0, 4, 1, () -> {
            pen.plump(star(5, 39, 16), 13, down(-44, 40, GOLD, AMBER, CORAL));
            for (int arm = 0; arm < 5; arm++) {
                pen.at(0, 0, 1, arm * 72, () -> {
                    for (int dot = 1; dot <= 3; dot++) {
                        pen.fill(disc(0, -dot * 10.5, 3.4 - dot * 0.55), CREAM);
                    }
                });
            }
        });
    }

    static void shell(Pen pen) {
        pen.plump(path("M-15 38 L-11 22 L11 22 L15 38 Z"), 5, PLUM);
        for (int rib : new int[] {-3, 3, -2, 2, -1, 1, 0}) {
            Shape lobe = path("M0 0 L-12 -52 C-13 -72 13 -72 12 -52 Z");
            pen.at(0, 33, 1.06 - Math.abs(rib) * 0.085, rib * 17, () -> {
                pen.fill(lobe, down(-68, 0, mix(CREAM, ROSE, 0.35), ROSE, PLUM));
                pen.stroke(lobe, 1.2, fade(PLUM, 0.6));
            });
        }
    }

    static void whale(Pen pen) {
        Shape body = path(
                "M46 12 C46 -22 4 -24 -10 2 Q-24 18 -30 -4 Q-18 -10 -18 -22 Q-28 -20 -33 -14 Q-38 -21 -48 -21 Q-48 -8 -38 -4 C-40 26 -16 38 14 38 C36 38 46 28 46 12 Z");
        pen.fill(body, down(-20, 38, TEAL, DEEP));
        pen.fill(both(body, path("M-20 40 Q10 18 50 19 L50 44 Z")), MINT);
        pen.fill(path("M0 20 Q-4 36 -12 38 Q8 40 12 22 Z"), DEEP);
        pen.fill(disc(27, 9, 3), INK);
        pen.stroke(path("M20 -20 Q19 -42 8 -36 M20 -20 Q21 -42 32 -36"), 3.5, TEAL);
    }

    static void crab(Pen pen) {
        pen.twice(() -> {
            pen.stroke(
                    path(
                            "M24 14 Q40 10 45 22 M22 20 Q36 20 39 33 M17 25 Q28 28 29 39 M22 4 Q36 -2 35 -14 M9 0 L10 -14"),
                    4.5,
                    mix(RED, BARK, 0.2));
            pen.fill(minus(oval(34, -24, 13, 15), path("M34 -22 L24 -44 L38 -44 Z")), down(-38, -10, CORAL, RED));
            pen.fill(disc(10, -16, 6), RED);
            pen.fill(disc(10, -16, 4.6), CREAM);
            pen.fill(disc(9.5, -15.5, 2.6), INK);
        });
        pen.fill(oval(0, 12, 29, 20), down(-8, 32, CORAL, RED));
        pen.stroke(path("M-8 11 Q0 19 8 11"), 2.2, BARK);
    }

    static void jellyfish(Pen pen) {
        for (int x = -22; x <= 22; x += 11) {
            pen.stroke(
                    path("M? 0 C? 16 ? 26 ? ?", x, x + 12, x - 10, x + 3, 44 - Math.abs(x) * 0.4),
                    4,
                    x % 2 == 0 ? PLUM : ROSE);
        }
        pen.plump(
                path("M-34 0 C-38 -56 38 -56 34 0 Q26 9 17 1 Q8 10 0 1 Q-8 10 -17 1 Q-26 9 -34 0 Z"),
                2,
                down(-42, 8, mix(PLUM, CREAM, 0.5), PLUM));
        pen.stroke(path("M-24 -18 Q-20 -31 -8 -34"), 3.5, fade(CREAM, 0.6));
        pen.twice(() -> pen.fill(disc(11, -11, 3), INK));
        pen.stroke(path("M-4 -7 Q0 -3 4 -7"), 1.8, INK);
    }

    static void anchor(Pen pen) {
        pen.stroke(disc(0, -35, 8), 6, INDIGO);
        pen.stroke(path("M0 -26 L0 40 M-18 -15 L18 -15 M-33 14 C-28 48 28 48 33 14"), 8, down(-30, 44, INDIGO, DEEP));
        pen.twice(() -> pen.plump(path("M35 3 L42 21 L24 17 Z"), 3, mix(INDIGO, DEEP, 0.6)));
    }

    static void lifebuoy(Pen pen) {
        pen.stroke(box(-37, -37, 74, 74, 20), 2.5, BRASS);
        Shape ring = minus(disc(0, 0, 41), disc(0, 0, 20));
        pen.fill(ring, down(-41, 41, CORAL, RED));
        for (int quarter = 0; quarter < 4; quarter++) {
            pen.at(0, 0, 1, 45 + 90 * quarter, () -> pen.fill(both(ring, path("M0 0 L-17 -50 L17 -50 Z")), CREAM));
        }
        pen.stroke(disc(0, 0, 22), 4, fade(BARK, 0.2));
        pen.stroke(disc(0, 0, 40.5), 1.2, fade(BARK, 0.3));
    }
}
