package dev.kineo.draw.internal;

import dev.kineo.draw.SpriteBatch;
import java.util.Arrays;

/**
 * The sprites of a {@link DrawList}'s batches. A sprite is {@link #STRIDE} words, half of what a quad takes: the arguments of
 * {@link #add}, with the floats as their bits. Working out its corners is left to the back end.
 */
public final class SpriteRows implements SpriteBatch {
    public static final int STRIDE = 5;
    public static final int COLOR = 4;

    private int[] words = new int[256 * STRIDE];
    private int filled;

    @Override
    public void add(float x, float y, float cos, float sin, int argb) {
        int at = filled;
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at);
        }
        int[] all = words;
        all[at] = Float.floatToRawIntBits(x);
        all[at + 1] = Float.floatToRawIntBits(y);
        all[at + 2] = Float.floatToRawIntBits(cos);
        all[at + 3] = Float.floatToRawIntBits(sin);
        all[at + COLOR] = argb;
        filled = at + STRIDE;
    }

    public int[] words() {
        return words;
    }

    /** How many words are in use. */
    public int filled() {
        return filled;
    }

    void clear() {
        filled = 0;
    }
}
