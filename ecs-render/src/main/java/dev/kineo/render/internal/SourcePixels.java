package dev.kineo.render.internal;

import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;

/**
 * Decodes the bitmaps in which frames lie. Each clip of an atlas is uploaded by itself when it first shows, so the atlas's
 * pages are kept for the next one, for as long as there is memory to spare.
 */
final class SourcePixels {
    private final Map<Bitmap, SoftReference<int[]>> pages = new WeakHashMap<>();

    /** Gives the premultiplied pixels of a picture's sources, and decodes each once. */
    Function<Bitmap, int[]> reader(Picture picture) {
        Map<Bitmap, int[]> read = new HashMap<>();
        return source -> read.computeIfAbsent(
                source, picture.isClip() && source.file() != null ? this::kept : SourcePixels::decode);
    }

    private int[] kept(Bitmap source) {
        SoftReference<int[]> known = pages.get(source);
        int[] pixels = known == null ? null : known.get();
        if (pixels == null) {
            pixels = decode(source);
            pages.put(source, new SoftReference<>(pixels));
        }
        return pixels;
    }

    private static int[] decode(Bitmap source) {
        return Pixels.premultiplied(source.pixels(), source.width(), source.height()).argb;
    }
}
