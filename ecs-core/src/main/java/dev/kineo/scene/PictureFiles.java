package dev.kineo.scene;

import dev.kineo.scene.internal.decode.ImageIoDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.apache.commons.io.function.IOFunction;

/** Reads picture files through the platform's {@link PictureDecoder}, and names the file in each failure. */
final class PictureFiles {
    private static final PictureDecoder DECODER = ServiceLoader.load(
                    PictureDecoder.class, PictureDecoder.class.getClassLoader())
            .findFirst()
            .orElseGet(ImageIoDecoder::new);

    private PictureFiles() {}

    static PictureDecoder.Size size(Path file) {
        return read(file, DECODER::size);
    }

    static int[] pixels(Path file, PictureDecoder.Size expected) {
        if (!size(file).equals(expected)) {
            throw new AssetException(
                    "the picture " + file + " has changed its size since it was loaded; load it again");
        }
        return read(file, DECODER::pixels);
    }

    private static <T> T read(Path file, IOFunction<InputStream, T> reading) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return reading.apply(bytes);
        } catch (FileSystemException unopened) {
            throw Signatures.unopened(file, "picture", unopened);
        } catch (IOException damaged) {
            throw new AssetException(
                    "the picture %s cannot be read (%s); save it again as PNG or JPEG"
                            .formatted(file, damaged.getMessage()),
                    damaged);
        }
    }
}
