package dev.kineo.window.internal;

import dev.kineo.render.Canvas;
import dev.kineo.scene.Align;
import dev.kineo.scene.TextStyle;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A column of headings and rows that is laid out anew in each frame, scrolls, and knows what a click on it does. */
final class Panel {
    static final double MARGIN = 14;

    private static final double ROW = 20;
    private static final double HEADING = 28;
    private static final double GAP = 6;
    private static final double INDENT = 12;

    private final Set<String> folded = new HashSet<>();
    private final Vector2d size = new Vector2d();
    private final Vector2d pointer = new Vector2d(-1, -1);
    private @Nullable Canvas canvas;
    private @Nullable Runnable hovered;
    private double left;
    private double right;
    private double top;
    private double bottom;
    private double scroll;
    private double y;

    void point(double x, double y) {
        pointer.set(x, y);
    }

    /** Does what was under the pointer in the last frame. */
    void click() {
        if (hovered != null) {
            hovered.run();
        }
    }

    void scroll(double rows) {
        scroll += rows * ROW;
    }

    void unfold(String heading) {
        folded.remove(heading);
        scroll = 0;
    }

    /** Starts a frame. Rows may reach above the top, so whatever stands there is drawn after them. */
    void begin(Canvas canvas, double left, double top, double right, double bottom) {
        this.canvas = canvas;
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        hovered = null;
        scroll = Math.max(0, Math.min(scroll, y - bottom));
        y = top;
        canvas.color(Theme.PANEL).rect(left, 0, right - left, bottom);
    }

    void end() {
        y += GAP;
        if (y > bottom) {
            double share = (bottom - top) / (y - top);
            canvas().color(Theme.DIM, 0.5).rect(right - 5, top + scroll * share, 3, (bottom - top) * share);
        }
    }

    /** Returns whether its section is open. */
    boolean heading(String title, String note) {
        boolean open = !folded.contains(title);
        y += y == top ? 0 : GAP;
        double middle = y - scroll + HEADING / 2;
        if (shows(HEADING)) {
            Canvas ink = canvas();
            boolean over = takes(HEADING, () -> {
                if (!folded.add(title)) {
                    folded.remove(title);
                }
            });
            ink.color(over ? Theme.HOVERED : Theme.RAISED).rect(left, y - scroll, right - left, HEADING);
            double x = left + MARGIN;
            ink.color(Theme.DIM);
            if (open) {
                ink.line(x, middle - 2, x + 4, middle + 2, 1.5).line(x + 4, middle + 2, x + 8, middle - 2, 1.5);
            } else {
                ink.line(x + 2, middle - 4, x + 6, middle, 1.5).line(x + 6, middle, x + 2, middle + 4, 1.5);
            }
            ink.text(fitted(note, (right - left) / 2), Theme.SMALL.withAlign(Align.RIGHT), right - MARGIN, middle);
            ink.color(Theme.TEXT).text(title.toUpperCase(Locale.ROOT), Theme.SMALL, x + 16, middle);
        }
        y += HEADING + (open ? GAP : 1 - GAP);
        return open;
    }

    void row(int depth, String name, int nameColor, String value, int valueColor) {
        if (shows(ROW)) {
            double middle = y - scroll + ROW / 2;
            double x = left + MARGIN + Math.min(depth, 4) * INDENT;
            double room = right - MARGIN - x;
            String shortName = fitted(name, value.isEmpty() ? room : Math.max(room / 2, room - width(value) - MARGIN));
            String shortValue = fitted(value, room - width(shortName) - GAP);
            canvas().color(nameColor).text(shortName, Theme.LEFT, x, middle);
            canvas().color(valueColor).text(shortValue, Theme.RIGHT, right - MARGIN, middle);
        }
        y += ROW;
    }

    /** Makes the next row do something when it is clicked. */
    void link(boolean chosen, Runnable action) {
        if (shows(ROW) && (takes(ROW, action) || chosen)) {
            canvas().color(chosen ? Theme.AMBER : Theme.BLUE, 0.16).rect(left, y - scroll, right - left, ROW);
        }
    }

    /** Lays a bar of a share of the width behind the next row. */
    void bar(double share) {
        if (shows(ROW)) {
            canvas().color(Theme.BLUE, 0.2)
                    .rect(left + MARGIN - 4, y - scroll + 1, (right - left - 2 * MARGIN + 8) * share, ROW - 2);
        }
    }

    void paragraph(String text, int color) {
        TextStyle style = Theme.LEFT.withWrap(right - left - 2 * MARGIN);
        double height = Math.ceil(canvas().measure(text, style, size).y) + 10;
        if (shows(height)) {
            canvas().color(color).text(text, style, left + MARGIN, y - scroll + height / 2);
        }
        y += height;
    }

    /** A button above the top, which does not scroll. */
    void button(Button button, double x, double y, double width, double height) {
        boolean over =
                button.enabled && pointer.x >= x && pointer.x < x + width && pointer.y >= y && pointer.y < y + height;
        hovered = over ? button.action : hovered;
        double alpha = button.enabled ? 1 : 0.35;
        double middle = Math.rint(x + width / 2);
        canvas().color(button.on ? Theme.AMBER : over ? Theme.HOVERED : Theme.RAISED)
                .rect(x, y, width, height);
        canvas().color(button.on ? Theme.PANEL : Theme.TEXT, alpha)
                .text(button.label, Theme.LEFT.withAlign(Align.CENTER), middle, y + 13);
        canvas().color(button.on ? Theme.HOVERED : Theme.DIM, alpha)
                .text(button.key, Theme.TINY.withAlign(Align.CENTER), middle, y + height - 10);
    }

    private boolean shows(double height) {
        return y - scroll + height > top && y - scroll < bottom;
    }

    private boolean takes(double height, Runnable action) {
        boolean over = pointer.x >= left && pointer.y >= Math.max(top, y - scroll) && pointer.y < y - scroll + height;
        hovered = over ? action : hovered;
        return over;
    }

    private String fitted(String text, double room) {
        String line = text.replace('\n', ' ');
        double width = width(line);
        int kept = (int) (line.codePointCount(0, line.length()) * room / width) - 2;
        return width <= room ? line : line.substring(0, line.offsetByCodePoints(0, Math.max(0, kept))) + "…";
    }

    private double width(String text) {
        return canvas().measure(text, Theme.LEFT, size).x;
    }

    private Canvas canvas() {
        return Objects.requireNonNull(canvas);
    }

    /** A command, with the key that gives it too. One that is on is lit. */
    record Button(String label, String key, boolean on, boolean enabled, Runnable action) {}
}
