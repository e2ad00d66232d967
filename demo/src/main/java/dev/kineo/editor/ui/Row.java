package dev.kineo.editor.ui;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.accessibility.AccessibleContext;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** A line of a tree or a list: an icon, a title, and a quieter detail. */
public final class Row extends JLabel {
    private static final int GAP = 7;

    private @Nullable Icon glyph;
    private String title = "";
    private String detail = "";
    private Ink ink = Ink.TEXT;
    private boolean filled;

    /** With {@code filled} it paints the selection itself, as in a list; a tree paints its own. */
    @CanIgnoreReturnValue
    public Row show(@Nullable Icon newGlyph, String newTitle, Ink newInk, String newDetail, boolean newFilled) {
        glyph = newGlyph;
        title = newTitle;
        ink = newInk;
        detail = newDetail;
        filled = newFilled;
        setFont(UIManager.getFont("Label.font"));
        AccessibleContext spoken = getAccessibleContext();
        spoken.setAccessibleName(title + " " + detail);
        return this;
    }

    @Override
    public Dimension getPreferredSize() {
        int width = textStart() + getFontMetrics(getFont()).stringWidth(title + detail) + 3 * UIScale.scale(GAP);
        return new Dimension(
                width, Math.max(UIScale.scale(24), glyph == null ? 0 : glyph.getIconHeight() + UIScale.scale(6)));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Widgets.smooth(graphics);
        if (filled) {
            g.setColor(Ink.SELECTION.color());
            g.fillRoundRect(
                    UIScale.scale(3),
                    0,
                    getWidth() - UIScale.scale(6),
                    getHeight(),
                    UIScale.scale(8),
                    UIScale.scale(8));
        }
        if (glyph != null) {
            glyph.paintIcon(this, g, getInsets().left, (getHeight() - glyph.getIconHeight()) / 2);
        }
        FontMetrics metrics = getFontMetrics(getFont());
        int baseline = (getHeight() - metrics.getHeight()) / 2 + metrics.getAscent();
        Widgets.text(this, g, title, ink.color(), textStart(), baseline);
        Widgets.text(
                this,
                g,
                detail,
                Ink.MUTED.color(),
                textStart() + metrics.stringWidth(title) + UIScale.scale(GAP),
                baseline);
        g.dispose();
    }

    private int textStart() {
        return getInsets().left + (glyph == null ? 0 : glyph.getIconWidth() + UIScale.scale(GAP));
    }
}
