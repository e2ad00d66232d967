package dev.kineo.kit.atlases;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/** Writes Aseprite's format, chunk by chunk. Chunks go into the frame that was last begun. */
final class AsepriteFile {
    static final int VISIBLE = 1;
    static final int BACKGROUND = 8;
    static final int REFERENCE = 64;
    static final int IMAGE = 0;
    static final int GROUP = 1;
    static final int TILES = 2;

    private final List<List<byte[]>> frames = new ArrayList<>();
    private final List<Integer> times = new ArrayList<>();
    private final int width;
    private final int height;
    private final int depth;

    AsepriteFile(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    /** Three frames of two pixels with a layer of each sort, and tags in all directions. */
    static AsepriteFile sample() {
        return new AsepriteFile(2, 1, 32)
                .frame(100)
                .tileset(1, 1, 2, rgba(0, 0xff0000ff))
                .layer("back", VISIBLE, IMAGE, 0, 0, 255)
                .layer("group", VISIBLE, GROUP, 0, 0, 128)
                .layer("tiles", VISIBLE, TILES, 1, 0, 255)
                .tag("go", 0, 2, 0)
                .tag("back", 0, 2, 1)
                .tag("sway", 0, 2, 2)
                .tag("rock", 0, 2, 3)
                .cel(0, 0, 0, 255, 0, 2, 1, rgba(0xffff0000, 0xff00ff00))
                .frame(200)
                .link(0, 0)
                .tiles(2, 2, 1, 0, 1)
                .frame(50);
    }

    static byte[] rgba(int... argb) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * argb.length);
        IntStream.of(argb).forEach(color -> bytes.putInt(Integer.rotateLeft(color, 8)));
        return bytes.array();
    }

    AsepriteFile frame(int milliseconds) {
        frames.add(new ArrayList<>());
        times.add(milliseconds);
        return this;
    }

    AsepriteFile layer(String name, int flags, int type, int level, int blend, int opacity) {
        return chunk(
                0x2004,
                words(flags, type, level, 0, 0, blend, opacity, 0),
                string(name),
                new byte[type == TILES ? 4 : 0]);
    }

    AsepriteFile cel(int layer, int x, int y, int opacity, int z, int columns, int rows, byte[] pixels) {
        return chunk(0x2005, celHead(layer, x, y, opacity, 2, z), words(columns, rows), deflate(pixels));
    }

    AsepriteFile link(int layer, int frame) {
        return chunk(0x2005, celHead(layer, 0, 0, 255, 1, 0), words(frame));
    }

    AsepriteFile tiles(int layer, int columns, int rows, int... cells) {
        return chunk(
                0x2005,
                celHead(layer, 0, 0, 255, 3, 0),
                words(columns, rows, 32),
                ints(0x1fffffff, 0x80000000, 0x40000000, 0x20000000),
                new byte[10],
                deflate(ints(cells)));
    }

    AsepriteFile tileset(int tileWidth, int tileHeight, int count, byte[] pixels) {
        byte[] packed = deflate(pixels);
        return chunk(
                0x2023,
                ints(0, 6, count),
                words(tileWidth, tileHeight, 1),
                new byte[14],
                string(""),
                ints(packed.length),
                packed);
    }

    AsepriteFile palette(int... argb) {
        return chunk(
                0x2019,
                ints(argb.length, 0, argb.length - 1, 0, 0),
                join(IntStream.of(argb)
                        .mapToObj(color -> join(words(0), rgba(color)))
                        .toArray(byte[][]::new)));
    }

    AsepriteFile tag(String name, int from, int to, int direction) {
        return chunk(0x2018, words(1), new byte[8], words(from, to, direction), new byte[11], string(name));
    }

    byte[] bytes() {
        byte[] body = join(IntStream.range(0, frames.size())
                .mapToObj(i -> {
                    byte[] chunks = join(frames.get(i).toArray(byte[][]::new));
                    return join(
                            ints(16 + chunks.length),
                            words(0xf1fa, frames.get(i).size(), times.get(i), 0, 0, 0),
                            chunks);
                })
                .toArray(byte[][]::new));
        return join(
                Arrays.copyOf(
                        join(ints(128 + body.length), words(0xa5e0, frames.size(), width, height, depth), ints(3)),
                        128),
                body);
    }

    private AsepriteFile chunk(int type, byte[]... parts) {
        byte[] data = join(parts);
        frames.get(frames.size() - 1).add(join(ints(6 + data.length), words(type), data));
        return this;
    }

    private static byte[] celHead(int layer, int x, int y, int opacity, int type, int z) {
        return join(words(layer, x, y), new byte[] {(byte) opacity}, words(type, z), new byte[5]);
    }

    private static byte[] string(String text) {
        byte[] letters = text.getBytes(StandardCharsets.UTF_8);
        return join(words(letters.length), letters);
    }

    private static byte[] words(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(numbers).forEach(number -> bytes.putShort((short) number));
        return bytes.array();
    }

    private static byte[] ints(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(numbers);
        return bytes.array();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private static byte[] deflate(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }
}
