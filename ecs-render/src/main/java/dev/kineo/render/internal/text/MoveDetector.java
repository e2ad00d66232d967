package dev.kineo.render.internal.text;

/** Tells whether a text is being moved. What a system or a camera moves shows only in where it was a moment ago. */
final class MoveDetector {
    /** A text that has moved by less than so many pixels in a frame glides, and goes on gliding for so many seconds. */
    private static final double CREEP = 4;

    private static final double SETTLING = 0.1;

    private double drawnX = Double.NaN;
    private double drawnY;
    private double drawnAt;
    private double creptAt = Double.NEGATIVE_INFINITY;

    /** Notes where on screen the text is drawn, at a time of the game. */
    boolean creeps(double x, double y, double seconds) {
        double moved = Math.abs(x - drawnX) + Math.abs(y - drawnY);
        if (moved > 0 && moved < CREEP && seconds > drawnAt && seconds - drawnAt < SETTLING) {
            creptAt = seconds;
        }
        drawnX = x;
        drawnY = y;
        drawnAt = seconds;
        return seconds >= creptAt && seconds - creptAt < SETTLING;
    }
}
