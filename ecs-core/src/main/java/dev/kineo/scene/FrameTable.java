package dev.kineo.scene;

import dev.kineo.scene.internal.decode.FramePixels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The frames of a picture that is no plain grid. Seen as a bitmap, they stand whole and upright in equal cells, each at the top left of its own.
 *
 * @param frames row by row
 */
record FrameTable(
        List<SpriteFrame> frames, int columns, Slices slices, FrameNames names, int cellWidth, int cellHeight) {
    static FrameTable of(String name, List<SpriteFrame> frames, int columns, Slices slices, FrameNames names) {
        if (frames.isEmpty() || frames.size() % columns != 0) {
            throw new AssetException("the picture \"%s\" has %s frames, which do not fill rows of %s"
                    .formatted(name, frames.size(), columns));
        }
        int width = 0;
        int height = 0;
        for (SpriteFrame each : frames) {
            check(name, each.source(), each.frame(), slices);
            width = Math.max(width, each.frame().fullWidth());
            height = Math.max(height, each.frame().fullHeight());
        }
        return new FrameTable(List.copyOf(frames), columns, slices, names, width, height);
    }

    /** The bitmap of the first frame. */
    Bitmap source() {
        return frames.get(0).source();
    }

    /** The frames of a name that it has, in one row. */
    FrameTable clip(String name) {
        List<SpriteFrame> listed = Objects.requireNonNull(names.indexes().get(name)).stream()
                .map(frames::get)
                .toList();
        return of(name, listed, listed.size(), slices, names.ofClip(name));
    }

    int width() {
        return Math.multiplyExact(columns, cellWidth);
    }

    int height() {
        return Math.multiplyExact(frames.size() / columns, cellHeight);
    }

    /** It asks the source, since the cells of an uneven atlas may be far larger than that. */
    boolean isSolid(int x, int y) {
        SpriteFrame cell = frames.get(y / cellHeight * columns + x / cellWidth);
        Frame frame = cell.frame();
        int across = x % cellWidth - frame.left();
        int down = y % cellHeight - frame.top();
        if (across < 0 || down < 0 || across >= frame.width() || down >= frame.height()) {
            return false;
        }
        return frame.turned()
                ? cell.source().isSolid(frame.x() + frame.height() - 1 - down, frame.y() + across)
                : cell.source().isSolid(frame.x() + across, frame.y() + down);
    }

    int[] pixels() {
        Map<Bitmap, int[]> stored = new HashMap<>();
        int[] cells = new int[Math.multiplyExact(width(), height())];
        for (int i = 0; i < frames.size(); i++) {
            Bitmap source = frames.get(i).source();
            FramePixels.unpack(
                    frames.get(i).frame(),
                    stored.computeIfAbsent(source, Bitmap::pixels),
                    source.width(),
                    cells,
                    i / columns * cellHeight * width() + i % columns * cellWidth,
                    width());
        }
        return cells;
    }

    private static void check(String name, Bitmap source, Frame frame, Slices slices) {
        if ((long) frame.x() + (frame.turned() ? frame.height() : frame.width()) > source.width()
                || (long) frame.y() + (frame.turned() ? frame.width() : frame.height()) > source.height()) {
            throw new AssetException(
                    "the picture \"%s\" is %s x %s pixels, and its frame at %s, %s reaches outside that; check the frame's place and size"
                            .formatted(name, source.width(), source.height(), frame.x(), frame.y()));
        }
        if ((long) slices.left() + slices.right() > frame.fullWidth()
                || (long) slices.top() + slices.bottom() > frame.fullHeight()) {
            throw new AssetException(
                    "the slices %s %s %s %s do not fit a frame of \"%s\", which is %s x %s pixels; make left and right, and top and bottom, add up to less"
                            .formatted(
                                    slices.left(),
                                    slices.top(),
                                    slices.right(),
                                    slices.bottom(),
                                    name,
                                    frame.fullWidth(),
                                    frame.fullHeight()));
        }
    }
}
