package dev.kineo.kit.atlases.internal;

import dev.kineo.load.GameFile;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.xml.Place;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** One picture of an atlas. */
final class Page {
    final Bitmap bitmap;

    private final Path file;
    private final boolean premultiplied;
    private @Nullable Bitmap upsideDown;

    /** Opens the picture that an atlas names at a place. Tools on Windows may write its path with backslashes. */
    Page(GameFile atlas, String path, Place place, boolean premultiplied) {
        GameFile picture = atlas.file(path.replace('\\', '/'), place);
        file = picture.path();
        this.premultiplied = premultiplied;
        Bitmap stored;
        try {
            stored = picture.picture().bitmap();
        } catch (AssetException refused) {
            throw place.fault(String.valueOf(refused.getMessage()));
        }
        bitmap = premultiplied
                ? Bitmap.of(file, "premultiplied", stored.width(), stored.height(), () -> straighten(stored.pixels()))
                : stored;
    }

    /** The picture beside an atlas that has the atlas's own name. */
    static Page ofOwnName(GameFile atlas, Place place, boolean premultiplied) {
        return new Page(
                atlas,
                FilenameUtils.getBaseName(String.valueOf(atlas.path().getFileName())) + ".png",
                place,
                premultiplied);
    }

    /** Frames can only be stored turned clockwise. One that is turned the other way is so in the page turned by a half. */
    Bitmap upsideDown() {
        if (upsideDown == null) {
            Bitmap upright = bitmap;
            upsideDown = Bitmap.of(
                    file,
                    premultiplied ? "premultiplied, upside down" : "upside down",
                    upright.width(),
                    upright.height(),
                    () -> {
                        int[] pixels = upright.pixels();
                        ArrayUtils.reverse(pixels);
                        return pixels;
                    });
        }
        return upsideDown;
    }

    /** For a frame that was trimmed to nothing. */
    Bitmap clear() {
        return Bitmap.of(file, "clear", 1, 1, () -> new int[1]);
    }

    String name() {
        return String.valueOf(file.getFileName());
    }

    private static int[] straighten(int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            int straight = alpha << 24;
            for (int shift = 0; shift < 24 && alpha > 0; shift += Byte.SIZE) {
                straight |= Math.min(0xff, ((pixels[i] >> shift & 0xff) * 0xff + alpha / 2) / alpha) << shift;
            }
            pixels[i] = straight;
        }
        return pixels;
    }
}
