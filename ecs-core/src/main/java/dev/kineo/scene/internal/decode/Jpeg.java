package dev.kineo.scene.internal.decode;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.imageio.ImageReader;

/**
 * A JPEG file, read up to its pixels. ImageIO gets the colours of CMYK wrong, and refuses a file whose colour profile is
 * flawed or does not fit it. So the profile is taken out and applied here, if it can be.
 */
final class Jpeg {
    private static final int MARKER = 0xff;
    private static final int START_OF_IMAGE = 0xd8;
    private static final int START_OF_SCAN = 0xda;
    private static final int PROFILE_SEGMENT = 0xe2;
    private static final int ADOBE_SEGMENT = 0xee;
    private static final Set<Integer> START_OF_FRAME = Set.of(0xc0, 0xc1, 0xc2);
    private static final String PROFILE_TAG = "ICC_PROFILE\0";

    /** Where Adobe's segment says how the colours are stored, and its number for YCCK. */
    private static final int TRANSFORM_AT = 11;

    private static final int YCCK = 2;

    private static final int COMPONENTS_AT = 5;
    private static final int INKS = 4;

    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final SortedMap<Integer, byte[]> profileParts = new TreeMap<>();
    private final InputStream rest;
    private int components;
    private boolean ycck;

    Jpeg(InputStream file) throws IOException {
        rest = file;
        head.writeBytes(file.readNBytes(2));
        for (int marker = nextMarker(); ; marker = nextMarker()) {
            byte[] length = read(Short.BYTES);
            byte[] data =
                    read(Math.max(0, Short.toUnsignedInt(ByteBuffer.wrap(length).getShort()) - Short.BYTES));
            if (take(marker, data)) {
                head.write(MARKER);
                head.write(marker);
                head.writeBytes(length);
                head.writeBytes(data);
            }
            if (marker == START_OF_SCAN) {
                break;
            }
        }
    }

    static boolean isJpeg(byte[] file) {
        return file.length > 1 && file[0] == (byte) MARKER && file[1] == (byte) START_OF_IMAGE;
    }

    /** It can be read once. */
    InputStream withoutProfile() {
        return new SequenceInputStream(new ByteArrayInputStream(head.toByteArray()), rest);
    }

    int[] pixels(ImageReader reader) throws IOException {
        if (components == INKS) {
            WritableRaster inks = inks(reader.readRaster(0, null));
            return throughProfile(inks).orElseGet(() -> Samples.map(inks, Jpeg::onWhitePaper));
        }
        BufferedImage image = reader.read(0);
        return (components == 1 ? Optional.<int[]>empty() : throughProfile(image.getRaster()))
                .orElseGet(() -> ImageIoDecoder.argb(image));
    }

    /** Notes what a segment says, and returns whether it stays in the file. */
    private boolean take(int marker, byte[] data) {
        String text = new String(data, StandardCharsets.ISO_8859_1);
        // The tag is followed by the part's number, and the count of parts.
        int profileAt = PROFILE_TAG.length() + 2;
        if (marker == PROFILE_SEGMENT && text.startsWith(PROFILE_TAG)) {
            if (data.length > profileAt) {
                profileParts.putIfAbsent(
                        data[PROFILE_TAG.length()] & 0xff, Arrays.copyOfRange(data, profileAt, data.length));
            }
            return false;
        }
        if (marker == ADOBE_SEGMENT && text.startsWith("Adobe") && data.length > TRANSFORM_AT) {
            ycck = data[TRANSFORM_AT] == YCCK;
        } else if (START_OF_FRAME.contains(marker) && data.length > COMPONENTS_AT) {
            components = data[COMPONENTS_AT];
        }
        return true;
    }

    /** Passes over stray bytes, padding, and the markers that have no segment, from the restarts to the end of an image. */
    private int nextMarker() throws IOException {
        for (int before = 0; ; ) {
            int next = read(1)[0] & 0xff;
            if (before == MARKER && next != MARKER && next > 1 && (next < 0xd0 || next >= START_OF_SCAN)) {
                return next;
            }
            before = next;
        }
    }

    private byte[] read(int count) throws IOException {
        byte[] bytes = rest.readNBytes(count);
        if (bytes.length < count) {
            throw new IOException("it ends before its pixels begin");
        }
        return bytes;
    }

    /** How much of each ink a pixel has. Files store that inverted, as Photoshop does, and YCCK then inverts the first three again. */
    private WritableRaster inks(Raster stored) {
        WritableRaster inks = stored.createCompatibleWritableRaster();
        int[] row = new int[stored.getWidth() * INKS];
        for (int y = 0; y < stored.getHeight(); y++) {
            stored.getPixels(0, y, stored.getWidth(), 1, row);
            for (int at = 0; at < row.length; at += INKS) {
                int luma = row[at];
                int blue = row[at + 1] - 128;
                int red = row[at + 2] - 128;
                row[at] = ycck ? clamped(luma + 1.402 * red) : 255 - row[at];
                row[at + 1] = ycck ? clamped(luma - 0.344136 * blue - 0.714136 * red) : 255 - row[at + 1];
                row[at + 2] = ycck ? clamped(luma + 1.772 * blue) : 255 - row[at + 2];
                row[at + 3] = 255 - row[at + 3];
            }
            inks.setPixels(0, y, stored.getWidth(), 1, row);
        }
        return inks;
    }

    /** Empty if there is no profile, or it is damaged or made for other samples. */
    private Optional<int[]> throughProfile(Raster samples) {
        if (profileParts.isEmpty()) {
            return Optional.empty();
        }
        ByteArrayOutputStream profile = new ByteArrayOutputStream();
        profileParts.values().forEach(profile::writeBytes);
        try {
            ColorSpace space = new ICC_ColorSpace(ICC_Profile.getInstance(profile.toByteArray()));
            Raster rgb =
                    new ColorConvertOp(space, ColorSpace.getInstance(ColorSpace.CS_sRGB), null).filter(samples, null);
            return Optional.of(
                    Samples.map(rgb, (row, at) -> Samples.argb(Byte.SIZE, 0xff, row[at], row[at + 1], row[at + 2])));
        } catch (IllegalArgumentException | CMMException unusable) {
            return Optional.empty();
        }
    }

    private static int onWhitePaper(int[] inks, int at) {
        double light = (255 - inks[at + 3]) / 255.0;
        return Samples.argb(
                Byte.SIZE,
                0xff,
                clamped((255 - inks[at]) * light),
                clamped((255 - inks[at + 1]) * light),
                clamped((255 - inks[at + 2]) * light));
    }

    private static int clamped(double sample) {
        return (int) Math.max(0, Math.min(255, Math.round(sample)));
    }
}
