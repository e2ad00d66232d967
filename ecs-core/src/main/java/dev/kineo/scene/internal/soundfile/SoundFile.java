package dev.kineo.scene.internal.soundfile;

import dev.kineo.scene.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A sound file, as the segments that are played one after another. Most have one; a chained Ogg has one for each link,
 * and so have MP3 files that were joined.
 */
public record SoundFile(Path path, List<Segment> segments) {
    public static final String FORMATS = "Ogg Vorbis, WAV or MP3";

    /** Frames a second. No recorder goes higher, and a stream's buffers are sized by the rate. */
    private static final int HIGHEST_RATE = 768_000;

    private static final int HEAD_BYTES = 8192;
    private static final Pattern OGG = Pattern.compile("OggS.{0,60}\\x01vorbis", Pattern.DOTALL);
    private static final Pattern WAV = Pattern.compile("RIFF....WAVE", Pattern.DOTALL);

    /** Goes by what the file holds, not by its name. Throws {@link AssetException} if it cannot be played. */
    public static SoundFile read(Path file) {
        try {
            List<Segment> segments = segmentsOf(file).stream()
                    .filter(segment -> segment.frames() > 0)
                    .toList();
            if (segments.isEmpty()) {
                throw empty(file);
            }
            for (Segment segment : segments) {
                if (segment.rate() < 1 || segment.rate() > HIGHEST_RATE) {
                    throw damaged(file, "it claims " + segment.rate() + " samples a second");
                }
            }
            return new SoundFile(file, segments);
        } catch (IOException unreadable) {
            throw damaged(file, unreadable);
        }
    }

    /** Whether a file begins as one of the formats does. */
    public static boolean isRecognised(Path file) throws IOException {
        byte[] head = head(file);
        return begins(head, OGG) || begins(head, WAV) || Mp3Layout.begins(head);
    }

    public static AssetException damaged(Path file, String cause) {
        return new AssetException(
                "the sound %s cannot be read (%s); save it again as %s".formatted(file, cause, FORMATS));
    }

    public static AssetException damaged(Path file, IOException cause) {
        return damaged(file, cause instanceof Malformed ? String.valueOf(cause.getMessage()) : cause.toString());
    }

    public static AssetException empty(Path file) {
        return damaged(file, "it holds no samples");
    }

    public double seconds() {
        double seconds = 0;
        for (Segment segment : segments) {
            seconds += (double) segment.frames() / segment.rate();
        }
        return seconds;
    }

    private static List<Segment> segmentsOf(Path file) throws IOException {
        byte[] head = head(file);
        if (begins(head, WAV)) {
            return WavLayout.read(file);
        }
        if (begins(head, OGG)) {
            return OggLayout.read(Files.readAllBytes(file));
        }
        if (Mp3Layout.begins(head)) {
            return Mp3Layout.read(Files.readAllBytes(file), 0);
        }
        throw new Malformed("it is damaged or of another format");
    }

    private static byte[] head(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return bytes.readNBytes(HEAD_BYTES);
        }
    }

    private static boolean begins(byte[] head, Pattern signature) {
        return signature.matcher(new String(head, StandardCharsets.ISO_8859_1)).lookingAt();
    }

    /** Whether these letters stand at an offset. */
    static boolean holds(byte[] bytes, int at, String letters) {
        for (int i = 0; i < letters.length(); i++) {
            if (at + i >= bytes.length || bytes[at + i] != letters.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** A fault in the file itself, whose message is fit to show. */
    static final class Malformed extends IOException {
        private static final long serialVersionUID = 1;

        Malformed(String cause) {
            super(cause);
        }
    }
}
