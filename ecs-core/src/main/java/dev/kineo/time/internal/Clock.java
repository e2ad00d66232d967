package dev.kineo.time.internal;

/** Turns steps in seconds into whole microseconds, rounding their running total and never a single step. */
public final class Clock {
    private double scale = 1;
    private double remainder;
    private double given = Double.NaN;
    private boolean endsFrame = true;

    public double scale() {
        return scale;
    }

    public void scale(double scale) {
        this.scale = Require.notNegative("timeScale", scale);
    }

    /** Gives the next step in scene seconds, in place of Artemis's float delta. */
    public void nextStep(double sceneSeconds) {
        given = sceneSeconds;
    }

    /** False while further fixed slices of the same frame are to follow, so that only the last is drawn. */
    public boolean endsFrame() {
        return endsFrame;
    }

    public void endsFrame(boolean endsFrame) {
        this.endsFrame = endsFrame;
    }

    long take(float delta) {
        double seconds = Double.isNaN(given) ? Require.notNegative("delta", delta) * scale : given;
        given = Double.NaN;
        double exact = seconds * Micros.PER_SECOND + remainder;
        if (exact > Agenda.HORIZON) {
            throw new IllegalArgumentException("a step of " + seconds + " seconds is beyond the end of the clock");
        }
        long whole = Math.max(0, Math.round(exact));
        remainder = exact - (double) whole;
        return whole;
    }
}
