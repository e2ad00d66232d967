package dev.kineo.game.internal.save;

import dev.kineo.scene.Bitmap;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.function.Uncheck;

/**
 * A save's picture.
 *
 * @param rgb three bytes for each pixel, row by row from the top, compressed with zlib and written in Base64
 */
public record Thumbnail(int width, int height, String rgb) {
    public static final int LONGEST_SIDE = 1024;

    public static Thumbnail of(Bitmap bitmap) {
        int[] pixels = bitmap.pixels();
        byte[] bytes = new byte[3 * pixels.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (pixels[i / 3] >> (8 * (2 - i % 3)));
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Uncheck.run(() -> {
            try (OutputStream out = new DeflaterOutputStream(packed)) {
                out.write(bytes);
            }
        });
        return new Thumbnail(
                bitmap.width(), bitmap.height(), Base64.getEncoder().encodeToString(packed.toByteArray()));
    }

    /** Empty if it is damaged, which is no cause to refuse the save. */
    public Optional<Bitmap> bitmap() {
        if (rgb == null || Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            return Optional.empty();
        }
        int[] pixels = new int[width * height];
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(rgb)))) {
            byte[] bytes = in.readNBytes(3 * pixels.length);
            for (int i = 0; i < bytes.length; i++) {
                pixels[i / 3] |= 0xff000000 | (bytes[i] & 0xff) << (8 * (2 - i % 3));
            }
            return Optional.of(Bitmap.of(width, height, pixels));
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
