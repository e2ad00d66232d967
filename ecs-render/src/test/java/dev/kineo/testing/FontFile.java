package dev.kineo.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes a TrueType font out of rectangles. Its em is 1,024 units, each letter is one em wide, and a line is 1.25 high. */
public final class FontFile {
    private final List<int[]> outlines = new ArrayList<>(List.of(new int[0]));
    private final SortedMap<Integer, Integer> letters = new TreeMap<>();
    private final Map<String, byte[]> more = new HashMap<>();

    /** One in which each of some letters is a square of half an em, and a space is blank. */
    public static FontFile ofSquares(String letters) {
        FontFile font = new FontFile();
        letters.codePoints()
                .distinct()
                .forEach(letter -> font.letter(letter, letter == ' ' ? new int[0] : new int[] {0, 0, 512, 512}));
        return font;
    }

    /** Adds the next glyph, from 1 on. Each rectangle is its left, bottom, right and top. */
    @CanIgnoreReturnValue
    public FontFile letter(int letter, int... rectangles) {
        letters.put(letter, outlines.size());
        outlines.add(rectangles);
        return this;
    }

    /** Adds a table or replaces one. An empty one is left out. */
    @CanIgnoreReturnValue
    public FontFile table(String tag, byte[]... parts) {
        more.put(tag, join(parts));
        return this;
    }

    public Font write(Path file) throws IOException {
        return Font.of(Files.write(file, bytes(0)));
    }

    /** The font as it would stand at an offset of a file. */
    public byte[] bytes(int offset) {
        SortedMap<String, byte[]> tables = tables();
        tables.putAll(more);
        tables.values().removeIf(table -> table.length == 0);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        head.writeBytes(shorts(1, 0, tables.size(), 0, 0, 0));
        tables.forEach((tag, table) -> {
            head.writeBytes(join(ascii(tag), ints(0, offset + 12 + 16 * tables.size() + body.size(), table.length)));
            body.writeBytes(join(table, new byte[-table.length & 3]));
        });
        return join(head.toByteArray(), body.toByteArray());
    }

    public static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    public static byte[] shorts(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * numbers.length);
        Arrays.stream(numbers).forEach(number -> bytes.putShort((short) number));
        return bytes.array();
    }

    public static byte[] ints(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length);
        bytes.asIntBuffer().put(numbers);
        return bytes.array();
    }

    public static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private SortedMap<String, byte[]> tables() {
        byte[] glyf = {};
        byte[] loca = ints(0);
        byte[] hmtx = {};
        for (int[] rectangles : outlines) {
            glyf = join(glyf, glyph(rectangles));
            loca = join(loca, ints(glyf.length));
            hmtx = join(hmtx, shorts(1024, 0));
        }
        byte[] groups = join(letters.entrySet().stream()
                .map(entry -> ints(entry.getKey(), entry.getKey(), entry.getValue()))
                .toArray(byte[][]::new));
        return new TreeMap<>(Map.of(
                "glyf",
                glyf,
                "loca",
                loca,
                "hmtx",
                hmtx,
                "head",
                join(
                        ints(0x10000, 0x10000, 0, 0x5f0f3cf5),
                        shorts(3, 1024),
                        new byte[16],
                        shorts(0, 0, 1024, 1024, 0, 8, 2, 1, 0)),
                "hhea",
                shorts(1, 0, 1024, -256, 0, 1024, 0, 0, 1024, 1, 0, 0, 0, 0, 0, 0, 0, outlines.size()),
                "maxp",
                join(shorts(1, 0, outlines.size(), 256, 64, 0, 0, 2), new byte[16]),
                "name",
                join(shorts(0, 1, 18, 3, 1, 0x409, 1, 2, 0), shorts('T')),
                "post",
                join(shorts(3, 0), new byte[28]),
                "cmap",
                join(shorts(0, 1, 3, 10), ints(12, 12 << 16, 16 + groups.length, 0, letters.size()), groups)));
    }

    private static byte[] glyph(int[] rectangles) {
        int points = rectangles.length;
        if (points == 0) {
            return new byte[0];
        }
        int[] xs = IntStream.range(0, points)
                .map(i -> rectangles[i / 4 * 4 + (i % 4 < 2 ? 0 : 2)])
                .toArray();
        int[] ys = IntStream.range(0, points)
                .map(i -> rectangles[i / 4 * 4 + (i % 4 % 3 == 0 ? 1 : 3)])
                .toArray();
        byte[] onCurve = new byte[points];
        Arrays.fill(onCurve, (byte) 1);
        return join(
                shorts(points / 4, 0, 0, 1024, 1024),
                shorts(IntStream.range(0, points / 4).map(i -> 4 * i + 3).toArray()),
                shorts(0),
                onCurve,
                steps(xs),
                steps(ys));
    }

    private static byte[] steps(int[] places) {
        return shorts(IntStream.range(0, places.length)
                .map(i -> places[i] - (i == 0 ? 0 : places[i - 1]))
                .toArray());
    }
}
