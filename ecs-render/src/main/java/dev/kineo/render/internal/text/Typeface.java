package dev.kineo.render.internal.text;

import com.artemis.utils.Bag;
import dev.kineo.render.internal.Atlas;
import dev.kineo.render.internal.AtlasEntry;
import dev.kineo.render.internal.Region;
import dev.kineo.render.internal.Warnings;
import dev.kineo.scene.Filter;
import org.jspecify.annotations.Nullable;

/** A font's glyphs in the atlas, at each of the sizes at which it shows. */
final class Typeface {
    /** Sizes are counted in this many parts of a pixel. */
    static final int SIZE_UNIT = 100;

    /** Small glyphs are kept at this many places between two pixels, so that their spacing stays even. */
    static final int PHASES = 4;

    private static final int BLOCK = 256;

    private final Face face;
    private final Rasterizer rasterizer;
    private final Atlas atlas;

    /** By their whole pixels, and then by the parts of one. */
    private final Bag<@Nullable Strike[]> strikes = new Bag<>();

    private boolean warned;

    Typeface(Face face, Atlas atlas) {
        this.face = face;
        this.atlas = atlas;
        rasterizer = new Rasterizer(face);
        face.fault().ifPresent(Warnings::warn);
    }

    Strike strike(int size) {
        @Nullable Strike[] parts = strikes.safeGet(size / SIZE_UNIT);
        if (parts == null) {
            parts = new Strike[SIZE_UNIT];
            strikes.set(size / SIZE_UNIT, parts);
        }
        Strike strike = parts[size % SIZE_UNIT];
        if (strike == null) {
            strike = new Strike(size);
            parts[size % SIZE_UNIT] = strike;
            atlas.admit(strike);
        }
        atlas.use(strike);
        return strike;
    }

    void warnOnceOfMissing(int letter) {
        if (!warned) {
            warned = true;
            Warnings.warn(
                    "the font %s has no \"%c\" (U+%04X); letters that it lacks show as boxes. Use a font that has them, or name one as its fallback"
                            .formatted(face.name, letter, letter));
        }
    }

    /** A glyph in the atlas, with no region if it is blank, and its place in pixels from its origin. */
    record Glyph(@Nullable Region region, int left, int top, int width, int height, boolean coloured, boolean crisp) {}

    /** The glyphs of one size, each drawn when it first shows. */
    final class Strike extends AtlasEntry {
        private final int size;
        private final Bag<@Nullable Glyph[]> blocks = new Bag<>();

        private Strike(int size) {
            this.size = size;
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
                Raster raster = rasterizer.draw(id, (double) size / SIZE_UNIT, (double) phase / PHASES);
                Region region = raster.width == 0 ? null : atlas.add(this, raster.bordered(), Filter.LINEAR);
                glyph = new Glyph(
                        region,
                        raster.left - 1,
                        raster.top - 1,
                        raster.width + 2,
                        raster.height + 2,
                        raster.coloured(),
                        raster.isCrisp());
                block[key % BLOCK] = glyph;
            }
            return glyph;
        }

        @Override
        protected void evicted() {
            strikes.get(size / SIZE_UNIT)[size % SIZE_UNIT] = null;
        }
    }
}
