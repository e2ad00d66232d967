package dev.kineo.kit.atlases.internal.aseprite;

/** The colours of an indexed sprite. A change makes a new array, since each frame keeps the one that it had. */
final class Palette {
    private static final int SIZE = 256;

    private int[] colors = new int[SIZE];
    private boolean hasNewChunk;

    int[] colors() {
        return colors;
    }

    void read(Bytes chunk) {
        hasNewChunk = true;
        colors = colors.clone();
        chunk.skip(4);
        long first = chunk.doubleWord();
        long last = chunk.doubleWord();
        chunk.skip(8);
        for (long index = first; index <= last && index < SIZE; index++) {
            boolean named = (chunk.word() & 1) != 0;
            colors[(int) index] = Integer.rotateRight(Integer.reverseBytes(chunk.bits()), Byte.SIZE);
            chunk.skip(named ? chunk.word() : 0);
        }
    }

    /** The old chunks have no alpha, and count only in a file that has no new one. Their parts run from 0 to a given most. */
    void readOld(Bytes chunk, int most) {
        if (hasNewChunk) {
            return;
        }
        colors = colors.clone();
        int index = 0;
        for (int packets = chunk.word(); packets > 0; packets--) {
            index += chunk.unsignedByte();
            int count = chunk.unsignedByte();
            for (int end = index + (count == 0 ? SIZE : count); index < end; index++) {
                int color = 0xff;
                for (int part = 0; part < 3; part++) {
                    color = color << Byte.SIZE | Math.min(most, chunk.unsignedByte()) * 0xff / most;
                }
                if (index < SIZE) {
                    colors[index] = color;
                }
            }
        }
    }
}
