package dev.kineo.scene;

import dev.kineo.scene.internal.FramePixels;
import java.util.List;

/**
 * The frames of a picture that is no plain grid. Seen as a bitmap, they stand whole and upright in equal cells, each at the top left of its own.
 *
 * @param frames row by row
 */
record FrameTable(Bitmap source, List<Frame> frames, int columns, Slices slices, int cellWidth, int cellHeight) {
    static FrameTable of(String name, Bitmap source, List<Frame> frames, int columns, Slices slices) {
        if (frames.isEmpty() || frames.size() % columns != 0) {
            throw new AssetException("the picture \"%s\" has %s frames, which do not fill rows of %s"
                    .formatted(name, frames.size(), columns));
        }
        for (Frame frame : frames) {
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
        return new FrameTable(
                source,
                List.copyOf(frames),
                columns,
                slices,
                frames.stream().mapToInt(Frame::fullWidth).max().orElseThrow(),
                frames.stream().mapToInt(Frame::fullHeight).max().orElseThrow());
    }

    int width() {
        return Math.multiplyExact(columns, cellWidth);
    }

    int height() {
        return Math.multiplyExact(frames.size() / columns, cellHeight);
    }

    /** It asks the source, since the cells of an uneven atlas may be far larger than that. */
    boolean isSolid(int x, int y) {
        Frame frame = frames.get(y / cellHeight * columns + x / cellWidth);
        int across = x % cellWidth - frame.left();
        int down = y % cellHeight - frame.top();
        if (across < 0 || down < 0 || across >= frame.width() || down >= frame.height()) {
            return false;
        }
        return frame.turned()
                ? source.isSolid(frame.x() + frame.height() - 1 - down, frame.y() + across)
                : source.isSolid(frame.x() + across, frame.y() + down);
    }

    int[] pixels() {
        int[] stored = source.pixels();
        int[] cells = new int[Math.multiplyExact(width(), height())];
        for (int i = 0; i < frames.size(); i++) {
            FramePixels.unpack(
                    frames.get(i),
                    stored,
                    source.width(),
                    cells,
                    i / columns * cellHeight * width() + i % columns * cellWidth,
                    width());
        }
        return cells;
    }
}
