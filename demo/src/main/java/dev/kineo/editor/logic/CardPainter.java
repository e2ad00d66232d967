package dev.kineo.editor.logic;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.sentences.CardLine;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Predicate;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Draws the cards where their layout puts them. */
final class CardPainter {
    private final JComponent on;
    private final Graphics2D g;

    CardPainter(JComponent on, Graphics2D g) {
        this.on = on;
        this.g = g;
    }

    void frame(Rectangle box) {
        Shape shape = rounded(box, 0, 0, 12);
        g.setColor(Ink.CARD.color());
        g.fill(shape);
        g.setColor(Ink.LINE.color(150));
        g.draw(shape);
    }

    /** Behind a line that is selected, or behind the words of a condition that is. */
    void selected(Rectangle box) {
        g.setColor(Ink.SELECTION.color());
        g.fill(rounded(box, 0, 0, 8));
    }

    /**
     * @param hovered the field under the pointer, if any
     * @param marked the field that the keys are at, if any
     * @param wrong whether a field has an error
     */
    void line(CardsLayout.Placed placed, @Nullable Piece hovered, @Nullable Piece marked, Predicate<Piece> wrong) {
        CardLine line = placed.line();
        Rectangle box = placed.box();
        int middle = box.y + CardsLayout.px(CardsLayout.ROW) / 2;
        int first = box.x + CardsLayout.px(5);
        if (line.depth() == 0 && (line.sort() == CardLine.Sort.HEAD || line.sort() == CardLine.Sort.STATE)) {
            icon(Glyph.of(line.item()), first, middle);
        }
        g.setColor(Ink.MUTED.color(60));
        for (int level = 1; level < line.depth(); level++) {
            g.fillRect(
                    box.x + CardsLayout.px(29 + (level - 1) * CardsLayout.INDENT),
                    box.y,
                    Math.max(1, CardsLayout.px(1)),
                    box.height);
        }
        if (line.sort() == CardLine.Sort.OPTION) {
            Path2D arrow = new Path2D.Double();
            double x = placed.left() - CardsLayout.px(CardsLayout.INDENT - 1);
            arrow.moveTo(x, middle - UIScale.scale(4f));
            arrow.lineTo(x + UIScale.scale(7f), middle);
            arrow.lineTo(x, middle + UIScale.scale(4f));
            g.setColor(Ink.WARNING.color());
            g.fill(arrow);
        }
        for (CardsLayout.Run run : placed.runs()) {
            Piece piece = run.piece();
            Ink ink = piece.sort() != Piece.Sort.MISSING && wrong.test(piece) ? Ink.ERROR : Ink.of(piece);
            Shape chip = rounded(run.box(), 2, -1, 8);
            if (piece.sort() == Piece.Sort.MISSING || piece.equals(hovered)) {
                g.setColor(ink.color(piece.equals(hovered) ? 56 : 36));
                g.fill(chip);
            }
            if (piece.equals(marked)) {
                g.setColor(Ink.ACCENT.color());
                g.draw(chip);
            }
            text(run, ink.color());
        }
        placed.fault().forEach(run -> text(run, Ink.ERROR.color()));
    }

    void button(Glyph glyph, Rectangle box, boolean hovered) {
        if (hovered) {
            g.setColor(Ink.MUTED.color(60));
            g.fill(rounded(box, 0, 0, 8));
        }
        Icon icon = glyph.icon(hovered ? Ink.TEXT : Ink.MUTED);
        icon(icon, box.x + (box.width - icon.getIconWidth()) / 2, box.y + box.height / 2);
    }

    private void text(CardsLayout.Run run, Color color) {
        g.setFont(run.font());
        FontMetrics metrics = on.getFontMetrics(UIManager.getFont("Label.font"));
        Widgets.text(
                on,
                g,
                run.text(),
                color,
                run.box().x,
                run.box().y + (run.box().height - metrics.getHeight()) / 2.0 + metrics.getAscent());
    }

    private void icon(Icon icon, int x, int middle) {
        icon.paintIcon(on, g, x, middle - icon.getIconHeight() / 2);
    }

    private static Shape rounded(Rectangle box, int wider, int taller, int arc) {
        return new RoundRectangle2D.Double(
                box.x - CardsLayout.px(wider) + 0.5,
                box.y - CardsLayout.px(taller) + 0.5,
                box.width + 2 * CardsLayout.px(wider) - 1,
                box.height + 2 * CardsLayout.px(taller) - 1,
                CardsLayout.px(arc),
                CardsLayout.px(arc));
    }
}
