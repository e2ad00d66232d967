package dev.kineo.scene.internal.decode;

import dev.kineo.scene.Frame;

/** Reads a frame out of the pixels in which it is stored. */
public final class FramePixels {
    private FramePixels() {}

    /** Writes the frame, whole and upright, into clear pixels, from an index on and in rows of a given length. */
    public static void unpack(Frame frame, int[] stored, int storedWidth, int[] into, int at, int rowLength) {
        for (int y = 0; y < frame.height(); y++) {
            int row = at + (frame.top() + y) * rowLength + frame.left();
            if (!frame.turned()) {
                System.arraycopy(stored, (frame.y() + y) * storedWidth + frame.x(), into, row, frame.width());
                continue;
            }
            for (int x = 0; x < frame.width(); x++) {
                into[row + x] = stored[(frame.y() + x) * storedWidth + frame.x() + frame.height() - 1 - y];
            }
        }
    }
}
