package dev.kineo.art;

import static dev.kineo.art.Inks.*;
import static dev.kineo.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.util.Random;

/** The places of The Last Ferry, each 1280 by 720. */
final class Island {
    private Island() {}

    static void quay(Pen pen) {
        pen.at(-90, -150, 1.15, () -> Coast.dusk(pen));
        pen.fill(
                path("M960 500 Q1040 400 1130 384 Q1200 330 1280 322 L1280 500 Z"),
                down(320, 500, mix(INDIGO, PLUM, 0.4), INK));
        cottage(pen, 1150, 400, 0.5);
        cottage(pen, 1236, 362, 0.42);
        for (int x = 40; x < 1280; x += 200) {
            pen.fill(box(x, 462, 26, 60, 6), across(x, x + 26, WOOD, BARK));
            pen.fill(oval(x + 13, 465, 13, 4), mix(WOOD, AMBER, 0.5));
        }
        boards(pen, 500, mix(WOOD, CORAL, 0.3), BARK);
        pen.stroke(line(0, 500, 1280, 500), 4, across(0, 1280, WOOD, GOLD, WOOD, BARK));
        pen.soft(oval(560, 540, 260, 34), 30, fade(AMBER, 0.3));
        net(pen);
        pen.vignette(0.55);
    }

    static void lane(Pen pen) {
        pen.at(0, -110, 1, () -> Coast.dusk(pen));
        pen.fill(
                path("M560 480 Q760 400 900 356 Q1060 300 1280 290 L1280 480 Z"),
                down(290, 480, mix(DEEP, PLUM, 0.45), mix(DEEP, INK, 0.4)));
        pen.at(1210, 298, 0.3, () -> Coast.lighthouse(pen, AMBER));
        pen.fill(box(0, 470, 1280, 250, 0), down(470, 720, mix(DEEP, INK, 0.4), NIGHT));
        Shape road = path("M0 505 L800 505 Q930 470 1010 380 L1050 380 Q1060 480 1190 560 Q1260 620 1280 720 L0 720 Z");
        pen.fill(road, down(380, 720, mix(PLUM, ROSE, 0.45), PLUM, INDIGO));
        Random random = new Random(4);
        pen.within(road, () -> {
            for (double y = 386; y < 730; y += 3 + (y - 380) / 14) {
                double size = 3 + (y - 380) / 13;
                for (double x = -random.nextInt(40); x < 1300; x += 2.5 * size + random.nextInt(6)) {
                    pen.fill(oval(x, y, size, size / 3), fade(CORAL, 0.05 + 0.1 * random.nextDouble()));
                }
            }
        });
        innFront(pen);
        pen.vignette(0.55);
    }

    static void inn(Pen pen) {
        pen.fill(box(0, 0, 1280, 500, 0), down(0, 500, BARK, mix(WOOD, BARK, 0.35), mix(WOOD, BARK, 0.5)));
        pen.fill(box(0, 360, 1280, 140, 0), down(360, 500, mix(DEEP, TEAL, 0.15), mix(DEEP, INK, 0.5)));
        for (int x = 20; x < 1280; x += 40) {
            pen.stroke(line(x, 362, x, 500), 1.5, fade(NIGHT, 0.3));
        }
        pen.fill(box(0, 354, 1280, 10, 0), BARK);
        boards(pen, 500, WOOD, mix(BARK, INK, 0.4));
        pen.fill(box(0, 0, 1280, 46, 0), down(0, 46, INK, BARK));
        pen.plump(arch(60, 240, 140, 260), 18, BARK);
        pen.fill(arch(60, 240, 140, 264), down(240, 500, INDIGO, PLUM, ROSE, PLUM));
        pen.fill(box(280, 230, 130, 110, 6), BARK);
        pen.fill(box(288, 238, 114, 94, 3), down(238, 332, mix(TEAL, PLUM, 0.5), INDIGO));
        pen.at(320, 286, 1, -6, () -> notice(pen));
        pen.at(370, 292, 0.9, 5, () -> notice(pen));
        hearth(pen);
        for (int y : new int[] {210, 300}) {
            pen.fill(box(760, y, 290, 9, 3), BARK);
            for (int i = 0; i < 7; i++) {
                Color glass = new Color[] {TEAL, AMBER, ROSE, MINT, CORAL}[(i * 2 + y / 100) % 5];
                pen.at(
                        784 + i * 40,
                        y,
                        0.85 + (i * 7 + y) % 4 * 0.09,
                        () -> pen.plump(
                                path("M-10 -2 L-10 -34 L-3 -44 L-3 -58 L3 -58 L3 -44 L10 -34 L10 -2 Z"),
                                3,
                                across(-10, 10, glass, mix(glass, INK, 0.5))));
            }
        }
        pen.plump(box(1120, 260, 116, 240, 6), 14, BARK);
        pen.fill(box(1120, 260, 116, 244, 4), across(1120, 1236, mix(TEAL, DEEP, 0.4), DEEP));
        pen.stroke(box(1138, 282, 80, 84, 4), 3, fade(NIGHT, 0.35));
        pen.stroke(box(1138, 410, 80, 74, 4), 3, fade(NIGHT, 0.35));
        pen.fill(disc(1134, 388, 7), BRASS);
        pen.stroke(line(900, 40, 900, 96), 3, INK);
        pen.glow(900, 130, 420, AMBER, 0.45);
        pen.fill(disc(900, 126, 14), CREAM);
        pen.fill(path("M854 126 Q858 88 900 88 Q942 88 946 126 Z"), across(854, 946, AMBER, BRASS, WOOD));
        pen.soft(oval(620, 580, 300, 50), 40, fade(AMBER, 0.25));
        pen.vignette(0.6);
    }

    static void cliff(Pen pen) {
        pen.at(0, -60, 1, () -> Coast.night(pen));
        pen.fill(box(0, 640, 1280, 80, 0), NIGHT);
        Shape top = path(
                "M0 540 Q220 520 420 474 Q700 420 960 412 Q1120 406 1190 430 L1214 500 L1196 570 L1240 720 L0 720 Z");
        pen.stroke(top, 4, across(0, 1280, fade(MINT, 0.2), fade(MINT, 0.7), fade(MINT, 0.2)));
        pen.fill(top, down(410, 720, mix(TEAL, DEEP, 0.6), mix(DEEP, INK, 0.4), INK));
        pen.at(1110, 424, 0.62, () -> Coast.lighthouse(pen, mix(MINT, PLUM, 0.45)));
        pen.glow(1110, 193, 130, GOLD, 0.9);
        pen.soft(
                path("M0 610 Q380 610 600 530 Q720 480 860 452 L880 462 Q760 510 680 570 Q460 690 0 700 Z"),
                5,
                fade(mix(PLUM, MINT, 0.25), 0.55));
        Random random = new Random(9);
        for (int i = 0; i < 150; i++) {
            double x = random.nextInt(1170);
            double y = 460 + random.nextInt(260);
            if (top.contains(x, y - 14)) {
                pen.at(
                        x,
                        y,
                        (y - 380) / 330,
                        () -> pen.stroke(path("M0 0 L-6 -11 M0 0 L1 -15 M0 0 L7 -10"), 1.6, fade(MINT, 0.16)));
            }
        }
        pen.vignette(0.5);
    }

    /** Planks that run towards the horizon. */
    private static void boards(Pen pen, int top, Color far, Color near) {
        pen.fill(box(0, top, 1280, 720 - top, 0), down(top, 720, far, mix(far, near, 0.7), near));
        for (int x = -20; x < 1300; x += 52) {
            pen.stroke(line(x, top + 1, 640 + (x - 640) * 1.9, 720), 1.6, fade(NIGHT, 0.28));
        }
    }

    private static void net(Pen pen) {
        Shape net = path("M930 350 Q1010 384 1090 344 L1096 470 Q1060 500 1020 480 Q970 500 926 466 Z");
        pen.within(net, () -> {
            for (int x = 760; x < 1120; x += 16) {
                pen.stroke(line(x, 330, x + 170, 500), 1.5, fade(GOLD, 0.6));
                pen.stroke(line(x + 170, 330, x, 500), 1.5, fade(GOLD, 0.6));
            }
        });
        pen.stroke(net, 2.5, mix(GOLD, WOOD, 0.4));
        for (int x : new int[] {924, 1088}) {
            pen.fill(box(x, 326, 11, 204, 4), across(x, x + 11, mix(WOOD, AMBER, 0.3), BARK));
        }
        for (int i = 0; i < 3; i++) {
            pen.fill(oval(966 + i * 46, 486, 10, 7), i == 1 ? CREAM : RED);
        }
    }

    private static void cottage(Pen pen, double x, double y, double scale) {
        pen.at(x, y, scale, () -> {
            pen.fill(box(-70, -90, 140, 110, 0), mix(PLUM, ROSE, 0.35));
            pen.plump(path("M-80 -90 L-50 -146 L50 -146 L80 -90 Z"), 6, INK);
            pen.twice(() -> window(pen, 36, -44, 0.55));
        });
    }

    private static void innFront(Pen pen) {
        pen.soft(oval(400, 508, 330, 12), 8, fade(NIGHT, 0.7));
        pen.fill(box(540, 60, 48, 110, 3), across(540, 588, BARK, WOOD));
        pen.fill(
                box(110, 220, 560, 288, 0),
                across(110, 670, mix(CREAM, PLUM, 0.6), mix(CREAM, ROSE, 0.45), mix(CREAM, CORAL, 0.4)));
        pen.fill(box(110, 220, 560, 60, 0), down(220, 280, fade(INK, 0.6), fade(INK, 0)));
        pen.fill(box(110, 478, 560, 30, 0), mix(PLUM, INDIGO, 0.4));
        Shape roof = path("M84 226 L160 106 L620 106 L696 226 Z");
        pen.plump(roof, 10, down(100, 230, INDIGO, INK));
        pen.within(roof, () -> {
            for (int y = 128; y < 230; y += 22) {
                pen.stroke(line(80, y, 700, y), 2, fade(ROSE, 0.22));
            }
        });
        window(pen, 216, 372, 1);
        window(pen, 568, 372, 1);
        pen.plump(arch(336, 310, 112, 196), 14, BARK);
        pen.fill(arch(336, 310, 112, 200), down(310, 510, AMBER, GOLD, CREAM));
        pen.soft(path("M336 512 L448 512 L500 590 L290 590 Z"), 16, fade(AMBER, 0.4));
        pen.stroke(path("M670 262 L776 262 M694 262 L694 280 M758 262 L758 280"), 5, INK);
        pen.plump(box(684, 282, 84, 64, 6), 6, BRASS);
        pen.fill(box(684, 282, 84, 64, 6), DEEP);
        pen.at(726, 314, 0.7, () -> Emblems.fish(pen));
    }

    private static void window(Pen pen, double x, double y, double scale) {
        pen.at(x, y, scale, () -> {
            pen.glow(0, 0, 130, AMBER, 0.5);
            pen.plump(box(-42, -46, 84, 92, 4), 10, BARK);
            pen.fill(box(-42, -46, 84, 92, 4), down(-46, 46, AMBER, GOLD));
            pen.stroke(path("M0 -46 L0 46 M-42 0 L42 0"), 5, BARK);
        });
    }

    private static void notice(Pen pen) {
        pen.fill(box(-21, -30, 42, 60, 1), mix(CREAM, WOOD, 0.15));
        for (int y = -12; y < 26; y += 9) {
            pen.stroke(line(-14, y, 14 - Math.floorMod(y, 4) * 3, y), 1.5, fade(BARK, 0.5));
        }
    }

    private static void hearth(Pen pen) {
        pen.fill(box(490, 46, 170, 280, 0), across(490, 660, mix(PLUM, WOOD, 0.4), mix(PLUM, BARK, 0.6)));
        pen.fill(box(466, 326, 218, 178, 4), across(466, 684, mix(PLUM, WOOD, 0.5), mix(PLUM, BARK, 0.5)));
        pen.fill(box(454, 314, 242, 16, 4), BARK);
        pen.fill(arch(510, 366, 130, 138), down(366, 504, NIGHT, BARK, RED));
        pen.glow(575, 480, 250, CORAL, 0.6);
        pen.stroke(path("M540 498 L610 490 M544 490 L608 500"), 9, INK);
        pen.plump(oval(575, 210, 62, 36), 6, BRASS);
        pen.fill(oval(575, 210, 62, 36), DEEP);
        pen.at(575, 210, 0.75, () -> Emblems.whale(pen));
    }
}
