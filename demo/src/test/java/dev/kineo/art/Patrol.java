package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;
import static java.lang.Math.*;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** The pictures and sounds of Night Patrol. */
final class Patrol {
    private static final int RIDGE_WIDTH = 1340;
    private static final double SIXTEENTH = 0.11;

    /** Each bar's chord, from the bass up. */
    private static final int[][] CHORDS = {
        {33, 69, 72, 76}, {33, 69, 72, 76}, {29, 69, 72, 77}, {31, 67, 71, 74},
        {33, 69, 72, 76}, {36, 67, 72, 76}, {38, 69, 74, 77}, {28, 68, 71, 76}
    };

    private Patrol() {}

    static void make(Studio studio) throws IOException, InterruptedException {
        studio.backdrop("sky", Patrol::sky);
        ridges(studio);
        studio.atlas("fleet", fleet());
        studio.sound("music", music(), 0.6);
        studio.sound("pew", new Tape(0.12).add(0, 0.11, 1, sweep(1500, 22, 26)), 0.4);
        studio.sound("zap", new Tape(0.25).add(0, 0.24, 1, sweep(620, 7, 12)), 0.45);
        studio.sound("pop", explosion(0.5), 0.55);
        studio.sound("boom", explosion(1.6), 0.8);
        studio.sound("gem", Score.chime(0.04, 88, 93), 0.35);
        studio.sound("fanfare", Score.chime(0.11, 69, 73, 76, 81, 85), 0.5);
    }

    static AtlasPacker fleet() {
        AtlasPacker atlas = new AtlasPacker();
        atlas.sprite("ship", 104, 64, Fleet::ship);
        atlas.sprite("dart", 64, 52, Fleet::dart);
        atlas.sprite("mine", 68, 68, Fleet::mine);
        atlas.sprite("gunship", 124, 96, Fleet::gunship);
        atlas.sprite("mothership", 270, 250, Fleet::mothership);
        atlas.clip("orb", 6, 40, 40, Fleet::orb);
        atlas.clip("gem", 10, 40, 40, Fleet::gem);
        atlas.sprite("bolt", 64, 18, Fleet::bolt);
        atlas.sprite(
                "streak",
                120,
                3,
                pen -> pen.fill(oval(0, 0, 60, 0.8), across(-60, 60, Color.WHITE, fade(Color.WHITE, 0))));
        atlas.sprite("ring", 200, 200, Fleet::ring);
        atlas.sprite("fire", 130, 130, Fleet::fire);
        atlas.sprite("glow", 128, 128, pen -> pen.glow(0, 0, 64, Color.WHITE, 1));
        return atlas;
    }

    private static void sky(Pen pen) {
        pen.fill(box(0, 0, 1280, 720, 0), down(0, 660, NIGHT, NIGHT, INK, INDIGO, PLUM, ROSE));
        pen.glow(260, 170, 520, TEAL, 0.3);
        pen.glow(620, 300, 460, PLUM, 0.45);
        pen.glow(380, 640, 520, CORAL, 0.6);
        Random random = new Random(7);
        for (int star = 0; star < 420; star++) {
            double y = 560 * random.nextDouble();
            Shape dot = disc(1280 * random.nextDouble(), y, 0.4 + pow(random.nextDouble(), 5) * 1.2);
            pen.fill(dot, fade(CREAM, 0.8 * (1 - y / 600)));
        }
        pen.at(930, 250, 1, -18, () -> {
            Shape rings = minus(oval(0, 0, 270, 54), oval(0, 0, 190, 34));
            Shape planet = disc(0, 0, 128);
            pen.glow(0, 0, 300, TEAL, 0.4);
            pen.fill(rings, fade(MINT, 0.13));
            pen.fill(planet, across(-128, 128, mix(DEEP, TEAL, 0.5), DEEP, INDIGO, INK));
            for (int band = -100; band < 120; band += 37) {
                pen.fill(both(planet, box(-130, band, 260, 6 + abs(band) % 13, 0)), fade(NIGHT, 0.16));
            }
            pen.fill(both(both(rings, planet), box(-300, 0, 600, 100, 0)), fade(MINT, 0.16));
        });
    }

    /** Whole numbers of waves fit the width, so that its two ends match. */
    static void ridges(Studio studio) {
        studio.sprite("far", RIDGE_WIDTH, 240, pen -> ridge(pen, 3, mix(PLUM, ROSE, 0.15), mix(PLUM, ROSE, 0.5)));
        studio.sprite("middle", RIDGE_WIDTH, 240, pen -> ridge(pen, 8, INDIGO, PLUM));
        studio.sprite("near", RIDGE_WIDTH, 240, pen -> ridge(pen, 5, INK, NIGHT));
    }

    private static void ridge(Pen pen, int seed, Color top, Color bottom) {
        double[] phases = new Random(seed).doubles(5).toArray();
        int[] waves = {2, 5, 11, 23, 47};
        Path2D outline = new Path2D.Double();
        outline.moveTo(-RIDGE_WIDTH / 2.0, 120);
        for (int x = 0; x <= RIDGE_WIDTH; x += 2) {
            double y = -108;
            for (int i = 0; i < waves.length; i++) {
                y += 130 / pow(waves[i], 0.95) * abs(sin(PI * (waves[i] * x / (double) RIDGE_WIDTH + phases[i])));
            }
            outline.lineTo(x - RIDGE_WIDTH / 2.0, y);
        }
        outline.lineTo(RIDGE_WIDTH / 2.0, 120);
        pen.fill(outline, down(-80, 90, top, bottom));
    }

    private static Tape music() {
        Tape tape = new Tape(CHORDS.length * 16 * SIXTEENTH);
        DoubleUnaryOperator hiss = Score.noise(0.9);
        for (int step = 0; step < CHORDS.length * 16; step++) {
            int[] chord = CHORDS[step / 16];
            double at = step * SIXTEENTH;
            tape.add(at, 0.3, 0.13, pluck(chord[1 + step % 16 % 3] + (step % 8 == 6 ? 12 : 0), 11));
            if (step % 2 == 0) {
                tape.add(at, 0.2, 0.4, pluck(chord[0] + (step % 4 == 2 ? 24 : 12), 7));
            }
            if (step % 4 == 0) {
                tape.add(at, 0.2, 0.7, sweep(170, 18, 14));
            }
            double decay = step % 8 == 4 ? 22 : 90;
            tape.add(at, 0.15, step % 8 == 4 ? 0.2 : 0.05, t -> hiss.applyAsDouble(t) * exp(-decay * t));
        }
        return tape.echo();
    }

    static Tape explosion(double seconds) {
        DoubleUnaryOperator rumble = Score.noise(0.06 / seconds);
        return new Tape(seconds)
                .add(0, seconds, 3, t -> rumble.applyAsDouble(t) * exp(-6 * t / seconds))
                .add(0, seconds, 1, sweep(150, 4 / seconds, 6 / seconds));
    }

    private static DoubleUnaryOperator pluck(int note, double decay) {
        double hertz = Score.hertz(note);
        return t -> exp(-decay * t) * sin(2 * PI * hertz * t + 2 * exp(-decay * t) * Score.sine(hertz, t));
    }

    /** A tone whose pitch and loudness both die away, each at its own rate. */
    private static DoubleUnaryOperator sweep(double hertz, double fall, double decay) {
        return t -> exp(-decay * t) * Score.sine(hertz, (1 - exp(-fall * t)) / fall);
    }
}
