package dev.kineo.scene;

import dev.kineo.internal.util.FileVersion;
import dev.kineo.internal.util.Require;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pixels behind a {@link Picture}. A file's header is read at once, and its pixels only when they are needed. Two are
 * equal if they come from the same file as it was at the same time, or are the same fill. One that was made from pixels can be changed, and is equal only to itself.
 */
public final class Bitmap {
    /** The longest side that a picture may have, in pixels. */
    public static final int MAX_SIDE = 16_384;

    private static final int HALF_OPAQUE = 128;

    private final @Nullable Path file;
    private final int width;
    private final int height;
    private final int fill;
    private final @Nullable FileVersion version;
    private final int hash;
    private final int @Nullable [] argb;
    private final @Nullable Decoding decoding;

    /** What it shows, if it stands for the frames of another bitmap. */
    final @Nullable FrameTable table;

    /** The clips that have been asked for, so that all who show one share it. Threads may share a picture. */
    private final Map<String, Bitmap> clips = new ConcurrentHashMap<>();

    /** Those of its table's sources that were made from pixels. */
    private final List<Bitmap> changeable;

    private long changes;
    private boolean verified;
    private @Nullable BitSet solid;
    private long solidAt;

    Bitmap(FrameTable table) {
        this.table = table;
        file = table.source().file;
        decoding = null;
        changeable = table.frames().stream()
                .map(SpriteFrame::source)
                .distinct()
                .flatMap(source -> source.argb == null ? source.changeable.stream() : Stream.of(source))
                .toList();
        version = table.source().version;
        width = table.width();
        height = table.height();
        fill = table.source().fill;
        argb = null;
        hash = table.hashCode();
    }

    private Bitmap(
            @Nullable Path file,
            @Nullable FileVersion version,
            int width,
            int height,
            int fill,
            int @Nullable [] argb,
            @Nullable Decoding decoding) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new AssetException("the picture %sis %s x %s pixels; make each side from 1 to %s"
                    .formatted(file == null ? "" : file + " ", width, height, MAX_SIDE));
        }
        this.file = file;
        this.width = width;
        this.height = height;
        this.fill = fill;
        this.version = version;
        this.argb = argb;
        this.decoding = decoding;
        changeable = List.of();
        table = null;
        hash = argb == null ? Objects.hash(version, width, height, fill, part()) : System.identityHashCode(argb);
    }

    /** A PNG or JPEG file. Throws {@link AssetException} if it is missing, too large or not a picture. */
    public static Bitmap of(Path file) {
        PictureDecoder.Size size = PictureFiles.size(file);
        return new Bitmap(file, FileVersion.of(file), size.width(), size.height(), 0, null, null);
    }

    /**
     * Pixels that are worked out from a file whenever they are needed, as for a format of a module's own.
     *
     * @param part tells apart the bitmaps that come from one file
     * @param pixels gives a new array each time, row by row from the top as {@code 0xaarrggbb}, not premultiplied
     */
    public static Bitmap of(Path file, String part, int width, int height, Supplier<int[]> pixels) {
        return new Bitmap(file, FileVersion.of(file), width, height, 0, null, new Decoding(part, pixels));
    }

    /** An opaque rectangle of the colour {@code 0xrrggbb}. */
    public static Bitmap fill(int rgb, int width, int height) {
        return new Bitmap(null, null, width, height, 0xff000000 | rgb, null, null);
    }

    /** A copy of pixels, given row by row from the top as {@code 0xaarrggbb}, not premultiplied. */
    public static Bitmap of(int width, int height, int[] pixels) {
        requireCount(width, height, pixels);
        return new Bitmap(null, null, width, height, 0, pixels.clone(), null);
    }

    /**
     * Changes a rectangle of a bitmap that was made from pixels, for every picture that shows it. Saves and checkpoints do not hold pixels.
     *
     * @throws IllegalStateException if it is a file or a fill
     */
    public void setPixels(int x, int y, int width, int height, int[] pixels) {
        if (argb == null) {
            throw new IllegalStateException(
                    table != null
                            ? "this bitmap is a picture's frames, laid out as a table; change the picture's source()"
                            : "only a bitmap that was made from pixels can be changed; copy this one with Bitmap.of(width, height, pixels())");
        }
        requireCount(width, height, pixels);
        if (x < 0 || y < 0 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException("%s x %s pixels at %s, %s reach outside the bitmap, which is %s x %s"
                    .formatted(width, height, x, y, this.width, this.height));
        }
        for (int row = 0; row < height; row++) {
            System.arraycopy(pixels, row * width, argb, (y + row) * this.width + x, width);
        }
        changes++;
    }

    /** How often its pixels have been changed. */
    public long changes() {
        if (table == null) {
            return changes;
        }
        long all = 0;
        for (int i = 0; i < changeable.size(); i++) {
            all += changeable.get(i).changes;
        }
        return all;
    }

    /** The file; null for a plain fill, and for one that was made from pixels. */
    public @Nullable Path file() {
        return file;
    }

    /** In pixels. */
    public int width() {
        return width;
    }

    /** In pixels. */
    public int height() {
        return height;
    }

    /** A plain fill's colour as {@code 0xaarrggbb}; 0 for any other bitmap. */
    public int fillColor() {
        return fill;
    }

    /** Decodes the pixels anew: row by row from the top, as {@code 0xaarrggbb}, not premultiplied. */
    public int[] pixels() {
        if (table != null) {
            return table.pixels();
        }
        if (argb != null) {
            return argb.clone();
        }
        if (decoding != null) {
            int[] pixels = decoding.pixels().get();
            requireCount(width, height, pixels);
            return pixels;
        }
        if (file == null) {
            int[] pixels = new int[width * height];
            Arrays.fill(pixels, fill);
            return pixels;
        }
        return PictureFiles.pixels(file, new PictureDecoder.Size(width, height));
    }

    /** Throws now the {@link AssetException} that a damaged file would throw when it first shows. A sound one is read only once. */
    public void verify() {
        verified = verified || pixels().length > 0;
    }

    /** Whether a pixel is at least half opaque. */
    public boolean isSolid(int x, int y) {
        if (fill != 0 && table == null) {
            return true;
        }
        if (table != null) {
            return table.isSolid(x, y);
        }
        if (solid == null || solidAt != changes()) {
            solidAt = changes();
            int[] pixels = pixels();
            solid = new BitSet(pixels.length);
            for (int i = 0; i < pixels.length; i++) {
                solid.set(i, pixels[i] >>> 24 >= HALF_OPAQUE);
            }
        }
        return solid.get(y * width + x);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitmap that
                && width == that.width
                && height == that.height
                && fill == that.fill
                && argb == that.argb
                && Objects.equals(version, that.version)
                && Objects.equals(part(), that.part())
                && Objects.equals(table, that.table);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Whether its file is still as it was. */
    boolean isCurrent() {
        return version == null || version.isCurrent();
    }

    /** The frames of a name that its table has. */
    Bitmap clip(String name) {
        return clips.computeIfAbsent(
                name, unused -> new Bitmap(Objects.requireNonNull(table).clip(name)));
    }

    private @Nullable String part() {
        return decoding == null ? null : decoding.part();
    }

    private static void requireCount(int width, int height, int[] pixels) {
        if ((long) Require.atLeast("width", 1, width) * Require.atLeast("height", 1, height) != pixels.length) {
            throw new IllegalArgumentException(
                    "pixels must be %s x %s numbers, but are %s".formatted(width, height, pixels.length));
        }
    }

    private record Decoding(String part, Supplier<int[]> pixels) {}
}
