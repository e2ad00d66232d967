package dev.kineo.draw.internal;

import dev.kineo.draw.SpriteBatch;
import java.util.Arrays;
import java.util.Objects;

/**
 * The sprites of a {@link DrawList}'s batches, as the arguments of {@link #add} in an array each. A sprite takes half of what
 * a quad does, since working out its corners is left to the back end.
 */
public final class SpriteRows implements SpriteBatch {
    public float[] x = {};
    public float[] y = {};
    public float[] cos = {};
    public float[] sin = {};
    public int[] argb = {};

    int count;

    @Override
    public void add(float x, float y, float cos, float sin, int argb) {
        makeRoom(1);
        this.x[count] = x;
        this.y[count] = y;
        this.cos[count] = cos;
        this.sin[count] = sin;
        this.argb[count++] = argb;
    }

    @Override
    public void addAll(float[] x, float[] y, float[] cos, float[] sin, int[] argb, int from, int to) {
        Objects.checkFromToIndex(from, to, x.length);
        int more = to - from;
        makeRoom(more);
        System.arraycopy(x, from, this.x, count, more);
        System.arraycopy(y, from, this.y, count, more);
        System.arraycopy(cos, from, this.cos, count, more);
        System.arraycopy(sin, from, this.sin, count, more);
        System.arraycopy(argb, from, this.argb, count, more);
        count += more;
    }

    private void makeRoom(int more) {
        if (count + more > x.length) {
            int length = Math.max(2 * x.length, count + more);
            x = Arrays.copyOf(x, length);
            y = Arrays.copyOf(y, length);
            cos = Arrays.copyOf(cos, length);
            sin = Arrays.copyOf(sin, length);
            argb = Arrays.copyOf(argb, length);
        }
    }
}
