package dev.kineo.render.internal.text;

import com.artemis.utils.Bag;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.Pixels;
import dev.kineo.render.internal.Region;
import dev.kineo.render.internal.Tenant;
import dev.kineo.scene.Filter;
import org.jspecify.annotations.Nullable;

/** A font's glyphs in the atlas, at each of the sizes at which it shows. */
final class Typeface {
    /** Sizes are this many to a doubling. Two neighbours differ by 2%, so a glyph can be drawn unscaled, and sharp. */
    static final int STEPS_PER_OCTAVE = 32;

    /** Text of more pixels an em than 2 to this power is enlarged from that size. */
    static final int LAST_OCTAVE = 10;

    /** Small glyphs are kept at this many places between two pixels, so that their spacing stays even. */
    static final int PHASES = 4;

    private static final double LARGEST_HINTED = 28;
    private static final int BLOCK = 256;

    final Face face;
    boolean warned;

    private final Atlas atlas;
    private final @Nullable Strike[] strikes = new Strike[LAST_OCTAVE * STEPS_PER_OCTAVE + 1];

    Typeface(Face face, Atlas atlas) {
        this.face = face;
        this.atlas = atlas;
    }

    Strike strike(int step) {
        Strike strike = strikes[step];
        if (strike == null) {
            strike = new Strike(step);
            strikes[step] = strike;
            atlas.admit(strike);
        }
        atlas.use(strike);
        return strike;
    }

    /** A glyph in the atlas, with no region if it is blank, and its place in pixels from its origin. */
    record Glyph(@Nullable Region region, int left, int top, int width, int height) {}

    /** The glyphs of one size, each drawn when it first shows. */
    final class Strike extends Tenant {
        final double pixelsPerEm;

        private final int step;
        private final Bag<@Nullable Glyph[]> blocks = new Bag<>();

        private Strike(int step) {
            this.step = step;
            pixelsPerEm = Math.pow(2, (double) step / STEPS_PER_OCTAVE);
        }

        Glyph glyph(int id, int phase) {
            int key = id * PHASES + phase;
            @Nullable Glyph[] block = blocks.safeGet(key / BLOCK);
            if (block == null) {
                block = new Glyph[BLOCK];
                blocks.set(key / BLOCK, block);
            }
            Glyph glyph = block[key % BLOCK];
            if (glyph == null) {
                Raster raster = face.rasterize(id, pixelsPerEm, (double) phase / PHASES, pixelsPerEm <= LARGEST_HINTED);
                Pixels pixels = raster.pixels();
                Region region = pixels == null ? null : atlas.add(this, pixels, Filter.LINEAR);
                glyph = new Glyph(region, raster.left(), raster.top(), raster.width(), raster.height());
                block[key % BLOCK] = glyph;
            }
            return glyph;
        }

        @Override
        protected void evicted() {
            strikes[step] = null;
        }
    }
}
