package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.Actor;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import javax.swing.JComponent;
import org.joml.Matrix3x2d;

/** Paints, over the scene, what only its author sees: the grid, hot spots, the selection and its handles. */
record Overlay(JComponent view, Graphics2D g, Viewport viewport, Preview preview) {
    private static final int FINEST_GRID = 6;

    void frame(Ink ink, float width) {
        g.setColor(ink.color());
        g.setStroke(new BasicStroke(width));
        Rectangle2D scene = scene();
        g.draw(new Rectangle2D.Double(
                scene.getX() - width / 2,
                scene.getY() - width / 2,
                scene.getWidth() + width,
                scene.getHeight() + width));
    }

    /** Veils what lies outside the scene, which no player sees. The alpha is from 0 to 255. */
    void veil(int alpha) {
        Area outside = new Area(new Rectangle(view.getSize()));
        outside.subtract(new Area(scene()));
        g.setColor(Ink.SURROUND.color(alpha));
        g.fill(outside);
    }

    /** Pales the whole view. */
    void dim() {
        g.setColor(Ink.SURROUND.color(120));
        g.fillRect(0, 0, view.getWidth(), view.getHeight());
    }

    void grid(int size) {
        double step = size * viewport.zoom;
        while (step < FINEST_GRID) {
            step *= 2;
        }
        Rectangle2D area = scene().createIntersection(new Rectangle(view.getSize()));
        g.setColor(new Color(128, 128, 128, 60));
        for (double x = viewport.left + Math.ceil((area.getX() - viewport.left) / step) * step;
                x < area.getMaxX();
                x += step) {
            g.fillRect((int) Math.round(x), (int) area.getY(), 1, (int) area.getHeight());
        }
        for (double y = viewport.top + Math.ceil((area.getY() - viewport.top) / step) * step;
                y < area.getMaxY();
                y += step) {
            g.fillRect((int) area.getX(), (int) Math.round(y), (int) area.getWidth(), 1);
        }
    }

    /** Outlines what cannot be seen otherwise or, with no picture of the scene, everything. */
    void outlines(boolean everything) {
        g.setStroke(new BasicStroke(1));
        for (Actor actor : preview.drawn()) {
            boolean hot = preview.isHotSpot(actor);
            if ((hot || everything || preview.isBlank(actor)) && preview.isVisible(actor)) {
                Matrix3x2d box = preview.box(actor);
                Ink ink = hot ? Ink.SPOT : Ink.MUTED;
                if (box.determinant() != 0
                        && actor.width() == 0
                        && hot
                        && preview.item(actor).isPresent()) {
                    // It has only an outline, which is painted with the figures.
                    continue;
                }
                if (box.determinant() != 0) {
                    Shape outline = viewport.outline(box);
                    // What has no picture may still draw, as a map does, and a tint would change its colours.
                    if (everything || (hot && isSmall(outline))) {
                        g.setColor(ink.color(hot ? 26 : 14));
                        g.fill(outline);
                    }
                    g.setColor(ink.color(hot ? 220 : 150));
                    g.draw(outline);
                } else if (!preview.hasChildren(actor)
                        && preview.item(actor).flatMap(preview::node).equals(Optional.of(actor))) {
                    cross(actor, ink);
                }
            }
        }
    }

    void hover(Actor actor) {
        g.setColor(Ink.ACCENT.color(170));
        g.setStroke(new BasicStroke(1));
        g.draw(viewport.outline(preview.box(actor)));
    }

    void selected(Actor actor) {
        g.setColor(Ink.ACCENT.color());
        g.setStroke(
                preview.isVisible(actor)
                        ? new BasicStroke(UIScale.scale(1.6f))
                        : new BasicStroke(
                                UIScale.scale(1.6f),
                                BasicStroke.CAP_BUTT,
                                BasicStroke.JOIN_MITER,
                                10,
                                new float[] {5, 4},
                                0));
        g.draw(viewport.outline(preview.box(actor)));
        cross(actor, Ink.ACCENT);
    }

    void handle(Handle handle) {
        double side = UIScale.scale(handle.rotates() ? 9f : 7f);
        double corner = handle.rotates() ? side : 2;
        Shape shape = new RoundRectangle2D.Double(
                handle.at().getX() - side / 2, handle.at().getY() - side / 2, side, side, corner, corner);
        g.setColor(Color.WHITE);
        g.fill(shape);
        g.setColor(Ink.ACCENT.color());
        g.setStroke(new BasicStroke(UIScale.scale(1.4f)));
        g.draw(shape);
    }

    /** A name tag under an entity. */
    void tag(Actor actor, String text) {
        Rectangle2D box = viewport.outline(preview.box(actor)).getBounds2D();
        FontMetrics metrics = g.getFontMetrics();
        double width = metrics.stringWidth(text) + UIScale.scale(12);
        double height = metrics.getHeight() + UIScale.scale(3);
        double x = box.getCenterX() - width / 2;
        double y = Math.min(box.getMaxY() + UIScale.scale(9), view.getHeight() - height - 2);
        g.setColor(Ink.ACCENT.color());
        g.fill(new RoundRectangle2D.Double(x, y, width, height, 7, 7));
        Widgets.text(view, g, text, Color.WHITE, x + UIScale.scale(6), y + metrics.getAscent() + UIScale.scale(1));
    }

    /** A line at the top of the view that says what mode it is in. */
    void caption(String text, Ink ink) {
        FontMetrics metrics = g.getFontMetrics();
        double width = metrics.stringWidth(text) + UIScale.scale(24);
        double height = metrics.getHeight() + UIScale.scale(10);
        double x = (view.getWidth() - width) / 2;
        double y = UIScale.scale(8);
        Shape plate = new RoundRectangle2D.Double(x, y, width, height, height, height);
        g.setColor(Ink.PANEL.color());
        g.fill(plate);
        g.setColor(ink.color());
        g.setStroke(new BasicStroke(UIScale.scale(1f)));
        g.draw(plate);
        Widgets.text(
                view, g, text, Ink.TEXT.color(), x + UIScale.scale(12), y + metrics.getAscent() + UIScale.scale(5));
    }

    void marquee(Rectangle area) {
        g.setColor(Ink.ACCENT.color(40));
        g.fill(area);
        g.setColor(Ink.ACCENT.color());
        g.setStroke(new BasicStroke(1));
        g.draw(area);
    }

    /** A tint over a floor or a curtain would pale the whole picture. */
    private boolean isSmall(Shape outline) {
        Rectangle2D bounds = outline.getBounds2D();
        return bounds.getWidth() * bounds.getHeight() < scene().getWidth() * scene().getHeight() / 2;
    }

    private void cross(Actor actor, Ink ink) {
        Point2D at = viewport.toView(preview.space(actor), 0, 0);
        double arm = UIScale.scale(4.5f);
        g.setColor(ink.color());
        g.setStroke(new BasicStroke(1.3f));
        g.draw(new Line2D.Double(at.getX() - arm, at.getY(), at.getX() + arm, at.getY()));
        g.draw(new Line2D.Double(at.getX(), at.getY() - arm, at.getX(), at.getY() + arm));
    }

    private Rectangle2D scene() {
        return new Rectangle2D.Double(
                viewport.left,
                viewport.top,
                preview.kineo().width() * viewport.zoom,
                preview.kineo().height() * viewport.zoom);
    }
}
