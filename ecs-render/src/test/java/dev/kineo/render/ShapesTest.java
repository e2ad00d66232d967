package dev.kineo.render;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.testing.NeedsGl;
import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.*;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each shape is compared with the same in Java 2D, by the share of each pixel that it covers. */
@NeedsGl
class ShapesTest {
    private static final double[] ARROW = {10, 40, 60, 40, 55, 15, 95, 50, 55, 85, 60, 60, 10, 60, 30, 50};
    private static final double[] ZIGZAG = {10, 80, 30, 20, 30, 20, 60, 75, 90, 70, 88, 30};
    private static final double[] LOOP = {20, 20, 80, 25, 50, 85, 20, 20};

    @Test
    void filledShapesHaveSmoothEdges() {
        compare(canvas -> canvas.circle(50.3, 49, 30), new Ellipse2D.Double(20.3, 19, 60, 60));
        compare(
                canvas -> canvas.roundedRect(10.5, 20, 80, 50, 12),
                new RoundRectangle2D.Double(10.5, 20, 80, 50, 24, 24));
        compare(canvas -> canvas.roundedRect(10, 20, 80, 20, 99), new RoundRectangle2D.Double(10, 20, 80, 20, 20, 20));
        compare(canvas -> canvas.polygon(ARROW), through(ARROW));
    }

    @Test
    void linesAreEvenThoughHalfClear() {
        compare(canvas -> canvas.ring(50, 50, 35, 6), stroked(new Ellipse2D.Double(15, 15, 70, 70), 6));
        compare(canvas -> canvas.ring(50, 50, 5, 30), new Ellipse2D.Double(30, 30, 40, 40));
        compare(
                canvas -> canvas.arc(50, 50, 35, 30, -200, 9),
                stroked(new Arc2D.Double(15, 15, 70, 70, -30, 200, Arc2D.OPEN), 9));
        compare(canvas -> canvas.polyline(12, ZIGZAG), stroked(through(ZIGZAG), 12));
        Path2D loop = through(LOOP);
        loop.closePath();
        compare(canvas -> canvas.polyline(8, LOOP), stroked(loop, 8));
    }

    @Test
    void whatHasNoSizeOrNoPlaceDrawsNothing() {
        compare(
                canvas -> canvas.circle(50, 50, 0)
                        .circle(50, 50, -4)
                        .circle(Double.NaN, 50, 9)
                        .ring(50, 50, 20, 0)
                        .arc(50, 50, 20, 0, 0, 4)
                        .polygon()
                        .polygon(1, 1, 9, 9)
                        .polyline(4)
                        .polyline(4, 9, 9, 9, 9),
                new Path2D.Double());
    }

    private static void compare(Painter painter, Shape expected) {
        try (Stage stage = new Stage(100, 100)) {
            stage.add(0, 0, new Drawing(canvas -> painter.paint(canvas.color(0xffffff, 0.5))));
            BufferedImage drawn = stage.draw();
            Area area = new Area(expected);
            double total = 0;
            double wanted = 0;
            for (int pixel = 0; pixel < 100 * 100; pixel++) {
                double shown = (Stage.rgb(drawn, pixel % 100, pixel / 100) & 0xff) / 128.0;
                double covered = coverage(area, pixel % 100, pixel / 100);
                assertThat(shown).as("pixel %s", pixel).isCloseTo(covered, within(0.35));
                total += shown;
                wanted += covered;
            }
            assertThat(total).isCloseTo(wanted, within(wanted / 100));
        }
    }

    private static double coverage(Area area, int x, int y) {
        if (!area.intersects(x, y, 1, 1) || area.contains(x, y, 1, 1)) {
            return area.contains(x + 0.5, y + 0.5) ? 1 : 0;
        }
        return IntStream.range(0, 64)
                        .filter(i -> area.contains(x + (i % 8 + 0.5) / 8, y + ((i >> 3) + 0.5) / 8))
                        .count()
                / 64.0;
    }

    private static Shape stroked(Shape line, float width) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND).createStrokedShape(line);
    }

    private static Path2D through(double[] points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }
}
