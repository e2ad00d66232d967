package dev.kineo.window.internal;

import dev.kineo.internal.history.Marks;
import dev.kineo.internal.history.Transport;
import dev.kineo.render.Canvas;
import org.joml.Vector2d;

/** The inspector's strip of all that has been played: a band of scenes, ticks for input beneath it, and a playhead to drag. */
final class Timeline {
    static final double HEIGHT = 36;

    private static final double BAND_TOP = 5;
    private static final double BAND_HEIGHT = 20;
    private static final double TICK_HEIGHT = 6;
    /** How far beside the strip a press still counts, so that its ends are easy to take. */
    private static final double REACH = 8;

    private static final double SECONDS_PER_NOTCH = 0.25;

    private final Transport transport;
    private final Vector2d pointer = new Vector2d(-1, -1);
    private final Vector2d size = new Vector2d();
    private double left;
    private double top;
    private double width;
    private boolean dragging;

    Timeline(Transport transport) {
        this.transport = transport;
    }

    void point(double x, double y) {
        pointer.set(x, y);
        if (dragging) {
            transport.seek(timeAt(x));
        }
    }

    /** Returns whether the press is on the strip. */
    boolean press() {
        dragging = isUnderPointer();
        point(pointer.x, pointer.y);
        return dragging;
    }

    void release() {
        dragging = false;
    }

    /** Returns whether the wheel turned over the strip, which moves the playhead by less than a drag can. */
    boolean turn(double notches) {
        if (isUnderPointer()) {
            transport.seek(transport.time() - notches * SECONDS_PER_NOTCH);
        }
        return isUnderPointer();
    }

    void paint(Canvas canvas, double left, double top, double width) {
        this.left = left;
        this.top = top;
        this.width = width;
        canvas.color(Theme.RAISED).rect(left, top + BAND_TOP, width, BAND_HEIGHT);
        if (transport.end() > transport.start()) {
            transport.marks().visits().forEach(visit -> paintVisit(canvas, visit));
            paintTicks(canvas);
            paintPlayhead(canvas);
        }
    }

    private void paintVisit(Canvas canvas, Marks.Visit visit) {
        double from = placeOf(visit.from());
        double to = placeOf(visit.to());
        if (to > from) {
            canvas.color(Theme.BLUE, 0.2).rect(from, top + BAND_TOP, to - from, BAND_HEIGHT);
            canvas.color(Theme.BLUE).rect(from, top + BAND_TOP, 1, BAND_HEIGHT);
            if (canvas.measure(visit.scene(), Theme.SMALL, size).x + 8 <= to - from) {
                canvas.color(Theme.TEXT).text(visit.scene(), Theme.SMALL, from + 5, top + BAND_TOP + BAND_HEIGHT / 2);
            }
        }
    }

    private void paintTicks(Canvas canvas) {
        for (double x = left; x < left + width; x++) {
            boolean jump = transport.marks().hasJump(timeAt(x), timeAt(x + 1));
            if (jump || transport.marks().hasInput(timeAt(x), timeAt(x + 1))) {
                canvas.color(jump ? Theme.VIOLET : Theme.GREEN, 0.9)
                        .rect(x, top + BAND_TOP + BAND_HEIGHT + 3, 1, TICK_HEIGHT);
            }
        }
    }

    /** What lies ahead of the playhead is dimmed. */
    private void paintPlayhead(Canvas canvas) {
        double x = placeOf(transport.time());
        canvas.color(Theme.PANEL, 0.5).rect(x, top, left + width - x, HEIGHT);
        canvas.color(transport.isPast() || dragging || isUnderPointer() ? Theme.AMBER : Theme.TEXT)
                .rect(x - 1, top, 2, HEIGHT - 2)
                .quad(x - 5, top - 1, x + 5, top - 1, x, top + 6, x, top + 6);
    }

    private boolean isUnderPointer() {
        return pointer.x >= left - REACH
                && pointer.x < left + width + REACH
                && pointer.y >= top - 2
                && pointer.y < top + HEIGHT + 2;
    }

    private double placeOf(double time) {
        return left + Math.rint(width * Math.max(0, time - transport.start()) / (transport.end() - transport.start()));
    }

    private double timeAt(double x) {
        return x >= left + width
                ? transport.end()
                : transport.start() + (transport.end() - transport.start()) * (x - left) / width;
    }
}
