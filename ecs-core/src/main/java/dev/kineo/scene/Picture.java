package dev.kineo.scene;

import dev.kineo.internal.util.Require;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A bitmap cut into a table of equal frames, from its top left corner. Frames that lie in any other way are given a bitmap
 * that shows them as such a table; see {@link #of}.
 *
 * @param name what traces and saves call it: in XML, the id of its {@code res}
 * @param bitmap the pixels
 * @param frameWidth in pixels
 * @param frameHeight in pixels
 * @param filter how it is sampled
 */
public record Picture(String name, Bitmap bitmap, int frameWidth, int frameHeight, Filter filter) {
    /** Refuses a frame that does not fit the bitmap. */
    public Picture {
        if (frameWidth < 1 || frameHeight < 1 || frameWidth > bitmap.width() || frameHeight > bitmap.height()) {
            throw new AssetException("the picture \"%s\" is %s x %s pixels, and cannot be cut into frames of %s x %s"
                    .formatted(name, bitmap.width(), bitmap.height(), frameWidth, frameHeight));
        }
    }

    /** A bitmap cut into so many columns and rows. Pixels left over at the right and bottom are not used. */
    public static Picture sheet(String name, Bitmap bitmap, int columns, int rows) {
        int frameWidth = bitmap.width() / Require.atLeast("columns", 1, columns);
        int frameHeight = bitmap.height() / Require.atLeast("rows", 1, rows);
        return new Picture(name, bitmap, frameWidth, frameHeight, Filter.LINEAR);
    }

    /** A sheet with a border of {@code margin} pixels round it, and {@code spacing} pixels between its frames. */
    public static Picture sheet(String name, Bitmap bitmap, int columns, int rows, int margin, int spacing) {
        if (Require.atLeast("margin", 0, margin) == 0 && Require.atLeast("spacing", 0, spacing) == 0) {
            return sheet(name, bitmap, columns, rows);
        }
        int width = (int) ((bitmap.width() - 2L * margin + spacing) / Require.atLeast("columns", 1, columns)
                - Require.atLeast("spacing", 0, spacing));
        int height = (int) ((bitmap.height() - 2L * margin + spacing) / Require.atLeast("rows", 1, rows) - spacing);
        if (width < 1 || height < 1 || Math.max(margin, spacing) > Bitmap.MAX_SIDE) {
            throw new AssetException(
                    "the picture \"%s\" is %s x %s pixels, which leaves no room for %s x %s frames with a margin of %s and a spacing of %s"
                            .formatted(name, bitmap.width(), bitmap.height(), columns, rows, margin, spacing));
        }
        return of(
                name,
                bitmap,
                columns,
                IntStream.range(0, columns * rows)
                        .mapToObj(i -> Frame.of(
                                margin + i % columns * (width + spacing),
                                margin + i / columns * (height + spacing),
                                width,
                                height))
                        .toList());
    }

    /**
     * Any rectangles of a bitmap, as a table with so many columns, row by row. They may differ in size; {@link #frameWidth} and
     * {@link #frameHeight} are then the largest. Throws {@link AssetException} if one reaches outside the bitmap.
     */
    public static Picture of(String name, Bitmap bitmap, int columns, List<Frame> frames) {
        return from(
                name,
                FrameTable.of(
                        name,
                        frames.stream()
                                .map(frame -> SpriteFrame.of(bitmap, frame))
                                .toList(),
                        Require.atLeast("columns", 1, columns),
                        Slices.NONE,
                        FrameNames.NONE),
                Filter.LINEAR);
    }

    /**
     * Frames of any bitmaps as one row, with names for single frames and for clips; see {@link #named}.
     *
     * @param file the file that describes the atlas, by which a save finds it again; null if there is none
     * @param names for each name the indexes of its frames, in the order of play
     */
    public static Picture atlas(
            String name, @Nullable Path file, List<SpriteFrame> frames, Map<String, List<Integer>> names) {
        return from(
                name,
                FrameTable.of(
                        name,
                        frames,
                        Math.max(1, frames.size()),
                        Slices.NONE,
                        FrameNames.of(file, names, frames.size())),
                Filter.LINEAR);
    }

    /** The names of its frames and clips. Only an atlas has any. */
    public Set<String> names() {
        return frameNames().indexes().keySet();
    }

    /** Whether {@link #named} knows a name. */
    public boolean hasName(String frameOrClip) {
        return frameNames().find(frameOrClip).isPresent();
    }

    /**
     * A frame or a clip of an atlas, as a picture of one row in the order of play. XML writes it as {@code hero#run}, which is also its name.
     * Throws {@link AssetException} if there is no such name.
     */
    public Picture named(String frameOrClip) {
        String known = frameNames()
                .find(frameOrClip)
                .orElseThrow(() -> new AssetException("the picture \"%s\" has no frame or clip %s; %s"
                        .formatted(name, Diagnostics.quote(frameOrClip), Diagnostics.cure(frameOrClip, names()))));
        return from(name + '#' + known, bitmap.clip(known), filter);
    }

    /** Whether it came from {@link #named}, so that a draw or an animation plays all of it unless it is told otherwise. */
    public boolean isClip() {
        return frameNames().clip() != null;
    }

    /** What its atlas calls it, if it came from {@link #named}. */
    public Optional<String> clipName() {
        return Optional.ofNullable(frameNames().clip());
    }

    /** The file that describes its atlas, if one does. */
    public Optional<Path> atlasFile() {
        return Optional.ofNullable(frameNames().file());
    }

    /** The bitmap in which its {@link #frame}s lie. An atlas may have several, and this is that of its first frame. */
    public Bitmap source() {
        FrameTable table = table();
        return table == null ? bitmap : table.source();
    }

    /** A frame with its own bitmap and time. One that it does not have is refused. */
    public SpriteFrame spriteFrame(int column, int row) {
        FrameTable table = table();
        return table == null || !hasFrame(column, row)
                ? SpriteFrame.of(bitmap, frame(column, row))
                : table.frames().get(row * table.columns() + column);
    }

    /** Where a frame lies in its {@link #source}. One that it does not have is refused. */
    public Frame frame(int column, int row) {
        if (!hasFrame(column, row)) {
            throw new AssetException(
                    "the picture \"%s\" has %s columns and %s rows, counted from 0, and so no frame %s, %s"
                            .formatted(name, columns(), rows(), column, row));
        }
        FrameTable table = table();
        return table == null
                ? Frame.of(column * frameWidth, row * frameHeight, frameWidth, frameHeight)
                : table.frames().get(row * table.columns() + column).frame();
    }

    /** Whether it is its bitmap simply cut into equal frames, with no slices. */
    public boolean isGrid() {
        return table() == null;
    }

    /** The borders that keep their size. */
    public Slices slices() {
        FrameTable table = table();
        return table == null ? Slices.NONE : table.slices();
    }

    /** The same frames, with borders that keep their size. Throws {@link AssetException} if they do not fit a frame. */
    public Picture withSlices(Slices slices) {
        List<SpriteFrame> frames = IntStream.range(0, columns() * rows())
                .mapToObj(i -> spriteFrame(i % columns(), i / columns()))
                .toList();
        return slices.equals(slices())
                ? this
                : from(name, FrameTable.of(name, frames, columns(), slices, frameNames()), filter);
    }

    /** How many frames a row has. */
    public int columns() {
        return bitmap.width() / frameWidth;
    }

    /** How many rows of frames there are. */
    public int rows() {
        return bitmap.height() / frameHeight;
    }

    /** Whether the table has this frame. */
    public boolean hasFrame(int column, int row) {
        return column >= 0 && column < columns() && row >= 0 && row < rows();
    }

    /** The same frames, sampled in another way. */
    public Picture withFilter(Filter other) {
        return new Picture(name, bitmap, frameWidth, frameHeight, other);
    }

    private static Picture from(String name, FrameTable table, Filter filter) {
        return from(name, new Bitmap(table), filter);
    }

    private static Picture from(String name, Bitmap cells, Filter filter) {
        FrameTable table = Objects.requireNonNull(cells.table);
        return new Picture(name, cells, table.cellWidth(), table.cellHeight(), filter);
    }

    private FrameNames frameNames() {
        FrameTable table = table();
        return table == null ? FrameNames.NONE : table.names();
    }

    /** Null too if the table's bitmap has been cut anew. */
    private @Nullable FrameTable table() {
        FrameTable table = bitmap.table;
        return table != null && table.cellWidth() == frameWidth && table.cellHeight() == frameHeight ? table : null;
    }
}
