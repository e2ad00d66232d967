package dev.kineo.editor.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Role;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** Paints one action: its sentence on the left, and its bar. */
record BarPainter(JComponent on, Graphics2D g, TimeAxis axis) {
    static final int ROW = 22;
    private static final int INDENT = 14;
    private static final int CLOSEST_ROUNDS = 4;

    void name(Bar bar, List<Piece> sentence, int top) {
        Item item = bar.item();
        int x = UIScale.scale(12 + INDENT * bar.depth());
        Icon glyph = Glyph.of(item);
        glyph.paintIcon(on, g, x, top + (UIScale.scale(ROW) - glyph.getIconHeight()) / 2);
        x += glyph.getIconWidth() + UIScale.scale(7);

        for (Piece piece : sentence) {
            g.setFont(UIManager.getFont(piece.field() == null ? "Label.font" : "semibold.font"));
            String text = fitted(piece.text(), UIScale.scale(TimeAxis.NAMES - 8) - x);
            Widgets.text(on, g, text, Ink.of(piece).color(), x, baseline(top));
            x += g.getFontMetrics().stringWidth(text);
            if (!text.equals(piece.text())) {
                return;
            }
        }
    }

    void bar(Bar bar, int top, boolean selected) {
        double left = axis.placeOf(bar.start());
        double width = Math.max(UIScale.scale(2), axis.placeOf(bar.end()) - left);
        double middle = top + UIScale.scale(ROW) / 2.0;
        Ink ink = switch (bar.sort()) {
            case TIMED -> bar.item().is(Role.DELAY) ? Ink.MUTED : Ink.ACCENT;
            case INSTANT -> Ink.WARNING;
            case GROUP -> Ink.MUTED;
            case MEASURED, OPEN -> Ink.LIVE;
        };
        g.setFont(UIManager.getFont("small.font"));
        if (bar.sort() == Bar.Sort.INSTANT) {
            double side = UIScale.scale(8f);
            g.setColor(ink.color());
            g.fill(AffineTransform.getRotateInstance(Math.PI / 4, left, middle)
                    .createTransformedShape(
                            new RoundRectangle2D.Double(left - side / 2, middle - side / 2, side, side, 2, 2)));
        } else if (bar.sort() == Bar.Sort.GROUP) {
            bracket(bar, left, width, middle, ink.color(selected ? 255 : 190));
        } else {
            double height = UIScale.scale(ROW - 6);
            Shape box = new RoundRectangle2D.Double(
                    left, middle - height / 2, width, height, UIScale.scale(6), UIScale.scale(6));
            boolean open = bar.sort() == Bar.Sort.OPEN;
            g.setColor(ink.color(open ? 24 : selected ? 130 : 80));
            g.fill(box);
            g.setColor(ink.color());
            g.setStroke(new BasicStroke(
                    UIScale.scale(1f),
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    10,
                    open ? new float[] {UIScale.scale(4f), UIScale.scale(3f)} : null,
                    0));
            g.draw(box);
            String text = open ? "varies" : Double.isFinite(bar.length()) ? TimeAxis.format(bar.length()) : "for good";
            boolean fits = g.getFontMetrics().stringWidth(text) + UIScale.scale(12) <= width;
            Widgets.text(
                    on,
                    g,
                    text,
                    (fits ? Ink.TEXT : Ink.MUTED).color(),
                    (fits ? left : left + width) + UIScale.scale(6),
                    baseline(top));
        }
    }

    /** A line with a tick at each end, and between its rounds. */
    private void bracket(Bar bar, double left, double width, double middle, Color color) {
        double thickness = UIScale.scale(2f);
        double tick = UIScale.scale(7f);
        g.setColor(color);
        Area line = new Area(new Rectangle2D.Double(left, middle - thickness, width, thickness));
        line.add(new Area(new Rectangle2D.Double(left, middle - thickness, thickness, tick)));
        line.add(new Area(new Rectangle2D.Double(left + width - thickness, middle - thickness, thickness, tick)));
        g.fill(line);
        if (axis.placeOf(bar.start() + bar.round()) - left >= UIScale.scale(CLOSEST_ROUNDS)) {
            DoubleStream.iterate(
                            bar.start() + bar.round(),
                            time -> time < bar.end() - bar.round() / 2 && axis.placeOf(time) < on.getWidth(),
                            time -> time + bar.round())
                    .forEach(time -> g.fill(new Rectangle2D.Double(
                            axis.placeOf(time) - thickness / 2, middle, thickness, tick - thickness)));
        }
    }

    private String fitted(String text, int width) {
        FontMetrics metrics = g.getFontMetrics();
        if (metrics.stringWidth(text) <= width) {
            return text;
        }
        int length = (int) IntStream.range(1, text.length())
                .takeWhile(end -> metrics.stringWidth(text.substring(0, end) + "…") <= width)
                .count();
        return length == 0 ? "" : text.substring(0, length) + "…";
    }

    private double baseline(int top) {
        return top
                + (UIScale.scale(ROW)
                                + g.getFontMetrics().getAscent()
                                - g.getFontMetrics().getDescent())
                        / 2.0;
    }
}
