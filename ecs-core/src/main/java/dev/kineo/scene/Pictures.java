package dev.kineo.scene;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Makes pictures, and shares one bitmap among all that come from the same file, until that file changes. */
public final class Pictures {
    private final Map<Path, Bitmap> bitmaps = new HashMap<>();

    /** With nothing loaded. */
    public Pictures() {}

    /** A PNG or JPEG file as one frame. */
    public Picture load(Path file) {
        return sheet(file, 1, 1);
    }

    /** A PNG or JPEG file cut into a table of frames. */
    public Picture sheet(Path file, int columns, int rows) {
        Bitmap bitmap = bitmaps.compute(
                file.toAbsolutePath().normalize(),
                (unused, known) -> known != null && known.isCurrent() ? known : Bitmap.of(file));
        return Picture.sheet(String.valueOf(file.getFileName()), bitmap, columns, rows);
    }

    /** A rectangle of the colour {@code 0xrrggbb}, with a size in pixels. */
    public Picture fill(int rgb, int width, int height) {
        return Picture.sheet("#%06x".formatted(rgb), Bitmap.fill(rgb, width, height), 1, 1);
    }
}
