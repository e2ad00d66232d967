package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;
import static java.lang.Math.*;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lamplighter's tiles and hills. The tiles are painted at twice the size of a cell, and the tileset has them drawn at the cell's. */
final class Terrain {
    static final int SIDE = 48;
    static final int RIDGE_WIDTH = 1440;
    static final int RIDGE_HEIGHT = 640;

    /** The ids of tiles. To turf and rock add 2 for an open left side, and 1 for an open right side. */
    static final int TURF = 0;

    static final int ROCK = 4;
    static final int STONY = 8;
    /** Rising to the right: a steep one, and the two halves of a gentle one. */
    static final int SLOPES = 12;

    static final int UNDER_SLOPES = 15;
    static final int PLANK = 18;
    static final int PLANK_END = 19;
    static final int POST = 20;
    static final int PLANTS = 21;
    static final int WAVES = 26;

    private static final int WAVE_FRAMES = 6;
    private static final int TILES = WAVES + WAVE_FRAMES;
    private static final int COLUMNS = 8;
    /** How far down each slope's surface is at its left and its right. */
    private static final int[][] HEIGHTS = {{48, 0}, {48, 24}, {24, 0}};

    private static final Color STONE = mix(BARK, INDIGO, 0.45);
    private static final Color GRASS = mix(TEAL, MINT, 0.18);

    private Terrain() {}

    static void make(Studio studio) {
        studio.picture("coast.png", new Pen(COLUMNS * SIDE, TILES / COLUMNS * SIDE, 2), pen -> {
            for (int tile = 0; tile < TILES; tile++) {
                int id = tile;
                pen.at(
                        id % COLUMNS * SIDE,
                        id / COLUMNS * SIDE,
                        1,
                        () -> pen.within(box(0, 0, SIDE, SIDE, 0), () -> tile(pen, id)));
            }
        });
        studio.picture(
                "far.png",
                new Pen(RIDGE_WIDTH, RIDGE_HEIGHT, 1),
                pen -> ridge(pen, 4, 210, 0, mix(PLUM, ROSE, 0.55), mix(ROSE, CORAL, 0.5)));
        studio.picture(
                "middle.png",
                new Pen(RIDGE_WIDTH, RIDGE_HEIGHT, 1),
                pen -> ridge(pen, 9, 150, 0.6, mix(PLUM, ROSE, 0.18), mix(PLUM, ROSE, 0.62)));
        studio.picture(
                "near.png",
                new Pen(RIDGE_WIDTH, RIDGE_HEIGHT, 1),
                pen -> ridge(pen, 2, 110, 1, mix(INDIGO, PLUM, 0.6), mix(PLUM, ROSE, 0.25)));
    }

    static String tileset() {
        StringBuilder tiles = new StringBuilder();
        for (int id = 0; id < POST; id++) {
            int[] heights = id >= SLOPES && id < UNDER_SLOPES ? HEIGHTS[id - SLOPES] : null;
            tiles.append(" <tile id=\"%s\">%s</tile>\n"
                    .formatted(
                            id,
                            heights == null
                                    ? "<properties><property name=\"%s\" type=\"bool\" value=\"true\"/></properties>"
                                            .formatted(id >= PLANK ? "oneWay" : "solid")
                                    : "<objectgroup><object id=\"1\" x=\"0\" y=\"0\"><polygon points=\"0,%s 96,%s 96,96%s\"/></object></objectgroup>"
                                            .formatted(
                                                    2 * heights[0],
                                                    2 * heights[1],
                                                    heights[0] == SIDE ? "" : " 0,96")));
        }
        String frames = IntStream.range(WAVES, TILES)
                .mapToObj("<frame tileid=\"%s\" duration=\"140\"/>"::formatted)
                .collect(Collectors.joining());
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="coast" tilewidth="96" tileheight="96" tilecount="%s" columns="%s" tilerendersize="grid">
                 <image source="res/coast.png" width="%s" height="%s"/>
                %s <tile id="%s"><animation>%s</animation></tile>
                </tileset>
                """.formatted(TILES, COLUMNS, 96 * COLUMNS, 96 * TILES / COLUMNS, tiles, WAVES, frames);
    }

    private static void tile(Pen pen, int id) {
        if (id < SLOPES) {
            int top = id < ROCK ? 0 : -2 * SIDE;
            ground(pen, top, top, id < STONY ? id % 4 : 0, id);
        } else if (id < PLANK) {
            int lift = id < UNDER_SLOPES ? 0 : SIDE;
            ground(pen, HEIGHTS[(id - SLOPES) % 3][0] - lift, HEIGHTS[(id - SLOPES) % 3][1] - lift, 0, id);
        } else if (id < POST) {
            plank(pen, id == PLANK_END);
        } else if (id == POST) {
            pen.fill(box(20, -1, 8, 50, 0), across(20, 28, mix(WOOD, BARK, 0.5), BARK));
        } else if (id < WAVES) {
            pen.at(24, 48, 1, () -> plant(pen, id - PLANTS));
        } else {
            waves(pen, 2 * PI * (id - WAVES) / WAVE_FRAMES);
        }
    }

    /** Rock under a surface, with a band of turf that hangs over it in scallops. */
    private static void ground(Pen pen, double left, double right, int open, int seed) {
        double slope = (right - left) / SIDE;
        double from = open >= 2 ? 2 : -12;
        double to = open % 2 == 1 ? SIDE - 2 : SIDE + 12;
        Shape rock =
                path("M?,? L?,? L?,200 L?,200 Z", from, left + slope * from + 3, to, left + slope * to + 3, to, from);
        pen.fill(rock, STONE);
        Random random = new Random(seed * 31L + 5);
        for (int stone = 0; stone < (seed == STONY ? 0 : 1 + seed % 2); stone++) {
            double x = 14 + 20 * random.nextDouble();
            double y = 12 + 22 * stone + 5 * random.nextDouble();
            double radius = 4 + 5 * random.nextDouble();
            if (y > left + slope * x + 26) {
                pen.fill(oval(x, y + 1.5, radius, radius * 0.62), mix(STONE, NIGHT, 0.3));
                pen.fill(oval(x, y, radius, radius * 0.62), mix(STONE, ROSE, 0.16));
            }
        }
        pen.fill(both(rock, box(0, -9, open >= 2 ? 12 : 0, 99, 0)), across(2, 12, fade(CORAL, 0.3), fade(CORAL, 0)));
        pen.fill(
                both(rock, box(SIDE - 14, -9, open % 2 == 1 ? 14 : 0, 99, 0)),
                across(SIDE - 14, SIDE - 2, fade(NIGHT, 0), fade(NIGHT, 0.45)));
        double start = open >= 2 ? 0 : -12;
        double end = open % 2 == 1 ? SIDE : SIDE + 12;
        pen.fill(both(rock, turf(start, end, left, slope, 17, open)), mix(STONE, NIGHT, 0.4));
        Shape turf = turf(start, end, left, slope, 12, open);
        pen.fill(turf, mix(GRASS, DEEP, 0.3));
        pen.fill(
                both(turf, path("M-12,? L60,? L60,-99 L-12,-99 Z", left - 12 * slope + 8, left + 60 * slope + 8)),
                GRASS);
        pen.fill(
                both(turf, path("M-12,? L60,? L60,-99 L-12,-99 Z", left - 12 * slope + 3, left + 60 * slope + 3)),
                MINT);
    }

    private static Shape turf(double from, double to, double left, double slope, double depth, int open) {
        Path2D band = new Path2D.Double();
        band.moveTo(from, left + slope * from + (open >= 2 ? 6 : 0));
        band.quadTo(from, left + slope * from, from + 6, left + slope * (from + 6));
        band.lineTo(to - 6, left + slope * (to - 6));
        band.quadTo(to, left + slope * to, to, left + slope * to + (open % 2 == 1 ? 6 : 0));
        band.lineTo(to, left + slope * to + depth);
        for (double x = to; x > from; x -= 12) {
            band.quadTo(x - 6, left + slope * (x - 6) + depth + 8, x - 12, left + slope * (x - 12) + depth);
        }
        band.closePath();
        return band;
    }

    private static void plank(Pen pen, boolean end) {
        pen.fill(box(end ? 3 : -9, 8, 70, 9, 3), BARK);
        for (int board = 0; board < 2; board++) {
            pen.fill(box(24 * board + 0.5, 0, 23, 12, 3), down(0, 12, mix(AMBER, BRASS, 0.4), BRASS, WOOD));
            pen.fill(disc(24 * board + 12, 6.5, 1.2), BARK);
        }
    }

    private static void plant(Pen pen, int sort) {
        Color leaf = mix(TEAL, DEEP, 0.45);
        if (sort == 0) {
            pen.fill(disc(-11, -6, 11), mix(leaf, INDIGO, 0.3));
            pen.fill(disc(11, -5, 11), mix(leaf, INDIGO, 0.3));
            pen.fill(disc(0, -11, 15), down(-26, 0, mix(leaf, MINT, 0.15), leaf));
            Stream.of(-7, 1, 8).forEach(x -> pen.fill(disc(x, -14 + abs(x) * 0.6 - x * 0.3, 1.8), CORAL));
        } else if (sort == 1) {
            pen.fill(path("M-15,1 Q-14,-14 -3,-15 Q10,-16 13,1 Z"), across(-15, 13, mix(PLUM, CREAM, 0.3), PLUM));
        } else {
            for (int blade = -2; blade <= 2; blade++) {
                double x = 5 * blade + 4 * (sort - 3);
                double height = 15 - 2.5 * abs(blade) + 4 * (sort - 2);
                pen.fill(
                        path(
                                "M?,1 Q?,? ?,? Q?,? ?,1 Z",
                                x - 2,
                                x - 1,
                                -height / 2,
                                x + 1.6 * blade,
                                -height,
                                x + 2,
                                -height / 2,
                                x + 2),
                        mix(leaf, GRASS, 0.5));
                if (sort > 2 && blade % 2 == 0) {
                    pen.fill(disc(x + 1.6 * blade, -height, 3), sort == 3 ? CREAM : CORAL);
                    pen.fill(disc(x + 1.6 * blade, -height, 1.2), AMBER);
                }
            }
        }
    }

    private static void waves(Pen pen, double phase) {
        for (int crest = 0; crest < 2; crest++) {
            Path2D water = new Path2D.Double();
            water.moveTo(-4, 60);
            for (int x = -4; x <= SIDE + 4; x++) {
                water.lineTo(x, 7 + 7 * crest + 2.5 * sin(2 * PI * x / SIDE + (crest == 0 ? phase : 2 - phase)));
            }
            water.lineTo(SIDE + 4, 60);
            pen.fill(water, crest == 0 ? fade(TEAL, 0.6) : down(12, 48, mix(TEAL, DEEP, 0.4), mix(DEEP, INK, 0.5)));
            pen.stroke(water, 1.5, fade(crest == 0 ? CREAM : MINT, 0.55));
        }
    }

    /** Whole numbers of waves fit the width, so that its two ends match. */
    private static void ridge(Pen pen, int seed, double height, double trees, Color top, Color bottom) {
        Random random = new Random(seed);
        double[] phases = random.doubles(4).toArray();
        int[] waves = {2, 3, 7, 13};
        DoubleUnaryOperator level = x -> 50
                + height / 2
                + IntStream.range(0, waves.length)
                        .mapToDouble(i -> height
                                * 0.62
                                / pow(waves[i], 1.15)
                                * sin(2 * PI * (waves[i] * x / RIDGE_WIDTH + phases[i])))
                        .sum();
        Path2D outline = new Path2D.Double();
        outline.moveTo(-2, RIDGE_HEIGHT);
        IntStream.rangeClosed(-2, RIDGE_WIDTH + 2).forEach(x -> outline.lineTo(x, level.applyAsDouble(x)));
        outline.lineTo(RIDGE_WIDTH + 2, RIDGE_HEIGHT);
        Paint paint = down(70, 130 + 1.3 * height, top, bottom);
        for (int tree = 0; tree < 40 * trees; tree++) {
            int grove = tree / 5;
            double x = 60 + (RIDGE_WIDTH - 180) * (grove + 0.45 * random.nextDouble()) / (8 * trees);
            double size = trees * (26 + 24 * random.nextDouble());
            double y = level.applyAsDouble(x) + 8;
            for (int tier = 0; tier < 3; tier++) {
                double half = size * (0.3 - 0.07 * tier);
                pen.fill(
                        path(
                                "M?,? L?,? L?,? Z",
                                x - half,
                                y - size * 0.3 * tier,
                                x,
                                y - size * (0.6 + 0.26 * tier),
                                x + half,
                                y - size * 0.3 * tier),
                        paint);
            }
        }
        pen.fill(outline, paint);
    }
}
