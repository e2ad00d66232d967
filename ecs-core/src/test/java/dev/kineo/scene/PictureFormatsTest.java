package dev.kineo.scene;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import dev.kineo.xml.Diagnostic;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures that are made here byte by byte, with the oddities that real files have. */
class PictureFormatsTest {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final byte[] END = chunk("IEND", "");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1, 40, 0001, ff000000, 00ffffff", "1, 40, 0000, 00000000, ffffffff",
        "2, 60, 0002, ff555555, 00aaaaaa", "4, 3c, 0003, 00333333, ffcccccc",
        "4, 0f, 00ff, ff000000, 00ffffff", "8, 1080, 0080, ff101010, 00808080",
        "16, 80808081, 8081, ff808080, 00808080"
    })
    void aGreyKeepsItsTransparentColourAtEveryDepth(int depth, String row, String key, String first, String second)
            throws IOException {
        assertThat(hex(header(depth, GREY), chunk("tRNS", key), data(row), END)).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource({"8, ff00ffff00fe, 00ff000000ff, fffe", "16, ffff0000ffffffff0000fffe, ffff0000ffff, ffff"})
    void soDoesAColour(int depth, String row, String key, String nearly) throws IOException {
        assertThat(hex(header(depth, RGB), chunk("tRNS", key), data(row), END))
                .containsExactly("00ff00ff", "ffff00" + nearly.substring(2));
    }

    @ParameterizedTest
    @CsvSource({"1, 40, 80", "2, 10, 80ffffffffff", "4, 01, 80ff", "8, 0001, 80"})
    void aPaletteMayHaveFewerOrMoreAlphasThanColours(int depth, String row, String alphas) throws IOException {
        assertThat(hex(header(depth, PALETTE), chunk("PLTE", "102030405060"), chunk("tRNS", alphas), data(row), END))
                .containsExactly("80102030", "ff405060");
    }

    @ParameterizedTest
    @CsvSource({
        "tEXt, 41",
        "zTXt, 41000041",
        "iTXt, 41",
        "gAMA, 0001",
        "bKGD, 00",
        "hIST, 0001",
        "iCCP, 41000041",
        "sBIT, ''",
        "pHYs, 00",
        "tIME, 00",
        "cHRM, 00",
        "sPLT, 41",
        "eXIf, 00",
        "tRNS, 00",
        "PLTE, 00",
        "IHDR, 00",
        "miNe, 00"
    })
    void aFlawedExtraChunkIsPassedOverWhereverItStands(String type, String bytes) throws IOException {
        byte[] flawed = chunk(type, bytes);
        byte[] pixels = data("010203");
        assertThat(hex(header(8, RGB), flawed, data("102030405060"), flawed, END))
                .containsExactly("ff102030", "ff405060");
        assertThat(hex(
                        header(8, PALETTE),
                        chunk("PLTE", "102030405060708090"),
                        type.equals("tRNS") ? new byte[0] : flawed,
                        pixels,
                        END))
                .containsExactly("ff405060", "ff708090");
    }

    @Test
    void aPngNeedsNoEndAndMayHaveAnythingAfterIt() throws IOException {
        assertThat(hex(header(8, GREY), data("1020"))).containsExactly("ff101010", "ff202020");
        assertThat(hex(header(8, GREY), data("1020"), END, chunk("tRNS", "0010")))
                .containsExactly("ff101010", "ff202020");
    }

    @Test
    void damagedPixelsAreRefusedByName() {
        assertThatThrownBy(() -> hex(header(8, RGB), data("10"), END))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("picture.bin");
    }

    /** Both store 0% cyan, 50% magenta, 75% yellow and 50% black. */
    @ParameterizedTest
    @CsvSource({"0, 255, 128, 64", "2, 97, 181, 59"})
    void inksGiveTheirColourOnWhitePaper(int transform, int first, int second, int third) throws IOException {
        byte[] adobe = segment(0xee, HexFormat.of().parseHex("41646f6265006400000000" + "0" + transform));
        assertNear(0x804020, jpeg(adobe, first, second, third, 128));
    }

    @Test
    void aColourProfileIsApplied() throws IOException {
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        assertNear(0xbcbcbc, jpeg(profile(linear), 128, 128, 128));
    }

    @Test
    void aProfileThatIsFlawedOrDoesNotFitIsPassedOver() throws IOException {
        byte[] grey = profile(ICC_Profile.getInstance(ColorSpace.CS_GRAY).getData());
        byte[] broken = profile(new byte[200]);
        assertNear(0x808080, jpeg(grey, 128, 128, 128));
        assertNear(0x808080, jpeg(join(broken, broken), 128, 128, 128));
        assertNear(
                0x808080,
                jpeg(profile(ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData()), 128));
    }

    private void assertNear(int rgb, byte[] file) throws IOException {
        int pixel = pixels(file)[0];
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat(pixel >> shift & 0xff).as("%x", pixel).isCloseTo(rgb >> shift & 0xff, within(2));
        }
    }

    private List<String> hex(byte[]... parts) throws IOException {
        return Arrays.stream(pixels(join(parts))).mapToObj("%08x"::formatted).toList();
    }

    private int[] pixels(byte[] file) throws IOException {
        return Bitmap.of(Files.write(folder.resolve("picture.bin"), file)).pixels();
    }

    /** Of a picture of two pixels, side by side. */
    private static byte[] header(int depth, int colourType) {
        return join(
                HexFormat.of().parseHex("89504e470d0a1a0a"),
                chunk("IHDR", "0000000200000001%02x%02x000000".formatted(depth, colourType)));
    }

    private static byte[] data(String row) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(HexFormat.of().parseHex("00" + row));
        }
        return chunk("IDAT", HexFormat.of().formatHex(packed.toByteArray()));
    }

    private static byte[] chunk(String type, String hex) {
        byte[] body =
                join(type.getBytes(StandardCharsets.US_ASCII), HexFormat.of().parseHex(hex));
        CRC32 sum = new CRC32();
        sum.update(body);
        return ByteBuffer.allocate(body.length + 8)
                .putInt(body.length - 4)
                .put(body)
                .putInt((int) sum.getValue())
                .array();
    }

    /** A flat picture that stores these samples as they are, with further segments at its start. */
    private static byte[] jpeg(byte[] segments, int... samples) throws IOException {
        WritableRaster raster = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 1, 1, samples.length, null);
        raster.setPixel(0, 0, samples);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(new IIOImage(raster, null, null));
        }
        byte[] plain = bytes.toByteArray();
        return join(Arrays.copyOf(plain, 2), segments, Arrays.copyOfRange(plain, 2, plain.length));
    }

    private static byte[] profile(byte[] data) {
        return segment(0xe2, join("ICC_PROFILE\0\1\1".getBytes(StandardCharsets.US_ASCII), data));
    }

    private static byte[] segment(int marker, byte[] data) {
        return ByteBuffer.allocate(data.length + 4)
                .putShort((short) (0xff00 | marker))
                .putShort((short) (data.length + 2))
                .put(data)
                .array();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    @Test
    void aCheckFindsDamageThatLoadingWouldNot() throws IOException {
        byte[] damaged = join(header(8, RGB), data("10"), END);
        for (String name : List.of("declared.png", "undeclared.png", "unused.png")) {
            Files.write(folder.resolve(name), damaged);
        }
        Path scene = Files.writeString(folder.resolve("scene.xml"), """
            <scene><res id="unused" src="unused.png"/>
            <res id="a" src="declared.png"/><obj res="a"/>
            <obj res="undeclared"/></scene>""");

        assertThat(Kineo.builder().build().check(scene))
                .filteredOn(Diagnostic::isError)
                .map(Diagnostic::toString)
                .satisfiesExactly(
                        first -> assertThat(first).contains("scene.xml:2:", "declared.png cannot be read"),
                        second -> assertThat(second).contains("scene.xml:3:", "undeclared.png cannot be read"));
    }
}
