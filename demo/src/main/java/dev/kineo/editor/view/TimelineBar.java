package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.preview.Playback;
import dev.kineo.editor.session.Player;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.history.Marks;
import dev.kineo.internal.history.Transport;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Ellipse2D;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** All that has been played, under the view: a band of scenes, ticks for input beneath it, and a playhead to drag. */
public final class TimelineBar extends JComponent {
    private static final double SECONDS_PER_NOTCH = 0.25;

    private final Player player;

    public TimelineBar(Session session) {
        player = session.player();
        setName("timeline");
        setVisible(false);
        setPreferredSize(UIScale.scale(new Dimension(0, 48)));
        setToolTipText("Drag to go back. F6 plays on from there, and Shift+F6 replays.");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                transport().ifPresent(transport -> player.seek(timeAt(transport, event.getX())));
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                transport()
                        .ifPresent(transport ->
                                player.seek(transport.time() + event.getPreciseWheelRotation() * SECONDS_PER_NOTCH));
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        session.on(Topic.PLAY, () -> setVisible(player.isPlaying()));
        session.on(Topic.PICTURE, this::repaint);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = Widgets.smooth(graphics);
        g.setColor(Ink.SURROUND.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setFont(UIManager.getFont("small.font"));
        Rectangle band = band();
        g.setColor(Ink.PANEL.color());
        g.fill(band);
        transport().filter(transport -> transport.end() > transport.start()).ifPresent(transport -> {
            transport.marks().visits().forEach(visit -> paintVisit(g, transport, visit));
            paintTicks(g, transport);
            paintPlayhead(g, transport);
            String end = String.format(Locale.ROOT, "%d:%02d", (int) transport.end() / 60, (int) transport.end() % 60);
            Widgets.text(this, g, end, Ink.MUTED.color(), band.getMaxX() + UIScale.scale(12), baseline(g));
        });
        g.dispose();
    }

    private void paintVisit(Graphics2D g, Transport transport, Marks.Visit visit) {
        Rectangle band = band();
        int from = placeOf(transport, visit.from());
        int width = placeOf(transport, visit.to()) - from;
        if (width > 0) {
            g.setColor(Ink.SELECTION.color());
            g.fillRect(from, band.y, width, band.height);
            g.setColor(Ink.ACCENT.color());
            g.fillRect(from, band.y, UIScale.scale(2), band.height);
            if (g.getFontMetrics().stringWidth(visit.scene()) + UIScale.scale(12) <= width) {
                Widgets.text(this, g, visit.scene(), Ink.TEXT.color(), from + UIScale.scale(8), baseline(g));
            }
        }
    }

    private void paintTicks(Graphics2D g, Transport transport) {
        Rectangle band = band();
        int pitch = UIScale.scale(2);
        g.setColor(Ink.LIVE.color());
        for (int x = band.x; x < band.x + band.width; x += pitch) {
            if (transport.marks().hasInput(timeAt(transport, x), timeAt(transport, x + pitch))) {
                g.fillRect(x, band.y + band.height + UIScale.scale(3), pitch, UIScale.scale(6));
            }
        }
    }

    /** What lies ahead of the playhead is dimmed. */
    private void paintPlayhead(Graphics2D g, Transport transport) {
        Rectangle band = band();
        int x = placeOf(transport, transport.time());
        int radius = UIScale.scale(4);
        g.setColor(Ink.SURROUND.color(140));
        g.fillRect(x, 0, band.x + band.width - x + UIScale.scale(2), getHeight());
        g.setColor((transport.isPast() ? Ink.WARNING : Ink.TEXT).color());
        g.fillRect(x - UIScale.scale(1), band.y - radius, UIScale.scale(2), band.height + UIScale.scale(13));
        g.fill(new Ellipse2D.Double(x - radius, band.y - 2 * radius, 2 * radius, 2 * radius));
    }

    private Optional<Transport> transport() {
        return player.playback().map(Playback::transport);
    }

    private Rectangle band() {
        return new Rectangle(
                UIScale.scale(24), UIScale.scale(10), Math.max(1, getWidth() - UIScale.scale(80)), UIScale.scale(20));
    }

    private double baseline(Graphics2D g) {
        return band().getCenterY()
                + (g.getFontMetrics().getAscent() - g.getFontMetrics().getDescent()) / 2.0;
    }

    private int placeOf(Transport transport, double time) {
        double share = Math.max(0, time - transport.start()) / (transport.end() - transport.start());
        return band().x + (int) Math.round(band().width * share);
    }

    private double timeAt(Transport transport, int x) {
        double share = (double) (x - band().x) / band().width;
        return share >= 1 ? transport.end() : transport.start() + (transport.end() - transport.start()) * share;
    }
}
