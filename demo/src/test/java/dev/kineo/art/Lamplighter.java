package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;
import static java.lang.Math.*;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;

/** The pictures, sounds and maps of the platformer. */
final class Lamplighter {
    private static final int STRIDES = 8;

    private Lamplighter() {}

    static void make(Studio studio) throws IOException, InterruptedException {
        Terrain.make(studio);
        Trails.write(Path.of("demo", "games", "platformer"));
        studio.picture("sunset.jpg", new Pen(1280, 720, 1), pen -> sky(pen, 0, 330, GOLD, PLUM, ROSE, CORAL, AMBER));
        studio.picture(
                "twilight.jpg",
                new Pen(1280, 720, 1),
                pen -> sky(pen, 120, 400, AMBER, INK, INDIGO, PLUM, ROSE, CORAL));
        studio.picture("night.jpg", new Pen(1280, 720, 1), pen -> sky(pen, 420, 150, CREAM, NIGHT, INK, INDIGO, DEEP));
        studio.sheet("hero", 4 + STRIDES, 72, 72, Lamplighter::hero);
        studio.sheet("crab", 4, 64, 44, Lamplighter::crab);
        studio.sheet("gull", 8, 64, 64, Figures::gull);
        studio.sheet("coin", 8, 36, 36, Lamplighter::coin);
        studio.sheet("lantern", 2, 48, 108, Lamplighter::lantern);
        studio.sheet("beacon", 2, 120, 240, Lamplighter::beacon);
        studio.sprite("urchin", 52, 40, Lamplighter::urchin);
        studio.sprite("raft", 148, 40, Lamplighter::raft);
        studio.sprite("glow", 64, 64, pen -> pen.glow(0, 0, 32, Color.WHITE, 1));
        studio.sprite("puff", 16, 16, pen -> pen.fill(disc(0, 0, 7), Color.WHITE));
        studio.sprite("spark", 32, 32, Props::spark);
        studio.sound("music", music(), 0.45);
        studio.sound("jump", new Tape(0.18).add(0, 0.17, 1, t -> exp(-14 * t) * Score.sine(330, t + 4 * t * t)), 0.3);
        studio.sound("stomp", new Tape(0.2).add(0, 0.19, 1, t -> exp(-16 * t) * Score.sine(260, t - 1.6 * t * t)), 0.5);
        studio.sound(
                "ouch",
                new Tape(0.5)
                        .add(
                                0,
                                0.48,
                                1,
                                t -> exp(-5 * t) * Score.sine(520, t - 0.7 * t * t + 0.0006 * Score.sine(22, t))),
                0.4);
        studio.sound("coin", Score.chime(0.05, 86, 91), 0.3);
        studio.sound("strike", Score.strike(), 0.5);
        studio.sound("fanfare", Score.chime(0.11, 67, 71, 74, 79, 83), 0.5);
    }

    private static void sky(Pen pen, int stars, double sunY, Color sun, Color... bands) {
        pen.fill(box(0, 0, 1280, 720, 0), down(-40, 480, bands));
        Random random = new Random(11);
        for (int star = 0; star < stars; star++) {
            double y = 480 * random.nextDouble();
            pen.fill(
                    disc(1280 * random.nextDouble(), y, 0.5 + 1.2 * pow(random.nextDouble(), 5)),
                    fade(CREAM, 0.85 * (1 - y / 500)));
        }
        pen.glow(930, sunY, 420, sun, 0.55);
        pen.fill(disc(930, sunY, 58), mix(sun, CREAM, 0.5));
        for (int cloud = 0; cloud < 7; cloud++) {
            double x = 190 * cloud + 90 * random.nextDouble();
            double y = 70 + 200 * random.nextDouble();
            double width = 130 + 130 * random.nextDouble();
            Color color = fade(mix(bands[bands.length - 1], CREAM, 0.4), 0.2);
            pen.soft(box(x - width / 2, y, width, 16, 8), 2, color);
            pen.soft(box(x - width / 5, y - 12, width / 2, 14, 7), 2, color);
        }
    }

    /** Two frames of standing, one of rising, one of falling, and then the run. */
    private static void hero(Pen pen, int frame) {
        double stride = frame < 4 ? 0 : 2 * PI * (frame - 4) / STRIDES;
        double swing = frame == 2 ? 0.9 : frame == 3 ? -0.5 : sin(stride);
        double bob = frame == 1 ? 1 : frame < 4 ? 0 : -2.2 * abs(sin(stride));
        double wind = frame < 2 ? 0 : 1;
        pen.at(0, 35, 1, () -> {
            for (int side = -1; side <= 1; side += 2) {
                double x = side * (frame < 2 ? 5 : 10 * swing);
                double lift = frame < 2 ? 0 : frame < 4 ? 3 + side : 5 * max(0, side * cos(stride));
                pen.stroke(line(side * 3, -14, x, -5 - lift), 5, INK);
                pen.fill(box(x - 4, -6 - lift, 11, 6, 3), side < 0 ? mix(RED, BARK, 0.4) : RED);
            }
            pen.at(0, bob, 1, frame < 4 ? 0 : 6, () -> {
                double flutter = frame == 2 ? 9 : frame == 3 ? -9 : 2.5 * sin(2 * stride);
                pen.stroke(
                        path("M-6,-30 Q?,? ?,?", -13, -29 - flutter / 2, -13 - 10 * wind, -20 - 9 * wind + flutter),
                        5,
                        RED);
                pen.plump(path("M-8,-31 L8,-31 L12,-13 Q0,-10 -12,-13 Z"), 3, across(-12, 12, BRASS, AMBER, GOLD));
                pen.fill(disc(0, -41, 14), across(-14, 14, BRASS, AMBER, GOLD));
                pen.fill(path("M-10,-50 Q-17,-52 -20,-45 Q-15,-46 -12,-38 Z"), BRASS);
                pen.fill(oval(4, -40, 9.5, 9), CREAM);
                pen.fill(path("M-5,-42 Q-2,-51 7,-49 Q11,-48 13,-44 Q4,-47 -5,-42 Z"), BARK);
                pen.fill(oval(3, -40, 1.5, 2.3), INK);
                pen.fill(oval(10, -40, 1.4, 2.2), INK);
                pen.fill(disc(0, -36, 2), fade(CORAL, 0.6));
                pen.stroke(line(-7, -29, 8, -29), 5, RED);
                double handY = frame == 3 ? -32 : -23 + 2 * swing;
                pen.stroke(line(2, -25, 15, handY), 5, mix(AMBER, BRASS, 0.4));
                pen.stroke(line(18, handY - 1, 18, handY + 4), 1.5, INK);
                pen.fill(box(13.5, handY + 2, 9, 12, 2.5), INK);
                pen.fill(box(15, handY + 4, 6, 8, 2), CREAM);
            });
        });
    }

    private static void crab(Pen pen, int frame) {
        double step = sin(frame * PI / 2);
        pen.at(0, 21, 1, () -> {
            pen.twice(() -> {
                for (int leg = 0; leg < 3; leg++) {
                    double lift = 1.5 + (leg % 2 == 0 ? step : -step) * 1.5;
                    pen.stroke(
                            path("M?,-10 Q?,? ?,?", 6 + 3 * leg, 12 + 5 * leg, -11 - lift, 12 + 5.5 * leg, -lift - 0.5),
                            3,
                            mix(RED, BARK, 0.35));
                }
                pen.stroke(path("M14,-16 Q23,-17 23,?", -24 + step), 3.5, RED);
                pen.fill(
                        minus(disc(23, -28 + step, 7), path("M23,? L20,-44 L?,-42 Z", -27 + step, 31 + 2 * step)),
                        CORAL);
                pen.stroke(line(6, -22, 7, -29), 2.5, RED);
            });
            pen.fill(oval(0, -15, 19, 11), down(-26, -4, CORAL, RED, mix(RED, BARK, 0.3)));
            pen.twice(() -> {
                pen.fill(disc(7, -31, 4.2), CREAM);
                pen.fill(disc(6.3, -30.5, 2), INK);
            });
            pen.stroke(path("M-4,-13 Q0,-16 4,-13"), 1.5, BARK);
        });
    }

    private static void coin(Pen pen, int frame) {
        double turn = max(0.14, abs(cos(frame * PI / 8)));
        pen.glow(0, 0, 18, AMBER, 0.7);
        pen.fill(oval(0, 0, 12 * turn + 1.5, 13), BRASS);
        pen.fill(oval(0, 0, 11 * turn, 11.5), down(-11, 11, CREAM, GOLD, AMBER));
        pen.fill(path("M0,-7 Q?,1 0,6.5 Q?,1 0,-7 Z", 8 * turn, -8 * turn), BRASS);
    }

    private static void lantern(Pen pen, int lit) {
        pen.fill(box(-2.5, -20, 5, 72, 1), INK);
        pen.fill(box(-8, 45, 16, 9, 3), INK);
        Shape glass = path("M-11,-40 L11,-40 L7,-18 L-7,-18 Z");
        pen.fill(glass, lit == 1 ? down(-40, -18, CREAM, AMBER) : fade(MINT, 0.3));
        pen.stroke(glass, 2.5, INK);
        pen.plump(path("M-14,-41 L0,-50 L14,-41 Z"), 2, INK);
    }

    private static void beacon(Pen pen, int lit) {
        Shape tower = path("M-23,-52 L23,-52 L38,120 L-38,120 Z");
        pen.fill(tower, CREAM);
        Stream.of(-24, 42).forEach(y -> pen.fill(both(tower, box(-60, y, 120, 32, 0)), RED));
        pen.fill(tower, across(-38, 38, fade(PLUM, 0.5), fade(PLUM, 0.05), fade(PLUM, 0.2)));
        pen.fill(arch(-14, 78, 28, 42), BARK);
        pen.fill(arch(-5, 14, 10, 18), lit == 1 ? GOLD : INDIGO);
        pen.fill(box(-17, -90, 34, 36, 2), lit == 1 ? down(-90, -54, CREAM, GOLD) : mix(DEEP, TEAL, 0.3));
        Stream.of(-17, -6, 6, 17).forEach(x -> pen.stroke(line(x, -90, x, -56), 2, INK));
        pen.fill(box(-31, -58, 62, 8, 3), INK);
        pen.plump(path("M-22,-90 L0,-110 L22,-90 Z"), 4, RED);
        pen.fill(disc(0, -114, 3.5), INK);
    }

    private static void urchin(Pen pen) {
        pen.at(0, 11, 1, () -> {
            pen.plump(star(15, 24, 12), 1.5, CREAM);
            pen.fill(star(15, 23, 12), mix(ROSE, PLUM, 0.3));
            pen.fill(disc(0, 0, 13), INK);
            pen.twice(() -> pen.fill(path("M2,-2 L9,-6 Q10,1 5,1 Z"), GOLD));
        });
    }

    private static void raft(Pen pen) {
        Stream.of(-42, 42).forEach(x -> pen.fill(box(x - 20, -4, 40, 21, 10), down(-4, 17, TEAL, DEEP)));
        for (int board = 0; board < 6; board++) {
            pen.fill(box(24 * board - 71.5, -19, 23, 18, 4), down(-19, -1, GOLD, BRASS, WOOD));
        }
        Stream.of(-42, 42).forEach(x -> pen.stroke(line(x, -17, x, 15), 3, CREAM));
    }

    private static Tape music() {
        return new Tune(64, 126)
                .part(Instrument.FLUTE, 0.2, 0.5, """
                        B4 - D5 - G5 - - D5 | E5 - G5 - B5 - - . | C6 - B5 A5 G5 - E5 - | A5 - - - F#5 - D5 . |
                        B4 - D5 - G5 - A5 B5 | G5 - E5 - B4 - - . | C5 E5 G5 - F#5 - A5 - | G5 - - - - - . . |
                        E5 - E5 G5 C6 - B5 A5 | B5 - G5 - D5 - - . | C5 - E5 G5 A5 - G5 E5 | F#5 - A5 - D5 - - . |
                        E5 - G5 - C6 - D6 C6 | B5 - A5 G5 E5 - - . | A5 - C6 - B5 A5 F#5 - | G5 - - - - - . .""")
                .part(Instrument.HARP, 0.17, 0.5, """
                        G2 D4 B3 D4 D3 D4 B3 D4 | E2 E4 B3 E4 B2 E4 G3 E4 | C3 E4 C4 E4 G2 E4 C4 E4 | D3 D4 A3 D4 A2 F#4 A3 D4 |
                        G2 D4 B3 D4 D3 D4 B3 D4 | E2 E4 B3 E4 B2 E4 G3 E4 | C3 E4 C4 E4 D3 F#4 A3 D4 | G2 D4 B3 D4 D3 G4 B3 D4 |
                        C3 E4 C4 E4 G2 E4 C4 E4 | G2 D4 B3 D4 D3 D4 B3 D4 | A2 E4 C4 E4 E3 E4 A3 E4 | D3 D4 A3 D4 A2 F#4 A3 D4 |
                        C3 E4 C4 E4 G2 E4 C4 E4 | E2 E4 B3 E4 B2 E4 G3 E4 | A2 E4 C4 E4 D3 F#4 A3 D4 | G2 D4 B3 D4 D3 G4 B3 D4""")
                .tape()
                .echo();
    }
}
