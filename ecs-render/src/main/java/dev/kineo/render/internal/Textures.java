package dev.kineo.render.internal;

import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the pixels of pictures in the atlas, putting each there when it first shows. */
public final class Textures {
    private static final int RECENT = 512;

    private final Map<Picture, Sheet> sheets = new HashMap<>();

    /** By the hash of the bitmap, since a picture's own hash is slow. */
    private final @Nullable Sheet[] recent = new Sheet[RECENT];

    private final Swatch swatch = new Swatch();
    private final SourcePixels sources = new SourcePixels();
    private final Atlas atlas;

    Textures(Atlas atlas) {
        this.atlas = atlas;
    }

    /** Counts a picture as used, if it is loaded. */
    public void keep(Picture picture) {
        Sheet sheet = find(picture);
        if (sheet != null) {
            atlas.use(sheet);
        }
    }

    Sheet sheet(Picture picture) {
        Sheet sheet = find(picture);
        if (sheet == null) {
            sheet = new Sheet(picture, atlas, sources, this::forget);
            sheets.put(picture, sheet);
        }
        sheet.refresh();
        atlas.use(sheet);
        return sheet;
    }

    /** Two texels side by side, from which quads of one colour are drawn. */
    Region whiteAndClear() {
        if (swatch.regions.isEmpty()) {
            atlas.add(swatch, new Pixels(new int[] {0xffffffff, 0}, 2, 1), Filter.LINEAR);
            atlas.admit(swatch);
        }
        atlas.use(swatch);
        return swatch.regions.get(0);
    }

    @SuppressWarnings("ReferenceEquality") // It only saves a look-up.
    private @Nullable Sheet find(Picture picture) {
        int slot = slotOf(picture);
        Sheet sheet = recent[slot];
        if (sheet == null || sheet.picture != picture) {
            sheet = sheets.get(picture);
            recent[slot] = sheet;
            if (sheet != null) {
                sheet.picture = picture;
            }
        }
        return sheet;
    }

    private void forget(Picture picture) {
        sheets.remove(picture);
        recent[slotOf(picture)] = null;
    }

    private static int slotOf(Picture picture) {
        return ((picture.bitmap().hashCode() * 0x9e3779b9) >>> 16) & (RECENT - 1);
    }

    private static final class Swatch extends AtlasEntry {
        @Override
        protected void evicted() {
            regions.clear();
        }
    }
}
