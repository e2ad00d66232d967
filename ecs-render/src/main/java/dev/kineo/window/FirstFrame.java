package dev.kineo.window;

import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.stbir_resize_uint8_srgb;

import dev.kineo.render.internal.Warnings;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Optional;
import org.lwjgl.BufferUtils;

/**
 * A picture's first frame as the window system takes it, for an icon or a cursor.
 *
 * @param rgba four bytes a pixel, not premultiplied, row by row from the top
 * @param width in pixels
 * @param height in pixels
 */
record FirstFrame(ByteBuffer rgba, int width, int height) {
    /** No desktop shows more, and an X server drops a program that sends it a huge picture. */
    static final int LARGEST = 256;

    private static final int BYTES = 4;

    /** Empty, with a warning, if the file turns out to be damaged: that is no reason to end a game. */
    static Optional<FirstFrame> of(Picture picture) {
        int[] argb;
        try {
            argb = picture.bitmap().pixels();
        } catch (AssetException damaged) {
            Warnings.warn(String.valueOf(damaged.getMessage()));
            return Optional.empty();
        }
        FirstFrame frame = blank(picture.frameWidth(), picture.frameHeight());
        IntBuffer into = frame.rgba.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        for (int y = 0; y < frame.height; y++) {
            for (int x = 0; x < frame.width; x++) {
                into.put(Integer.rotateLeft(argb[y * picture.bitmap().width() + x], Byte.SIZE));
            }
        }
        return Optional.of(frame);
    }

    /** Shrunk, if need be, until its longer side is so many pixels. */
    FirstFrame within(int side) {
        double scale = (double) side / Math.max(width, height);
        if (scale >= 1) {
            return this;
        }
        FirstFrame small =
                blank((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
        stbir_resize_uint8_srgb(rgba, width, height, 0, small.rgba, small.width, small.height, 0, STBIR_RGBA);
        return small;
    }

    /** In the middle of a clear square. */
    FirstFrame squared() {
        int side = Math.max(width, height);
        FirstFrame square = blank(side, side);
        for (int y = 0; y < height; y++) {
            int start = (y + (side - height) / 2) * side + (side - width) / 2;
            square.rgba.put(start * BYTES, rgba, y * width * BYTES, width * BYTES);
        }
        return square;
    }

    private static FirstFrame blank(int width, int height) {
        return new FirstFrame(BufferUtils.createByteBuffer(width * height * BYTES), width, height);
    }
}
