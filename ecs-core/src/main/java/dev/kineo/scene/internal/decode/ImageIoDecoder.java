package dev.kineo.scene.internal.decode;

import dev.kineo.scene.PictureDecoder;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads PNG and JPEG as browsers show them, and any other format as ImageIO does. */
public final class ImageIoDecoder implements PictureDecoder {
    @Override
    public Size size(InputStream file) throws IOException {
        InputStream bytes = new BufferedInputStream(file);
        bytes.mark(2);
        boolean jpeg = Jpeg.isJpeg(bytes.readNBytes(2));
        bytes.reset();
        return read(
                jpeg ? new Jpeg(bytes).withoutProfile() : bytes,
                reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    @Override
    public int[] pixels(InputStream file) throws IOException {
        byte[] bytes = file.readAllBytes();
        if (Png.isPng(bytes)) {
            Png png = new Png(bytes);
            return read(png.essentials(), reader -> png.pixels(reader.read(0).getRaster()));
        }
        if (Jpeg.isJpeg(bytes)) {
            Jpeg jpeg = new Jpeg(new ByteArrayInputStream(bytes));
            return read(jpeg.withoutProfile(), jpeg::pixels);
        }
        return read(new ByteArrayInputStream(bytes), reader -> argb(reader.read(0)));
    }

    /** Reads grey samples itself, since {@code getRGB} takes them for linear light, and would brighten them. */
    static int[] argb(BufferedImage image) {
        int width = image.getWidth();
        if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        }
        int depth = image.getColorModel().getComponentSize(0);
        boolean alpha = image.getRaster().getNumBands() > 1;
        return Samples.map(
                image.getRaster(),
                (row, at) -> Samples.argb(depth, alpha ? row[at + 1] : Samples.full(depth), row[at], row[at], row[at]));
    }

    private static <T> T read(InputStream bytes, Reading<T> reading) throws IOException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new IOException("it is not a picture of a known format");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | NegativeArraySizeException
                | CMMException damaged) {
            // ImageIO's readers throw all of these at a damaged file.
            throw new IOException(damaged.getMessage(), damaged);
        }
    }

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }
}
