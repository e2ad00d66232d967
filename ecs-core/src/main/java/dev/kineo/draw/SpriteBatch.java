package dev.kineo.draw;

/** Takes many copies of one frame; see {@link Surface#sprites}. Kineo implements it. */
public interface SpriteBatch {
    /**
     * Adds a copy whose pivot is at a point.
     *
     * @param cos the cosine of its clockwise angle, times its scale
     * @param sin the sine of that angle, times its scale
     * @param argb multiplies it, as {@code 0xaarrggbb}
     */
    void add(float x, float y, float cos, float sin, int argb);

    /** Adds what several arrays hold from one index up to but not another, which is quicker still. A copy of no size is not drawn. */
    void addAll(float[] x, float[] y, float[] cos, float[] sin, int[] argb, int from, int to);
}
