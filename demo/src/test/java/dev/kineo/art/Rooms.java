package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** The rooms of the lighthouse, in scenes of 1280 by 720 whose floor begins at y = 540. */
final class Rooms {
    private static final List<Color> BINDINGS = List.of(RED, TEAL, AMBER, ROSE, DEEP, CORAL, CREAM, PLUM);

    private Rooms() {}

    static void kitchen(Pen pen) {
        walls(pen, mix(DEEP, INK, 0.25));
        pen.glow(220, 440, 520, CORAL, 0.5);
        pen.glow(600, 240, 480, AMBER, 0.42);
        porthole(pen, 420, 210);
        pen.fill(oval(600, 582, 260, 30), mix(ROSE, BARK, 0.45));
        pen.stroke(oval(600, 582, 236, 24), 3, fade(GOLD, 0.45));
        stove(pen);
        table(pen, 450, 420, 320);
        pen.at(700, 420, 1, () -> {
            pen.stroke(path("M22 -42 C56 -52 50 -10 24 -14 M-26 -16 Q-40 -22 -46 -44"), 7, mix(CREAM, MINT, 0.6));
            pen.fill(path("M-20 0 C-46 -24 -26 -56 0 -56 C26 -56 46 -24 20 0 Z"), across(-34, 34, CREAM, MINT, TEAL));
            pen.fill(disc(0, -59, 6), CORAL);
            pen.stroke(path("M-30 -28 Q0 -20 30 -28"), 4, CORAL);
        });
        board(pen, box(660, 250, 170, 10, 3), down(250, 260, WOOD, BARK));
        for (int jar = 0; jar < 4; jar++) {
            int height = 36 + jar * 23 % 30;
            pen.fill(
                    box(672 + jar * 38, 250 - height, 30, height, 7),
                    across(672 + jar * 38, 712 + jar * 38, BINDINGS.get(jar), BARK));
            pen.fill(box(676 + jar * 38, 244 - height, 22, 8, 2), BRASS);
            pen.fill(box(677 + jar * 38, 224, 20, 14, 2), fade(CREAM, 0.75));
        }
        hangingLamp(pen, 600, 150);
        pen.fill(disc(900, 218, 7), BRASS);
        Shape doorway = arch(1010, 234, 180, 306);
        pen.soft(arch(996, 222, 216, 318), 7, fade(NIGHT, 0.7));
        pen.plump(doorway, 24, across(1000, 1200, WOOD, BARK));
        pen.fill(doorway, down(234, 540, INK, PLUM, ROSE));
        for (int step = 0; step < 7; step++) {
            pen.fill(
                    box(1010 + step * 16, 516 - step * 24, 180 - step * 16, 24, 0),
                    down(516 - step * 24, 540 - step * 24, mix(CORAL, PLUM, 0.3 + step * 0.1), BARK));
        }
        pen.vignette(0.7);
    }

    static void study(Pen pen) {
        walls(pen, mix(PLUM, INK, 0.35));
        pen.glow(640, 230, 520, AMBER, 0.42);
        bookcase(pen);
        seascape(pen);
        porthole(pen, 960, 200);
        table(pen, 850, 430, 220);
        pen.stroke(path("M930 428 L970 428 M950 428 L950 412 M922 338 C880 390 940 436 986 396"), 5, BRASS);
        pen.fill(disc(952, 368, 35), across(917, 987, MINT, TEAL, DEEP));
        pen.fill(
                both(
                        disc(952, 368, 35),
                        path(
                                "M924 346 Q950 336 948 356 Q932 366 946 378 Q946 400 932 384 Z M962 344 Q990 350 984 384 Q968 392 968 370 Q954 362 962 344 Z")),
                fade(GOLD, 0.85));
        pen.fill(box(1005, 416, 54, 14, 2), RED);
        pen.fill(box(1010, 404, 44, 12, 2), AMBER);
        pen.soft(oval(640, 580, 150, 10), 7, fade(NIGHT, 0.9));
        pen.fill(box(516, 456, 248, 124, 6), down(456, 580, WOOD, BARK));
        pen.fill(box(522, 448, 236, 10, 3), NIGHT);
        pen.at(
                640,
                0,
                1,
                () -> pen.twice(() -> pen.fill(box(94, 456, 16, 124, 0), down(456, 580, AMBER, BRASS, WOOD))));
        pen.fill(box(553, 466, 174, 34, 8), fade(CREAM, 0.9));
        List<Consumer<Pen>> labels = List.of(Emblems::starfish, Emblems::boat, Emblems::fish);
        for (int i = 0; i < 3; i++) {
            Consumer<Pen> label = labels.get(i);
            pen.at(582 + i * 58, 483, 0.32, () -> label.accept(pen));
        }
        pen.fill(path("M1100 0 L1240 0 L1230 34 L1110 34 Z"), down(0, 34, TEAL, DEEP));
        pen.glow(1170, 20, 220, MINT, 0.3);
        for (int y = 50; y < 560; y += 50) {
            board(pen, box(1128, y, 84, 10, 3), down(y, y + 10, WOOD, BARK));
        }
        board(pen, box(1120, 0, 13, 574, 4), across(1120, 1133, WOOD, BARK));
        board(pen, box(1207, 0, 13, 574, 4), across(1207, 1220, WOOD, BARK));
        pen.vignette(0.7);
    }

    static void lampRoom(Pen pen) {
        pen.at(0, -50, 1, () -> Coast.night(pen));
        Shape wall = box(0, 0, 1280, 540, 0);
        for (int x = -110; x < 1280; x += 300) {
            wall = minus(wall, arch(x + 14, 30, 272, 440));
            pen.fill(path("M? 470 L? 120 L? 120 L? 470 Z", x + 30, x + 190, x + 240, x + 80), fade(CREAM, 0.03));
        }
        pen.fill(wall, down(0, 540, NIGHT, INK, INDIGO));
        for (int x = -110; x < 1280; x += 300) {
            pen.stroke(arch(x + 14, 30, 272, 440), 5, down(30, 470, BARK, BRASS));
        }
        board(pen, box(0, 470, 1280, 12, 0), down(470, 482, WOOD, BARK));
        floor(pen);
        pen.soft(oval(640, 578, 150, 14), 8, fade(NIGHT, 0.9));
        pen.at(640, 0, 1, () -> {
            Paint brass = across(-110, 110, WOOD, GOLD, BRASS, WOOD, BARK);
            pen.fill(
                    path("M-44 410 C-30 480 -50 530 -104 556 L104 556 C50 530 30 480 44 410 Z"),
                    across(-100, 100, DEEP, TEAL, DEEP, INK, NIGHT));
            pen.fill(box(-116, 552, 232, 26, 8), brass);
            pen.fill(box(-84, 396, 168, 20, 8), brass);
            pen.stroke(path("M-60 398 C-160 350 -130 170 0 168 C130 170 160 350 60 398"), 10, brass);
            pen.stroke(disc(0, 280, 94), 2, fade(GOLD, 0.35));
            pen.fill(path("M-46 172 Q-30 140 0 132 Q30 140 46 172 Z"), brass);
            pen.fill(disc(0, 128, 9), AMBER);
            pen.fill(
                    path("M-8 396 L-8 350 Q-30 342 -30 322 L30 322 Q30 342 8 350 L8 396 Z"),
                    across(-30, 30, GOLD, BRASS, BARK));
            pen.stroke(path("M0 322 Q-2 314 3 308"), 4, CREAM);
        });
        pen.stroke(path("M1000 440 L960 572 M1000 440 L1004 580 M1000 440 L1046 570"), 7, WOOD);
        pen.at(1000, 430, 1, -16, () -> {
            pen.fill(box(-86, -7, 60, 14, 3), down(-7, 7, GOLD, BRASS));
            pen.fill(box(-40, -13, 110, 26, 4), down(-13, 13, CORAL, RED, BARK));
            pen.fill(box(60, -17, 30, 34, 4), down(-17, 17, GOLD, BRASS, WOOD));
        });
        pen.vignette(0.5);
    }

    private static void walls(Pen pen, Color paint) {
        pen.fill(box(0, 0, 1280, 540, 0), down(0, 400, mix(paint, NIGHT, 0.5), paint));
        for (int x = 0; x < 1280; x += 64) {
            pen.fill(box(x, 0, 32, 400, 0), fade(CREAM, 0.025));
        }
        pen.fill(box(0, 390, 1280, 150, 0), mix(paint, INK, 0.5));
        for (int x = 14; x < 1280; x += 106) {
            pen.stroke(box(x, 416, 86, 96, 3), 2, down(416, 512, fade(NIGHT, 0.5), fade(CREAM, 0.08)));
        }
        board(pen, box(0, 386, 1280, 9, 0), mix(paint, CREAM, 0.14));
        board(pen, box(0, 0, 1280, 30, 0), down(0, 30, NIGHT, BARK));
        floor(pen);
    }

    private static void floor(Pen pen) {
        pen.fill(box(0, 540, 1280, 180, 0), down(540, 720, mix(BARK, WOOD, 0.45), BARK, mix(BARK, NIGHT, 0.6)));
        for (int x = -640; x <= 640; x += 71) {
            pen.stroke(line(640 + x, 541, 640 + x * 1.7, 720), 1.5, fade(NIGHT, 0.3));
        }
        pen.fill(box(0, 540, 1280, 30, 0), down(540, 570, fade(NIGHT, 0.55), fade(NIGHT, 0)));
    }

    /** Something that stands off the wall and casts a shadow on it. */
    private static void board(Pen pen, Shape shape, Paint paint) {
        pen.at(2, 6, 1, () -> pen.soft(shape, 4, fade(NIGHT, 0.55)));
        pen.fill(shape, paint);
    }

    private static void porthole(Pen pen, int x, int y) {
        board(pen, disc(x, y, 90), down(y - 90, y + 90, AMBER, BRASS, WOOD));
        pen.within(disc(x, y, 74), () -> pen.at(x - 130, y - 118, 0.34, () -> Coast.night(pen)));
        pen.stroke(disc(x, y, 74), 5, down(y - 74, y + 74, BARK, GOLD));
        for (int rivet = 0; rivet < 10; rivet++) {
            pen.at(x, y, 1, rivet * 36, () -> pen.fill(disc(0, 83, 2.6), fade(BARK, 0.8)));
        }
    }

    private static void table(Pen pen, int left, int top, int width) {
        pen.soft(oval(left + width / 2.0, 578, width / 2.0, 8), 7, fade(NIGHT, 0.7));
        for (int x : new int[] {left + 22, left + width - 40}) {
            pen.fill(
                    path("M? ? L? ? L? 580 L? 580 Z", x, top, x + 20, top, x + 15, x + 5),
                    across(x, x + 20, WOOD, BARK));
        }
        pen.fill(box(left + 16, top + 10, width - 32, 26, 2), down(top + 10, top + 36, BARK, mix(BARK, WOOD, 0.6)));
        pen.fill(box(left, top, width, 15, 5), down(top, top + 15, mix(WOOD, AMBER, 0.5), WOOD));
    }

    private static void stove(Pen pen) {
        Paint iron = across(130, 300, INK, mix(INDIGO, PLUM, 0.3), INK, NIGHT);
        pen.soft(oval(215, 572, 100, 8), 6, fade(NIGHT, 0.9));
        board(pen, box(195, 30, 40, 340, 0), across(195, 235, INK, INDIGO, NIGHT));
        pen.fill(box(190, 190, 50, 12, 3), iron);
        pen.stroke(path("M158 530 Q156 556 144 568 M272 530 Q274 556 286 568"), 13, INK);
        board(pen, box(138, 370, 154, 170, 24), iron);
        pen.fill(box(126, 360, 178, 17, 7), iron);
        pen.fill(arch(170, 404, 90, 102), down(404, 506, BARK, RED, AMBER));
        pen.stroke(arch(170, 404, 90, 102), 6, down(404, 506, BRASS, WOOD));
        pen.soft(oval(230, 600, 120, 14), 14, fade(AMBER, 0.3));
    }

    private static void hangingLamp(Pen pen, int x, int y) {
        pen.at(x, y, 1, () -> {
            pen.soft(path("M-40 0 L40 0 L190 270 L-190 270 Z"), 14, fade(GOLD, 0.1));
            pen.stroke(line(0, 30 - y, 0, -40), 3, NIGHT);
            pen.glow(0, 4, 110, GOLD, 0.8);
            pen.fill(disc(0, 2, 15), CREAM);
            pen.fill(path("M-52 0 C-48 -52 48 -52 52 0 Z"), across(-52, 52, CORAL, RED, BARK));
            pen.stroke(line(-52, 0, 52, 0), 4, GOLD);
        });
    }

    private static void bookcase(Pen pen) {
        board(pen, box(130, 110, 250, 456, 6), across(130, 380, BARK, WOOD));
        Random random = new Random(4);
        for (int saveStore = 220; saveStore < 560; saveStore += 108) {
            pen.fill(box(144, saveStore - 96, 222, 96, 0), down(saveStore - 96, saveStore, NIGHT, mix(BARK, INK, 0.5)));
            for (int x = 148, width = 20;
                    x < 340 - saveStore % 5 * 12;
                    x += width + 1, width = 14 + random.nextInt(12)) {
                int height = 56 + random.nextInt(30);
                Color binding = mix(BINDINGS.get(random.nextInt(BINDINGS.size())), BARK, 0.3);
                pen.fill(
                        box(x, saveStore - height, width, height, 2),
                        across(x, x + width, mix(binding, INK, 0.35), binding, binding));
                pen.fill(box(x + 2, saveStore - height + 9, width - 4, 3, 0), fade(GOLD, 0.7));
                pen.fill(box(x + 2, saveStore - 13, width - 4, 2, 0), fade(GOLD, 0.5));
            }
        }
    }

    /** The clue to the chest: four stars, two boats and three fish. */
    private static void seascape(Pen pen) {
        board(pen, box(470, 100, 340, 240, 6), down(100, 340, GOLD, BRASS, WOOD));
        pen.fill(box(486, 116, 308, 130, 0), down(116, 246, INDIGO, PLUM, ROSE, mix(CORAL, CREAM, 0.5)));
        pen.fill(box(486, 240, 308, 84, 0), down(240, 324, TEAL, DEEP));
        for (int[] star : new int[][] {{520, 146}, {612, 138}, {668, 164}, {760, 142}}) {
            pen.at(star[0], star[1], 0.27, star[0], () -> Emblems.starfish(pen));
        }
        pen.at(570, 216, 0.72, () -> Emblems.boat(pen));
        pen.at(726, 222, 0.55, () -> Emblems.boat(pen));
        for (int[] fish : new int[][] {{540, 292}, {640, 280}, {736, 298}}) {
            pen.at(fish[0], fish[1], 0.45, () -> Emblems.fish(pen));
        }
        pen.stroke(box(486, 116, 308, 208, 0), 3, BARK);
    }
}
