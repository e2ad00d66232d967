package dev.kineo.audio.internal.decode.vorbis;

/** Reads a packet, the lowest bit first. Past its end all bits are 0: an encoder may cut a packet of sound short. */
final class Bits {
    private final byte[] bytes;
    private int position;

    Bits(byte[] bytes) {
        this.bytes = bytes;
    }

    /** How many bits it takes to write a number. */
    static int widthOf(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }

    int bit() {
        int at = position++;
        return at >> 3 < bytes.length ? bytes[at >> 3] >> (at & 7) & 1 : 0;
    }

    boolean flag() {
        return bit() == 1;
    }

    int read(int width) {
        int number = 0;
        for (int i = 0; i < width; i++) {
            number |= bit() << i;
        }
        return number;
    }

    void skip(int width) {
        position += width;
    }

    /** Whether more has been read than there is. */
    boolean hasEnded() {
        return position > bytes.length * Byte.SIZE;
    }

    /** Refuses a header that has ended too soon, or of which this does not hold. */
    void expect(boolean holds) {
        if (!holds || hasEnded()) {
            throw new IllegalArgumentException("its headers are damaged");
        }
    }
}
