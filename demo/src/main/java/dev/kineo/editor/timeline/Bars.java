package dev.kineo.editor.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.ScrollsVertically;
import dev.kineo.editor.ui.Widgets;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The rows of a run. A bar is moved by its middle and stretched by its ends; the room beside it scrubs. */
final class Bars extends JPanel implements ScrollsVertically {
    private static final int REACH = 5;
    private static final int SLACK = 3;

    /** A drag goes in round steps that are about so many pixels wide. */
    private static final int SNAP = 5;

    private static final int FRAME_MILLIS = 15;

    private final Session session;
    private final Scrubber scrubber;
    private final TimeAxis axis;
    private final Sentences sentences;
    private final Timer clock = new Timer(FRAME_MILLIS, event -> tick());
    private List<Bar> bars = List.of();
    private double end;
    private @Nullable Retiming pending;
    private @Nullable IntConsumer drag;
    private long lastTick;

    Bars(Session session, Scrubber scrubber, TimeAxis axis) {
        this.session = session;
        this.scrubber = scrubber;
        this.axis = axis;
        sentences = new Sentences(session.edits()::names);
        setName("run bars");
        getAccessibleContext().setAccessibleName("Timeline of the run");
        ToolTipManager.sharedInstance().registerComponent(this);
        setFocusable(true);
        Pointer pointer = new Pointer();
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        addMouseWheelListener(pointer);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                follow();
            }
        });
        Map.of("UP", -1, "DOWN", 1)
                .forEach((key, way) -> Widgets.onKey(this, key, () -> selectRow(selectedRow() + way)));
        Map.of("LEFT", -1, "RIGHT", 1).forEach((key, way) -> {
            Widgets.onKey(this, key, () -> retimeSelected(bar -> Retiming.moving(bar, way * axis.step(SNAP))));
            Widgets.onKey(
                    this, "shift " + key, () -> retimeSelected(bar -> Retiming.stretching(bar, way * axis.step(SNAP))));
        });
        Map.of("COMMA", -1, "PERIOD", 1)
                .forEach((key, way) ->
                        Widgets.onKey(this, key, () -> scrubTo(scrubber.time() + way * axis.step(SNAP))));
        Widgets.onKey(this, "HOME", () -> scrubTo(0));
        Widgets.onKey(this, "END", () -> scrubTo(end));
        Widgets.onKey(this, "SPACE", this::playOrPause);
        Widgets.onKey(this, "ESCAPE", () -> {
            if (pending == null) {
                scrubber.leave();
            }
            drag = null;
            pending = null;
            follow();
        });
    }

    /** Lays the run out again. The axis holds still under a drag. */
    void follow() {
        Optional<RunChart> chart = scrubber.chart(pending);
        int rows = bars.size();
        bars = chart.map(RunChart::bars).orElse(List.of());
        if (pending == null) {
            end = chart.map(RunChart::end).orElse(0.0);
            axis.layOut(end, getWidth());
        }
        if (!scrubber.isScrubbing()) {
            clock.stop();
        }
        if (rows != bars.size()) {
            revalidate();
        }
        Objects.requireNonNullElse(SwingUtilities.getAncestorOfClass(JScrollPane.class, this), this)
                .repaint();
    }

    void revealSelection() {
        if (selectedRow() >= 0 && drag == null) {
            scrollRectToVisible(new Rectangle(0, top(selectedRow()), 1, UIScale.scale(BarPainter.ROW)));
        }
    }

    boolean isPlaying() {
        return clock.isRunning();
    }

    void playOrPause() {
        if (isPlaying()) {
            scrubTo(scrubber.time());
        } else {
            lastTick = System.nanoTime();
            clock.start();
            scrubber.seek(scrubber.time() < end ? scrubber.time() : 0);
        }
    }

    void scrubTo(double millis) {
        clock.stop();
        scrubber.seek(Math.rint(Math.min(millis, axis.timeAt(getWidth()) + end)));
    }

    /** Where a moment of a row is. */
    Point placeOf(int row, double millis) {
        return new Point((int) Math.round(axis.placeOf(millis)), top(row) + UIScale.scale(BarPainter.ROW) / 2);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, top(bars.size()) + top(0));
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(BarPainter.ROW);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return barAt(event)
                .filter(bar -> event.getX() < UIScale.scale(TimeAxis.NAMES))
                .map(bar -> Widgets.tip(RunTitles.sentence(sentences, bar.item())))
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (bars.isEmpty()) {
            boolean none = scrubber.run().isEmpty();
            Widgets.hint(
                    this,
                    graphics,
                    Ink.MUTED.color(),
                    none ? "No run here" : "An empty run",
                    none
                            ? "Select an object that has a run, and its actions appear as bars."
                            : "Add actions to it, and they appear as bars.");
            return;
        }
        Graphics2D g = Widgets.smooth(graphics);
        int[] rows = IntStream.range(0, bars.size())
                .filter(row -> g.hitClip(0, top(row), getWidth(), UIScale.scale(BarPainter.ROW)))
                .toArray();
        BarPainter painter = new BarPainter(this, g, axis);
        for (int row : rows) {
            if (isSelected(row)) {
                g.setColor(Ink.SELECTION.color());
                g.fillRoundRect(
                        UIScale.scale(4),
                        top(row),
                        getWidth() - UIScale.scale(8),
                        UIScale.scale(BarPainter.ROW),
                        UIScale.scale(8),
                        UIScale.scale(8));
            }
            painter.name(bars.get(row), sentences.of(bars.get(row).item(), ""), top(row));
        }
        g.clipRect(UIScale.scale(TimeAxis.NAMES), 0, getWidth(), getHeight());
        g.setColor(Ink.MUTED.color(36));
        for (double time : axis.marks(getWidth())) {
            g.fillRect((int) Math.round(axis.placeOf(time)), 0, UIScale.scale(1), getHeight());
        }
        IntStream.of(rows).forEach(row -> painter.bar(bars.get(row), top(row), isSelected(row)));
        if (scrubber.isScrubbing()) {
            g.setColor(Ink.STATE.color());
            g.fill(new Rectangle2D.Double(
                    axis.placeOf(scrubber.time()) - UIScale.scale(0.75f), 0, UIScale.scale(1.5f), getHeight()));
        }
        g.dispose();
    }

    private void tick() {
        long now = System.nanoTime();
        double time = scrubber.time() + (scrubber.isReady() ? (now - lastTick) / 1e6 : 0);
        lastTick = now;
        if (time >= end) {
            clock.stop();
        }
        scrubber.seek(Math.min(time, end));
    }

    private static int top(int row) {
        return UIScale.scale(4) + row * UIScale.scale(BarPainter.ROW);
    }

    private Optional<Bar> barAt(MouseEvent event) {
        return Optional.of(Math.floorDiv(event.getY() - top(0), UIScale.scale(BarPainter.ROW)))
                .filter(row -> row >= 0 && row < bars.size())
                .map(bars::get);
    }

    private boolean isSelected(int row) {
        return session.selection().contains(bars.get(row).item());
    }

    private int selectedRow() {
        return IntStream.range(0, bars.size())
                .filter(this::isSelected)
                .findFirst()
                .orElse(-1);
    }

    private void selectRow(int row) {
        if (row >= 0 && row < bars.size()) {
            session.select(bars.get(row).item());
        }
    }

    private void retimeSelected(Function<Bar, Retiming> change) {
        if (selectedRow() >= 0) {
            write(change.apply(bars.get(selectedRow())));
        }
    }

    private void write(Retiming retiming) {
        session.attempt(() -> {
            if (retiming.bar().item().isAlive()) {
                session.select(retiming.write(session.document(), session.edits()));
            }
        });
    }

    private enum Grip {
        START,
        MIDDLE,
        END
    }

    private final class Pointer extends MouseAdapter {
        @Override
        public void mouseMoved(MouseEvent event) {
            setCursor(Cursor.getPredefinedCursor(barAt(event)
                    .flatMap(bar -> gripOf(bar, event.getX()))
                    .map(grip -> grip == Grip.MIDDLE ? Cursor.MOVE_CURSOR : Cursor.E_RESIZE_CURSOR)
                    .orElse(Cursor.DEFAULT_CURSOR)));
        }

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            session.tell(Topic.COMMIT);
            if (!SwingUtilities.isLeftMouseButton(event)) {
                return;
            }
            Bar bar = barAt(event).orElse(null);
            Grip grip = bar == null ? null : gripOf(bar, event.getX()).orElse(null);
            boolean named = event.getX() < UIScale.scale(TimeAxis.NAMES);
            if (bar != null && grip != null) {
                drag = x -> retime(bar, grip, event.getX(), x);
            } else if (!named && (bar == null || !isOn(bar, event.getX()))) {
                drag = x -> scrubTo(axis.timeAt(x));
                drag.accept(event.getX());
                return;
            }
            if (bar != null) {
                session.select(bar.item());
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (drag != null) {
                drag.accept(event.getX());
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            Retiming ended = pending;
            drag = null;
            pending = null;
            if (ended != null) {
                write(ended);
                follow();
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (event.isControlDown() || event.isMetaDown()) {
                axis.zoom(Math.pow(1.2, -event.getPreciseWheelRotation()), event.getX());
            } else if (event.isShiftDown()) {
                axis.pan(event.getPreciseWheelRotation() * UIScale.scale(40));
            } else {
                getParent().dispatchEvent(SwingUtilities.convertMouseEvent(Bars.this, event, getParent()));
            }
            follow();
        }

        private void retime(Bar bar, Grip grip, int pressed, int x) {
            if (pending != null || Math.abs(x - pressed) > UIScale.scale(SLACK)) {
                double step = axis.step(SNAP);
                double by = Math.rint((axis.timeAt(x) - axis.timeAt(pressed)) / step) * step;
                pending = switch (grip) {
                    case START -> Retiming.trimming(bar, by);
                    case MIDDLE -> Retiming.moving(bar, by);
                    case END -> Retiming.stretching(bar, by);
                };
                follow();
            }
        }

        private boolean isOn(Bar bar, int x) {
            return x >= Math.max(UIScale.scale(TimeAxis.NAMES), axis.placeOf(bar.start()) - UIScale.scale(REACH))
                    && x <= axis.placeOf(bar.end()) + UIScale.scale(REACH);
        }

        /** A short bar leaves its inside for moving it. */
        private Optional<Grip> gripOf(Bar bar, int x) {
            double left = axis.placeOf(bar.start());
            double right = axis.placeOf(bar.end());
            double inside = bar.sort() == Bar.Sort.TIMED
                    ? Math.min(UIScale.scale(REACH), (right - left) / 4)
                    : Double.NEGATIVE_INFINITY;
            Grip grip = x >= right - inside ? Grip.END : x <= left + inside ? Grip.START : Grip.MIDDLE;
            return Optional.of(grip).filter(found -> isOn(bar, x) && (found == Grip.END || Retiming.isMovable(bar)));
        }
    }
}
