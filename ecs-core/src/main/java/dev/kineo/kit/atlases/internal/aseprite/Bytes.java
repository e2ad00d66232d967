package dev.kineo.kit.atlases.internal.aseprite;

import dev.kineo.scene.AssetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** A stretch of the file, read as Aseprite's little-endian types. Reading past its end is refused with the place. */
final class Bytes {
    private static final int PIECE = 1 << 16;

    private final ByteBuffer buffer;
    private final int start;

    Bytes(byte[] file) {
        this(ByteBuffer.wrap(file), 0);
    }

    private Bytes(ByteBuffer buffer, int start) {
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
        this.start = start;
    }

    int unsignedByte() {
        return need(1).get() & 0xff;
    }

    int word() {
        return need(2).getShort() & 0xffff;
    }

    int signedWord() {
        return need(2).getShort();
    }

    int bits() {
        return need(4).getInt();
    }

    long doubleWord() {
        return Integer.toUnsignedLong(bits());
    }

    String string() {
        return StandardCharsets.UTF_8.decode(take(word()).buffer).toString();
    }

    void skip(int count) {
        need(count).position(buffer.position() + count);
    }

    /** The next so many bytes, which this then passes over. */
    Bytes take(long count) {
        Bytes part = new Bytes(need(count).slice(buffer.position(), (int) count), start + buffer.position());
        skip((int) count);
        return part;
    }

    Bytes rest() {
        return take(buffer.remaining());
    }

    /** All of the stretch, wherever it has been read to. */
    byte[] copy() {
        byte[] all = new byte[buffer.limit()];
        buffer.get(0, all);
        return all;
    }

    /** Unpacks zlib data that must be exactly so long. With no array for the result, it is only checked. */
    void inflate(int length, byte @Nullable [] into) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(buffer.slice(0, buffer.limit()));
            byte[] piece = new byte[Math.min(PIECE, length + 1)];
            int done = 0;
            for (int count = inflater.inflate(piece); count > 0; count = inflater.inflate(piece)) {
                if (count > length - done) {
                    throw damaged("compressed pixels swell past the %s bytes that their size allows".formatted(length));
                }
                if (into != null) {
                    System.arraycopy(piece, 0, into, done, count);
                }
                done += count;
            }
            if (done < length) {
                throw damaged("compressed pixels end too soon");
            }
        } catch (DataFormatException broken) {
            throw damaged("compressed pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    AssetException damaged(String fault) {
        return new AssetException("the file is damaged at byte %s: %s; save it again from Aseprite"
                .formatted(start + buffer.position(), fault));
    }

    private ByteBuffer need(long count) {
        if (count < 0 || count > buffer.remaining()) {
            throw damaged("it is cut short");
        }
        return buffer;
    }
}
