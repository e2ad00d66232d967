package dev.kineo.editor.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.util.Decimals;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** The scale of time over the bars. Dragging along it scrubs the run. */
final class Ruler extends JPanel {
    private final Scrubber scrubber;
    private final TimeAxis axis;

    /** @param bars is laid out before this is painted, and gets the keys after a press */
    Ruler(Scrubber scrubber, TimeAxis axis, Bars bars) {
        super(new BorderLayout());
        this.scrubber = scrubber;
        this.axis = axis;
        setName("run ruler");
        setToolTipText("Drag to see the run at any moment");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                bars.requestFocusInWindow();
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                bars.scrubTo(axis.timeAt(event.getX()));
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Widgets.smooth(graphics);
        int line = UIScale.scale(1);
        g.setColor(Ink.LINE.color(120));
        g.fillRect(0, getHeight() - line, getWidth(), line);
        g.clipRect(UIScale.scale(TimeAxis.NAMES), 0, getWidth(), getHeight());
        g.setFont(UIManager.getFont("small.font"));
        for (double time : axis.marks(getWidth())) {
            int x = (int) Math.round(axis.placeOf(time));
            g.setColor(Ink.MUTED.color(150));
            g.fillRect(x, getHeight() - UIScale.scale(16), line, UIScale.scale(16));
            String label = time == 0 ? TimeAxis.format(0) : Decimals.plain(time);
            int left = x + UIScale.scale(5);
            // A number that is cut off would read as a smaller one.
            if (left + g.getFontMetrics().stringWidth(label) <= getWidth()) {
                Widgets.text(this, g, label, Ink.MUTED.color(), left, getHeight() - UIScale.scale(7));
            }
        }
        double x = axis.placeOf(scrubber.time());
        double side = UIScale.scale(6f);
        Path2D head = new Path2D.Double();
        head.moveTo(x - side, getHeight() - 1.4 * side);
        head.lineTo(x + side, getHeight() - 1.4 * side);
        head.lineTo(x, getHeight());
        g.setColor((scrubber.isScrubbing() ? Ink.STATE : Ink.MUTED).color());
        g.fill(head);
        g.dispose();
    }
}
