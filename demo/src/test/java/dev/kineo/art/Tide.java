package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;
import static java.lang.Math.*;

import dev.kineo.demo.defence.Defence;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import org.joml.Vector2d;

/** The pictures and sounds of Low Tide, which is seen from above. All that turns faces right. */
final class Tide {
    private static final Color GRASS = new Color(0x23586a);
    private static final Color SAND = new Color(0xd9ab86);
    private static final Color STONE = new Color(0x6f6a9c);
    private static final Color ICE = new Color(0xaee4ff);

    private Tide() {}

    static void make(Studio studio) throws IOException, InterruptedException {
        studio.picture("shore.jpg", new Pen(1040, 720, 1.5), Tide::shore);
        studio.picture("creeps.png", new Pen(4 * 64, 4 * 64, 3), pen -> {
            for (int step = 0; step < 4; step++) {
                double swing = sin(step * PI / 2);
                pen.at(32 + 64 * step, 32, 1, () -> crab(pen, swing, CORAL, RED));
                pen.at(32 + 64 * step, 96, 1, () -> shrimp(pen, swing));
                pen.at(32 + 64 * step, 160, 1, () -> turtle(pen, swing));
                pen.at(32 + 64 * step, 224, 1, () -> king(pen, swing));
            }
        });
        studio.picture("towers.png", new Pen(5 * 64, 3 * 64, 2), Tide::towers);
        studio.sprite("burst", 128, 128, pen -> {
            pen.soft(minus(disc(0, 0, 58), disc(0, 0, 51)), 1.6, Color.WHITE);
            pen.fill(disc(0, 0, 56), fade(Color.WHITE, 0.16));
        });
        studio.picture("panel.png", new Pen(240, 720, 1), pen -> {
            pen.fill(box(0, 0, 240, 720, 0), down(0, 720, mix(INK, INDIGO, 0.3), NIGHT));
            pen.fill(box(0, 0, 2, 720, 0), fade(CREAM, 0.2));
            pen.fill(box(14, 352, 212, 1, 0), fade(CREAM, 0.1));
            pen.fill(box(14, 488, 212, 1, 0), fade(CREAM, 0.1));
        });
        studio.sprite("dialog", 540, 300, pen -> Fittings.panel(pen, 540, 300));
        studio.picture("button.png", new Pen(48, 48, 1), pen -> {
            pen.fill(box(1, 1, 46, 46, 10), down(0, 48, mix(PLUM, INDIGO, 0.2), mix(PLUM, INDIGO, 0.75)));
            pen.stroke(box(1.5, 1.5, 45, 45, 9.5), 1, down(0, 48, fade(CREAM, 0.35), fade(CREAM, 0.08)));
        });
        studio.sound("twang", new Tape(0.15).add(0, 0.14, 1, t -> exp(-32 * t) * Score.sine(620 - 1500 * t, t)), 0.4);
        studio.sound("boom", Patrol.explosion(0.6), 0.6);
        studio.sound("pop", new Tape(0.15).add(0, 0.12, 1, t -> exp(-36 * t) * Score.sine(420 + 3600 * t, t)), 0.5);
        studio.sound("chime", Score.chime(0.07, 76, 83), 0.45);
        studio.sound("horn", Score.foghorn(), 0.5);
        studio.sound("fanfare", Score.chime(0.14, 72, 76, 79, 84, 88), 0.55);
    }

    private static void shore(Pen pen) {
        pen.fill(box(0, 0, 1040, 720, 0), down(0, 720, GRASS, mix(GRASS, INDIGO, 0.45)));
        Random random = new Random(5);
        for (int patch = 0; patch < 46; patch++) {
            pen.glow(
                    1040 * random.nextDouble(),
                    720 * random.nextDouble(),
                    70 + 110 * random.nextDouble(),
                    patch % 2 == 0 ? TEAL : INK,
                    0.3);
        }
        for (int tuft = 0; tuft < 520; tuft++) {
            pen.at(
                    1040 * random.nextDouble(),
                    720 * random.nextDouble(),
                    0.6 + 0.6 * random.nextDouble(),
                    () -> pen.stroke(path("M -4 -4 L -2 1 M 0 -6 L 0 1 M 4 -4 L 2 1"), 1.2, fade(MINT, 0.16)));
        }
        for (int flower = 0; flower < 90; flower++) {
            pen.fill(
                    disc(1040 * random.nextDouble(), 720 * random.nextDouble(), 1.7),
                    fade(flower % 3 == 0 ? GOLD : ROSE, 0.75));
        }
        pen.fill(coast(84), fade(NIGHT, 0.25));
        road(pen, random);
        pen.fill(coast(76), SAND);
        pen.fill(coast(46), mix(SAND, TEAL, 0.35));
        pen.fill(coast(38), CREAM);
        pen.fill(coast(34), across(0, 46, DEEP, mix(TEAL, MINT, 0.3)));
        pen.stroke(coast(14), 1.5, fade(CREAM, 0.3));
        pen.at(972, 600, 1, () -> lighthouse(pen));
    }

    private static Shape coast(double x) {
        Path2D coast = new Path2D.Double();
        coast.moveTo(-20, -20);
        for (int y = -20; y <= 740; y += 4) {
            coast.lineTo(x + 7 * sin(y / 47.0) + 4 * sin(y / 19.0 + x / 30), y);
        }
        coast.lineTo(-20, 740);
        return coast;
    }

    private static void road(Pen pen, Random random) {
        double[] points = Defence.ROAD.points();
        Path2D road = new Path2D.Double();
        road.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            road.lineTo(points[i], points[i + 1]);
        }
        pen.stroke(road, 66, fade(NIGHT, 0.25));
        pen.stroke(road, 56, mix(SAND, WOOD, 0.45));
        pen.stroke(road, 50, SAND);
        pen.stroke(road, 26, fade(CREAM, 0.12));
        for (int pebble = 0; pebble < 520; pebble++) {
            Vector2d at = Defence.ROAD.placeAt(random.nextDouble() * Defence.ROAD.length(), new Vector2d());
            pen.fill(
                    oval(
                            at.x + 36 * random.nextDouble() - 18,
                            at.y + 36 * random.nextDouble() - 18,
                            1 + 1.6 * random.nextDouble(),
                            1.2),
                    fade(pebble % 3 == 0 ? CREAM : WOOD, 0.35));
        }
    }

    private static void lighthouse(Pen pen) {
        pen.glow(0, 0, 260, AMBER, 0.5);
        pen.soft(disc(3, 7, 48), 3, fade(NIGHT, 0.6));
        pen.plump(star(9, 46, 42), 6, down(-46, 46, STONE, INDIGO));
        pen.fill(disc(0, 0, 37), down(-37, 37, CREAM, mix(CREAM, PLUM, 0.4)));
        pen.fill(disc(0, -2, 29), down(-31, 27, CORAL, RED));
        pen.fill(disc(0, -4, 21), CREAM);
        pen.fill(disc(0, -5, 15), INK);
        pen.fill(disc(0, -5, 11), GOLD);
        pen.glow(0, -5, 64, GOLD, 0.9);
    }

    private static void crab(Pen pen, double swing, Color light, Color dark) {
        pen.soft(oval(0, 0, 17, 20), 1.6, fade(BARK, 0.45));
        bothSides(pen, side -> {
            for (int leg = 0; leg < 3; leg++) {
                double stride = 3.5 * swing * side * (leg == 1 ? -1 : 1);
                pen.stroke(
                        path("M ? 10 L ? 20 L ? 25", 1 - 4 * leg, 2 - 7 * leg + stride / 2, -2 - 8 * leg + stride),
                        3,
                        mix(dark, BARK, 0.3));
            }
            pen.stroke(path("M 6 10 Q 12 19 17 14"), 3.5, dark);
            pen.at(
                    20,
                    11,
                    1,
                    -25 + 8 * swing,
                    () -> pen.fill(minus(oval(0, 0, 8, 6), path("M 0 0 L 10 -3 L 10 3 Z")), light));
        });
        pen.fill(oval(0, 0, 13, 16), across(-13, 13, dark, light));
        pen.stroke(oval(0, 0, 13, 16), 1.2, mix(dark, BARK, 0.5));
        pen.fill(oval(-2, -5, 5, 6), fade(CREAM, 0.22));
        eyes(pen, 11, 5, 3.2);
    }

    private static void king(Pen pen, double swing) {
        crab(pen, swing, ROSE, PLUM);
        pen.at(-2, 0, 1, () -> pen.plump(star(7, 9, 5.5), 1, GOLD));
        pen.fill(disc(-2, 0, 3), RED);
    }

    private static void shrimp(Pen pen, double swing) {
        pen.soft(oval(-2, 0, 22, 9), 1.6, fade(BARK, 0.4));
        bothSides(pen, side -> pen.stroke(path("M 15 2 Q 28 6 ? 19", 22 + 3 * swing * side), 1.2, ROSE));
        pen.at(-21, 5 * swing, 1, -14 * swing, () -> pen.plump(path("M 3 0 L -7 -7 L -5 0 L -7 7 Z"), 2, ROSE));
        for (int ring = 3; ring >= 0; ring--) {
            Shape part = oval(7 - 8 * ring, 0.4 * ring * ring * swing, ring == 0 ? 12 : 7, 9 - 1.2 * ring);
            pen.fill(part, down(-9, 9, new Color(0xffc0cb), new Color(0xf0729a)));
            pen.stroke(part, 1.1, mix(ROSE, BARK, 0.3));
        }
        eyes(pen, 14, 5, 2.8);
    }

    private static void turtle(Pen pen, double swing) {
        Color skin = new Color(0x8fc98a);
        pen.soft(oval(0, 0, 22, 20), 1.6, fade(BARK, 0.45));
        bothSides(pen, side -> {
            pen.at(9, 17, 1, 110 + 22 * swing * side, () -> pen.fill(oval(2, 0, 9, 4.5), skin));
            pen.at(-15, 13, 1, 140 - 18 * swing * side, () -> pen.fill(oval(2, 0, 6, 3.5), skin));
        });
        pen.fill(oval(21, 0, 8, 6), skin);
        eyes(pen, 24, 3.5, 1.9);
        pen.fill(oval(-2, 0, 19, 16), down(-16, 16, new Color(0x58a873), new Color(0x256050)));
        pen.stroke(oval(-2, 0, 19, 16), 1.6, new Color(0x1a4540));
        pen.stroke(
                path(
                        "M 7 0 L 2 7 L -7 7 L -11 0 L -7 -7 L 2 -7 Z M 7 0 L 16 0 M -11 0 L -20 0 M 2 7 L 6 14 M 2 -7 L 6 -14 M -7 7 L -11 13 M -7 -7 L -11 -13"),
                1.3,
                fade(GOLD, 0.55));
    }

    private static void eyes(Pen pen, double x, double y, double radius) {
        bothSides(pen, side -> {
            pen.fill(disc(x, y, radius), CREAM);
            pen.fill(disc(x + radius / 3, y, radius * 0.55), NIGHT);
        });
    }

    /** Paints something and its mirror image about y = 0, with 1 and then -1. */
    private static void bothSides(Pen pen, IntConsumer painting) {
        int[] side = {-1};
        pen.at(0, 0, 1, 90, () -> pen.twice(() -> pen.at(0, 0, 1, -90, () -> painting.accept(side[0] *= -1))));
    }

    private static void towers(Pen pen) {
        List<Color> colors = List.of(MINT, AMBER, ICE);
        for (int cell = 0; cell < 9; cell++) {
            int level = cell % 3;
            Color color = colors.get(cell / 3);
            pen.at(32 + 64 * level, 32 + 64 * floorDiv(cell, 3), 1, () -> foot(pen, level, color));
        }
        pen.at(224, 32, 1, () -> {
            pen.fill(box(-13, -4.5, 32, 9, 3), down(-4, 4, mix(WOOD, AMBER, 0.35), BARK));
            pen.stroke(path("M 4 -18 L -7 0 L 4 18"), 1.1, CREAM);
            pen.stroke(path("M 4 -18 Q 22 0 4 18"), 4, MINT);
            harpoon(pen, 8);
        });
        pen.at(288, 32, 0.9, () -> harpoon(pen, -6));
        pen.at(224, 96, 1, () -> {
            pen.fill(disc(-2, 0, 13), down(-13, 13, AMBER, mix(BRASS, BARK, 0.5)));
            pen.fill(box(-6, -8, 28, 16, 4), down(-8, 8, GOLD, BRASS, mix(BRASS, BARK, 0.6)));
            pen.fill(box(16, -10, 8, 20, 3), down(-10, 10, CREAM, AMBER, BRASS));
        });
        pen.at(288, 96, 1, () -> {
            pen.glow(-3, 0, 20, CORAL, 0.9);
            pen.fill(disc(0, 0, 6), NIGHT);
            pen.fill(disc(1.5, -2, 2), fade(GOLD, 0.8));
        });
        pen.at(224, 160, 1, () -> {
            pen.glow(0, 0, 30, ICE, 0.7);
            for (int arm = 0; arm < 6; arm++) {
                pen.at(
                        0,
                        0,
                        1,
                        60 * arm,
                        () -> pen.stroke(path("M 0 0 L 16 0 M 13 -4.5 L 9 0 L 13 4.5"), 2.4, Color.WHITE));
            }
            pen.plump(star(6, 5, 4), 2, ICE);
        });
    }

    private static void foot(Pen pen, int level, Color color) {
        pen.soft(disc(0, 3, 24), 1.4, fade(NIGHT, 0.65));
        if (level > 0) {
            pen.plump(star(4 * level + 2, 28, 21), 2, level == 1 ? mix(STONE, CREAM, 0.6) : down(-28, 28, GOLD, AMBER));
        }
        pen.fill(disc(0, 0, 23), down(-23, 23, mix(STONE, CREAM, 0.2), mix(STONE, INK, 0.45)));
        pen.fill(disc(0, 0, 18), down(-18, 18, INK, INDIGO));
        pen.stroke(disc(0, 0, 18), 1.6, fade(color, 0.85));
    }

    private static void harpoon(Pen pen, double x) {
        pen.stroke(line(x - 14, 0, x + 12, 0), 2.4, BARK);
        pen.fill(path("M ? 0 L ? -5 L ? 0 L ? 5 Z", x + 20, x + 8, x + 11, x + 8), CREAM);
        pen.stroke(path("M ? 0 L ? -5 L ? 0 L ? 5 Z", x + 20, x + 8, x + 11, x + 8), 0.9, BARK);
    }
}
