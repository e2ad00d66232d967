package dev.kineo.window.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.render.Canvas;
import dev.kineo.scene.TextStyle;
import java.nio.file.Path;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Draws, for a player, why the game has stopped. It fills an area from the top left corner. */
public final class ErrorPage {
    private static final double MARGIN = 36;
    private static final double WIDEST = 680;
    private static final double GAP = 24;
    private static final double PADDING = 18;
    private static final int MOST_CHARACTERS = 1200;
    private static final String HEADING = "Sorry, the game has stopped";
    private static final String CLOSING = "Press Escape, or close the window, to leave.";

    private final Vector2d size = new Vector2d();
    private final String message;
    private final String advice;

    /** The log is the file that has the details, if they could be written. */
    public ErrorPage(Throwable failure, @Nullable Path log) {
        String said = failure.getMessage();
        // "Java heap space" says nothing without the error's name.
        message = said == null || said.isBlank() || failure instanceof Error ? failure.toString() : said.strip();
        advice = log == null
                ? "This message will help the game's makers to put it right."
                : "The details are in this file, which will help the game's makers:\n" + log;
    }

    public void paint(Canvas canvas, double width, double height) {
        double column = Math.max(4 * PADDING, Math.min(WIDEST, width - 2 * MARGIN));
        TextStyle heading = Theme.LEFT.withSize(26).withWrap(column);
        TextStyle plain = Theme.LEFT.withSize(15).withWrap(column);
        TextStyle quoted = Theme.LEFT.withSize(16).withWrap(column - 2 * PADDING);
        double others = heightOf(canvas, HEADING, heading)
                + heightOf(canvas, advice, plain)
                + heightOf(canvas, CLOSING, plain)
                + 3 * GAP
                + 2 * PADDING;
        String shown = shortened(canvas, quoted, height - 2 * MARGIN - others);
        double shownHeight = heightOf(canvas, shown, quoted);
        double left = Math.rint((width - column) / 2);
        double top = Math.max(0, (height - others - shownHeight) / 2);

        canvas.color(Theme.PANEL).rect(0, 0, width, height);
        top = Math.rint(write(canvas.color(Theme.TEXT), HEADING, heading, left, top) + GAP);
        double boxHeight = Math.rint(shownHeight + 2 * PADDING);
        canvas.color(Theme.RAISED).rect(left, top, column, boxHeight);
        canvas.color(Theme.AMBER).rect(left, top, 3, boxHeight);
        top = write(canvas.color(Theme.TEXT), shown, quoted, left + PADDING, top + PADDING) + PADDING + GAP;
        top = write(canvas.color(Theme.DIM), advice, plain, left, top) + GAP;
        write(canvas, CLOSING, plain, left, top);
    }

    /** As much of the message's beginning as fits a height. */
    private String shortened(Canvas canvas, TextStyle style, double height) {
        int length = Math.min(MOST_CHARACTERS, message.codePointCount(0, message.length()));
        while (length > 1 && heightOf(canvas, beginning(length), style) > height) {
            length = length * 9 / 10;
        }
        return beginning(length);
    }

    private String beginning(int characters) {
        int end = message.offsetByCodePoints(0, characters);
        return end == message.length() ? message : message.substring(0, end).stripTrailing() + "…";
    }

    /** Returns where the text ends. */
    @CanIgnoreReturnValue
    private double write(Canvas canvas, String text, TextStyle style, double left, double top) {
        double height = heightOf(canvas, text, style);
        canvas.text(text, style, left, top + height / 2);
        return top + height;
    }

    private double heightOf(Canvas canvas, String text, TextStyle style) {
        return canvas.measure(text, style, size).y;
    }
}
