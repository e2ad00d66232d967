package dev.kineo.art;

import dev.kineo.Kineo;
import dev.kineo.action.Ease;
import dev.kineo.render.Canvas;
import dev.kineo.render.Drawing;
import dev.kineo.render.RenderSystem;
import dev.kineo.scene.TextStyle;

/** A scene of every named easing: a column for each family, and a row each for In, Out and InOut. */
final class EasingChart {
    private static final int CELL_WIDTH = 116;
    private static final int CELL_HEIGHT = 174;
    private static final double SIDE = 76;
    private static final int SEGMENTS = 240;
    private static final TextStyle LABEL = TextStyle.DEFAULT.withSize(14);
    private static final int[] ROW_COLORS = {0xf4836b, 0xffdc8f, 0x93e2d0};

    private EasingChart() {}

    static Kineo scene() {
        Kineo kineo = Kineo.builder()
                .size(11 * CELL_WIDTH + 16, 3 * CELL_HEIGHT + 16)
                .background(0x12122e)
                .with(new RenderSystem())
                .build();
        for (int i = 0; i < Ease.NAMED.size(); i++) {
            Ease ease = Ease.NAMED.get(i);
            int column = (i + 2) / 3;
            int row = i == 0 ? 1 : (i - 1) % 3;
            int color = i == 0 ? 0xfff4de : ROW_COLORS[row];
            kineo.create()
                    .at(8 + column * CELL_WIDTH, 8 + row * CELL_HEIGHT)
                    .with(new Drawing(canvas -> plot(canvas, ease, color)));
        }
        return kineo;
    }

    private static void plot(Canvas canvas, Ease ease, int color) {
        double left = (CELL_WIDTH - SIDE) / 2;
        double zero = 38 + SIDE;
        canvas.color(0x1f1c42).rect(3, 3, CELL_WIDTH - 6, CELL_HEIGHT - 6);
        canvas.color(0x312c63).rect(left, zero - SIDE, SIDE, SIDE).color(color);
        for (int i = 0; i < SEGMENTS; i++) {
            double from = (double) i / SEGMENTS;
            double to = Math.min(1, (i + 2.0) / SEGMENTS);
            canvas.line(
                    left + from * SIDE, zero - ease.at(from) * SIDE, left + to * SIDE, zero - ease.at(to) * SIDE, 2);
        }
        canvas.color(0xfff4de).text(ease.toString(), LABEL, CELL_WIDTH / 2.0, CELL_HEIGHT - 15);
    }
}
