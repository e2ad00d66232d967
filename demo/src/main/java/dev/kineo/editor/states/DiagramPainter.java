package dev.kineo.editor.states;

import dev.kineo.editor.states.DiagramLayout.Route;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.states.MachineGraph.Connection;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.PanelGraphics;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.UIManager;

/** Draws the parts of a diagram, in its layout's units. */
final class DiagramPainter {
    static final float FONT_SIZE = 12;

    private final Graphics2D g;
    private final DiagramLayout layout;

    DiagramPainter(Graphics2D g, DiagramLayout layout) {
        this.g = g;
        this.layout = layout;
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setFont(font());
    }

    static int widthOf(String text) {
        return (int) Math.ceil(font().getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth());
    }

    void line(Route route, boolean chosen) {
        g.setColor((chosen ? Ink.ACCENT : Ink.MUTED).color());
        g.setStroke(route.arrow().from().isState() ? new BasicStroke(chosen ? 1.8f : 1.2f) : PanelGraphics.dashes());
        g.draw(route.line());
        head(route.tip(), route.heading(), 8);
    }

    void label(Route route, boolean chosen) {
        g.setColor((chosen ? Ink.SELECTION : Ink.PANEL).color());
        g.fill(rounded(route.label(), 8));
        String text = route.arrow().label();
        write(
                text,
                Ink.TEXT,
                route.label().getCenterX() - widthOf(text) / 2.0,
                route.label().getCenterY());
    }

    /** @param live whether the playing machine is in it */
    void box(Box box, boolean first, boolean chosen, boolean live) {
        Rectangle2D place = layout.rectangle(box);
        Shape shape = rounded(place, 14);
        g.setColor(live ? Ink.LIVE.color(60) : (chosen ? Ink.SELECTION : box.isState() ? Ink.CARD : Ink.PANEL).color());
        g.fill(shape);
        if (!box.connections().isEmpty()) {
            g.setColor(Ink.MUTED.color(70));
            g.fill(new Rectangle2D.Double(place.getX(), DiagramLayout.BOX_HEIGHT - 1, place.getWidth(), 1));
        }
        g.setColor(
                live
                        ? Ink.LIVE.color()
                        : chosen ? Ink.ACCENT.color() : box.isState() ? Ink.STATE.color(170) : Ink.MUTED.color());
        g.setStroke(box.isState() ? new BasicStroke(live || chosen ? 2 : 1.2f) : PanelGraphics.dashes());
        g.draw(shape);
        double middle = DiagramLayout.BOX_HEIGHT / 2.0;
        if (first) {
            g.fill(new Ellipse2D.Double(place.getX() + 9, middle - 3, 6, 6));
        }
        write(
                box.title(),
                box.isState() ? Ink.TEXT : Ink.MUTED,
                place.getCenterX() - widthOf(box.title()) / 2.0,
                middle);
    }

    /** One that comes in has an arrow that ends at a bar, and one that goes out has one that starts at it. */
    void connection(Connection connection, Rectangle2D place, boolean marked) {
        if (marked) {
            g.setColor(Ink.ACCENT.color(60));
            g.fill(rounded(
                    new Rectangle2D.Double(place.getX() + 3, place.getY(), place.getWidth() - 6, place.getHeight()),
                    8));
        }
        double x = place.getX() + 8;
        double y = place.getCenterY();
        g.setColor((connection.comesIn() ? Ink.SPOT : Ink.WARNING).color());
        g.setStroke(new BasicStroke(1.2f));
        double bar = connection.comesIn() ? x + 11 : x;
        g.draw(new Line2D.Double(bar, y - 4, bar, y + 4));
        g.draw(new Line2D.Double(x, y, x + 7, y));
        head(new Point2D.Double(connection.comesIn() ? x + 10 : x + 11, y), 0, 5.5);
        write(connection.text(), Ink.TEXT, place.getX() + DiagramLayout.INDENT, y);
        write(
                connection.cause(),
                Ink.MUTED,
                place.getX() + DiagramLayout.INDENT + widthOf(connection.text() + "  "),
                y);
    }

    void adder(boolean hovered) {
        Rectangle2D place = layout.adder;
        g.setColor(Ink.MUTED.color(hovered ? 70 : 28));
        g.fill(rounded(place, 14));
        Ink ink = hovered ? Ink.TEXT : Ink.MUTED;
        g.setColor(ink.color());
        g.setStroke(new BasicStroke(1.2f));
        double x = place.getX() + 16;
        double y = place.getCenterY();
        g.draw(new Line2D.Double(x - 4, y, x + 4, y));
        g.draw(new Line2D.Double(x, y - 4, x, y + 4));
        write(DiagramLayout.ADD, ink, x + 11, y);
    }

    /** The arrow that is being dragged. */
    void pulled(Point2D from, Point2D to) {
        g.setColor(Ink.ACCENT.color());
        g.setStroke(new BasicStroke(1.8f));
        g.draw(new Line2D.Double(from, to));
        head(to, Math.atan2(to.getY() - from.getY(), to.getX() - from.getX()), 10);
    }

    private void head(Point2D tip, double heading, double length) {
        Path2D head = new Path2D.Double();
        head.moveTo(0, 0);
        head.lineTo(-length, -length / 2);
        head.lineTo(-length, length / 2);
        head.transform(AffineTransform.getRotateInstance(heading));
        head.transform(AffineTransform.getTranslateInstance(tip.getX(), tip.getY()));
        g.fill(head);
    }

    private void write(String text, Ink ink, double left, double middle) {
        g.setColor(ink.color());
        g.drawString(text, (float) left, (float) (middle + FONT_SIZE * 0.36));
    }

    private static Shape rounded(Rectangle2D place, double arc) {
        return new RoundRectangle2D.Double(place.getX(), place.getY(), place.getWidth(), place.getHeight(), arc, arc);
    }

    private static Font font() {
        return UIManager.getFont("Label.font").deriveFont(FONT_SIZE);
    }
}
