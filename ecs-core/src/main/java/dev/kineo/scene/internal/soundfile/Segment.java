package dev.kineo.scene.internal.soundfile;

/** A stretch of a sound file that has one format. A frame is one sample of each channel. */
public sealed interface Segment {
    /** Frames a second. */
    int rate();

    /** How many frames are heard. */
    long frames();

    /** The offset of its first byte in the file. */
    long start();

    long bytes();

    /**
     * The samples of a WAV file.
     *
     * @param speakers the file's mask of the speakers that its channels are for, or 0 if it has none
     */
    record Pcm(int rate, long frames, long start, int channels, int speakers, Encoding encoding) implements Segment {
        @Override
        public long bytes() {
            return frames * channels * encoding.bytes();
        }
    }

    /** One link of an Ogg file, with its headers. */
    record Vorbis(int rate, long frames, long start, long bytes) implements Segment {}

    /**
     * Packets of MP3, with no tag before or among them.
     *
     * @param delay how many decoded frames come before the first that is heard
     */
    record Mp3(int rate, long frames, long start, long bytes, int channels, int delay) implements Segment {}

    /** How a sample of a WAV file is written. */
    enum Encoding {
        UNSIGNED_8(1),
        SIGNED_16(2),
        SIGNED_24(3),
        SIGNED_32(4),
        FLOAT_32(4),
        FLOAT_64(8),
        A_LAW(1),
        MU_LAW(1);

        private final int bytes;

        Encoding(int bytes) {
            this.bytes = bytes;
        }

        public int bytes() {
            return bytes;
        }
    }
}
