package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.util.List;

/** Buttons, panels and cards, each drawn about the middle of its frame. */
final class Fittings {
    private Fittings() {}

    /** At rest, under the pointer, and quiet. 260 by 72. */
    static void plate(Pen pen, int frame) {
        Shape pill = box(-120, -26, 240, 52, 26);
        pen.soft(box(-116, -20, 232, 50, 25), 2.5, fade(NIGHT, 0.55));
        pen.fill(
                pill,
                frame == 0
                        ? down(-26, 26, CORAL, RED)
                        : frame == 1
                                ? down(-26, 26, mix(AMBER, CORAL, 0.4), CORAL)
                                : down(-26, 26, mix(PLUM, INDIGO, 0.3), INDIGO));
        pen.stroke(box(-119, -25, 238, 50, 25), 1.5, down(-26, 26, fade(CREAM, 0.45), fade(CREAM, 0.04)));
    }

    /** Dark glass, with a margin of 12 for its shadow. */
    static void panel(Pen pen, double width, double height) {
        Shape panel = box(12 - width / 2, 12 - height / 2, width - 24, height - 24, 16);
        pen.at(0, 3, 1, () -> pen.soft(panel, 3.5, fade(NIGHT, 0.55)));
        pen.fill(panel, down(-height / 2, height / 2, fade(mix(INDIGO, INK, 0.4), 0.93), fade(INK, 0.93)));
        pen.stroke(panel, 1.3, down(-height / 2, height / 2, fade(CREAM, 0.26), fade(CREAM, 0.07)));
    }

    /** A panel with a window of 344 by 192, for a picture behind it. 384 by 288. */
    static void mount(Pen pen) {
        Shape panel = box(-180, -132, 360, 264, 16);
        Shape mount = minus(panel, box(-172, -124, 344, 192, 10));
        pen.within(
                minus(box(-192, -144, 384, 288, 0), box(-176, -128, 352, 256, 16)),
                () -> pen.at(0, 3, 1, () -> pen.soft(panel, 3.5, fade(NIGHT, 0.55))));
        pen.fill(mount, down(-132, 132, INDIGO, INK));
        pen.stroke(mount, 1.2, down(-132, 132, fade(CREAM, 0.24), fade(CREAM, 0.08)));
    }

    /** The back, then a face for each emblem. 150 by 186. */
    static void card(Pen pen, int frame) {
        Shape card = box(-66, -84, 132, 166, 14);
        pen.at(0, 3, 1, () -> pen.soft(card, 2.6, fade(NIGHT, 0.7)));
        if (frame > 0) {
            pen.fill(card, down(-84, 82, CREAM, mix(CREAM, GOLD, 0.55)));
            pen.stroke(box(-58, -76, 116, 150, 8), 1.2, fade(BRASS, 0.5));
            pen.fill(disc(0, 0, 50), fade(frame % 3 == 2 && frame != 5 ? CORAL : TEAL, 0.14));
            pen.at(0, 0, 1, () -> Emblems.ALL.get(frame - 1).accept(pen));
            return;
        }
        pen.fill(card, down(-84, 82, TEAL, DEEP, mix(DEEP, INDIGO, 0.6)));
        Shape inner = box(-58, -76, 116, 150, 8);
        pen.within(inner, () -> {
            for (int scale = 0; scale < 7 * 16; scale++) {
                int row = scale / 7;
                pen.at(
                        -72 + scale % 7 * 24 + row % 2 * 12,
                        -84 + row * 11,
                        1,
                        () -> pen.stroke(path("M-12 0 C-9 14 9 14 12 0"), 1, fade(MINT, 0.16)));
            }
        });
        pen.stroke(inner, 1.5, fade(GOLD, 0.8));
        pen.fill(disc(0, 0, 30), DEEP);
        pen.stroke(disc(0, 0, 30), 1.5, GOLD);
        pen.at(0, 0, 1, 45, () -> pen.fill(star(4, 24, 7), BRASS));
        pen.fill(star(4, 41, 9), down(-40, 40, CREAM, AMBER));
        pen.fill(disc(0, 0, 3.5), DEEP);
    }

    /** An arrow to the right, and a pause sign. 64 by 64. */
    static void knob(Pen pen, int frame) {
        pen.soft(disc(0, 2, 25), 2, fade(NIGHT, 0.6));
        pen.fill(disc(0, 0, 25), fade(INK, 0.9));
        pen.stroke(disc(0, 0, 25), 1.5, fade(GOLD, 0.7));
        pen.stroke(
                path(List.of("M-4 -10 L6 0 L-4 10", "M-6 -9 L-6 9 M6 -9 L6 9").get(frame)), 4.5, CREAM);
    }

    /** 56 by 60. */
    static void dial(Pen pen) {
        pen.fill(box(-26, -28, 52, 56, 9), down(-28, 28, GOLD, BRASS));
        pen.fill(box(-22, -24, 44, 48, 6), down(-24, 24, NIGHT, INDIGO, NIGHT));
    }

    /** A brass frame with a rivet in each corner, 64 pixels a side, which is meant to be sliced. */
    static void plaque(Pen pen) {
        pen.fill(box(-30, -30, 60, 60, 10), Inks.BRASS);
        pen.fill(box(-27, -27, 54, 54, 8), Inks.CREAM);
        for (int corner = 0; corner < 4; corner++) {
            pen.fill(Shapes.disc(corner % 2 == 0 ? -19 : 19, corner < 2 ? -19 : 19, 3), Inks.BRASS);
        }
    }

    /** Water, 48 by 24 pixels, which joins up with itself on every side. */
    static void waves(Pen pen) {
        pen.fill(box(0, 0, 48, 24, 0), Inks.DEEP);
        for (int crest = 0; crest < 5; crest++) {
            pen.stroke(
                    new Arc2D.Double(crest * 24 - 36, crest % 2 * 12 - 3, 24, 11, 200, 140, Arc2D.OPEN),
                    1.6,
                    Inks.TEAL);
        }
    }
}
