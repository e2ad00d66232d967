package dev.kineo.editor.logic;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.ui.Widgets;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A panel that floats over the window until it is done with. Esc or a click beside it shuts it. */
final class Popover extends JPanel {
    private static final int MARGIN = 8;
    private static final int SHADOW = 10;

    private final JComponent content;
    private final @Nullable Component formerFocus =
            KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    private final Point corner;

    /** @param corner where its top right corner would like to be, in a component that is in a window */
    Popover(JComponent content, JComponent anchor, Point corner) {
        super(null);
        this.content = content;
        JLayeredPane layers = anchor.getRootPane().getLayeredPane();
        this.corner = SwingUtilities.convertPoint(anchor, corner, layers);
        setOpaque(false);
        setFocusCycleRoot(true);
        content.setOpaque(false);
        content.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $PopupMenu.background; border: 1,1,1,1,$Editor.fieldLine,1,12");
        add(content);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!content.getBounds().contains(event.getPoint())) {
                    close();
                }
            }
        });
        registerKeyboardAction(event -> close(), KeyStroke.getKeyStroke("ESCAPE"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        setBounds(0, 0, layers.getWidth(), layers.getHeight());
        layers.add(this, JLayeredPane.MODAL_LAYER);
        validate();
        repaint();
    }

    void close() {
        Container layers = getParent();
        if (layers != null) {
            if (formerFocus != null) {
                formerFocus.requestFocusInWindow();
            }
            layers.remove(this);
            layers.repaint();
        }
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(MARGIN);
        Dimension wanted = content.getPreferredSize();
        int width = Math.min(wanted.width, getWidth() - 2 * margin);
        int height = Math.min(wanted.height, getHeight() - 2 * margin);
        content.setBounds(
                Math.max(margin, Math.min(corner.x, getWidth() - margin) - width),
                Math.max(margin, Math.min(corner.y, getHeight() - margin - height)),
                width,
                height);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Widgets.smooth(graphics);
        Rectangle box = content.getBounds();

        for (int spread = 1; spread <= SHADOW; spread++) {
            g.setColor(new Color(0, 0, 0, 1 + (SHADOW - spread) * 2 / 3));
            int by = UIScale.scale(spread);
            int arc = UIScale.scale(12) + 2 * by;
            g.fillRoundRect(
                    box.x - by, box.y - by + UIScale.scale(3), box.width + 2 * by, box.height + 2 * by, arc, arc);
        }
        g.dispose();
    }
}
