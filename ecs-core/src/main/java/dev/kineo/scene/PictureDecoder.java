package dev.kineo.scene;

import java.io.IOException;
import java.io.InputStream;

/**
 * How the platform reads picture files. Kineo uses the first that {@link java.util.ServiceLoader} finds, and otherwise
 * its own, which stands on ImageIO. A file that is damaged or of an unknown format is an {@link IOException} that says
 * why; Kineo adds the file's name.
 */
public interface PictureDecoder {
    /** Reads only as much as tells the size. */
    Size size(InputStream file) throws IOException;

    /** The pixels, row by row from the top, as {@code 0xaarrggbb} in sRGB, not premultiplied. */
    int[] pixels(InputStream file) throws IOException;

    /**
     * The size of a picture.
     *
     * @param width in pixels
     * @param height in pixels
     */
    record Size(int width, int height) {}
}
