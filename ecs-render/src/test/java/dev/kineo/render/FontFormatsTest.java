package dev.kineo.render;

import static dev.kineo.render.Stage.*;
import static dev.kineo.testing.FontFile.ascii;
import static dev.kineo.testing.FontFile.ints;
import static dev.kineo.testing.FontFile.join;
import static dev.kineo.testing.FontFile.shorts;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.scene.Font;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.testing.FontFile;
import dev.kineo.testing.NeedsGl;
import dev.kineo.testing.StandardError;
import dev.kineo.text.Fonts;
import dev.kineo.text.TextShaper;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fonts of each kind that people have, made here table by table. */
@NeedsGl
class FontFormatsTest {
    private static final int ORANGE = 0xffc800;
    private static final int SMILE = 0x1f600;

    private final Stage stage = new Stage(200, 200);
    private final Text text = new Text();
    private final Tint tint = new Tint();
    private final Node node = stage.add(100, 100, text, tint);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void aPixelFontIsCrispAtEveryMultipleOfItsSizeWhereverItStands() throws IOException {
        Font eights = write(new FontFile().letter('A', 0, 0, 128, 128, 128, 128, 256, 640, 384, 0, 512, 128));
        stage.transform(node).x = 100.3;
        for (int times : new int[] {1, 2, 3, 5, 6, 7, 11, 21, 25}) {
            assertLit(draw("A", eights, 8 * times), 6 * times * times);
        }
        text.style = text.style.withSize(8);
        assertLit(stage.draw(3), 6 * 3 * 3);
    }

    @Test
    void soIsOneWhoseSizeIsNotWhole() throws IOException {
        Font hundreds = write(new FontFile().letter('A', 0, 0, 100, 100, 100, 100, 200, 700));
        assertLit(draw("AAA", hundreds, 30.72), 3 * 7 * 3 * 3);
    }

    @ParameterizedTest
    @CsvSource({"100, 900, 16", "500, 900, 4", "100, 300, 36", "1, 3, 4"})
    void aVariableFontIsDrawnAsNearToRegularAsItGoes(int thinnest, int boldest, int stem) throws IOException {
        // The stem grows from 64 units by 512, and the advance with it.
        byte[] deltas =
                join(shorts(1, 10, 19, 0xa000, 0x4000, 0x0047, 0, 0, 512, 512, 0, 512, 0, 0), new byte[] {(byte) 0x87});
        Font font = write(new FontFile()
                .letter('I', 0, 0, 64, 704)
                .table(
                        "fvar",
                        shorts(1, 0, 16, 2, 1, 20, 0, 8),
                        ascii("wght"),
                        shorts(thinnest, 0, thinnest, 0, boldest, 0, 0, 1))
                .table("gvar", shorts(1, 0, 1, 0, 0, 32, 2, 1), ints(32, 0, 0, deltas.length), deltas));

        assertThat(ink(draw("I", font, 64)).width).isEqualTo(stem);
        assertThat(ink(draw("II", font, 64)).width).isEqualTo(60 + 2 * stem);
    }

    @Test
    void aCollectionGivesItsFirstFont() throws IOException {
        byte[] first = FontFile.ofSquares("A").bytes(20);
        byte[] second = new FontFile().letter('A', 0, 0, 64, 64).bytes(20 + first.length);
        Path file = Files.write(
                folder.resolve("two.ttc"), join(ascii("ttcf"), ints(0x10000, 2, 20, 20 + first.length), first, second));

        assertLit(draw("A", Font.of(file), 32), 16 * 16);
    }

    @Test
    void anEmojiOfLayersKeepsItsColoursInDarkTextAndFadesWithIt() throws IOException {
        tint.color(0x102030);
        Font font = write(layered());
        assertThat(colors(draw("😀", font, 32))).containsOnly(0, ORANGE);
        tint.alpha = 0.2;
        assertThat(colors(stage.draw())).containsOnly(0, 0x332800);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 32, 64})
    void anEmojiOfBitmapsIsScaledToTheText(int size) throws IOException {
        int[] orange = new int[32 * 32];
        Arrays.fill(orange, 0xff000000 | ORANGE);
        byte[] png = Files.readAllBytes(png(folder.resolve("smile.png"), 32, orange));
        byte[] data = join(HexFormat.of().parseHex("2020002020"), ints(png.length), png);
        Font font = write(bitmaps("CBLC", "CBDT", 3, 32, 32, 17, data));

        BufferedImage image = draw("😀", font, size);
        assertThat(ink(image).getSize()).isEqualTo(new Dimension(size, size));
        assertThat(rgb(image, 100, 100)).isEqualTo(ORANGE);
    }

    @Test
    void aFontOfPlainBitmapsIsEnlargedCrisply() throws IOException {
        Font font = write(bitmaps("EBLC", "EBDT", 2, 8, 1, 1, HexFormat.of().parseHex("0208000208" + "a051")));
        assertLit(draw("😀", font, 24), 5 * 3 * 3);
    }

    @Test
    void coloursThatCannotBeDrawnAreReportedOnce() throws IOException {
        Font font = write(layered().table("COLR", shorts(1, 0, 0, 0, 0, 0, 0), new byte[20]));

        assertThat(StandardError.during(() -> {
                    draw("😀", font, 32);
                    draw("😀", font, 40);
                }))
                .singleElement()
                .asString()
                .contains(font.file().toString(), "COLRv1");
        assertThat(TextShaper.find().orElseThrow().check(font))
                .singleElement()
                .asString()
                .contains("COLRv1");
    }

    @Test
    void aDamagedGlyphIsABoxAndTheGameGoesOn() throws IOException {
        Font font = write(FontFile.ofSquares("A").table("glyf", shorts(99, 0, 0, 9, 9), new byte[24]));

        assertThat(StandardError.during(
                        () -> assertThat(ink(draw("AA", font, 32)).width).isPositive()))
                .singleElement()
                .asString()
                .contains(font.file().toString(), "damaged");
    }

    @Test
    void aFallbackDrawsWhatAFontLacksAndAnEmojiPrefersOneInColour() throws IOException {
        Font plain = write(FontFile.ofSquares("A😀"));
        Fonts.of(stage.world)
                .fallBack(
                        plain, List.of(write(new FontFile().letter('A').letter('B', 0, 0, 64, 64)), write(layered())));

        assertLit(draw("AB", plain, 32), 16 * 16 + 2 * 2);
        assertThat(colors(draw("😀", plain, 32))).containsOnly(0, ORANGE);
    }

    private static FontFile layered() {
        return new FontFile()
                .letter(SMILE)
                .letter('x', 0, 0, 512, 512)
                .table("COLR", shorts(0, 1, 0, 14, 0, 20, 1, 1, 0, 1, 2, 0))
                .table("CPAL", shorts(0, 1, 1, 1, 0, 14, 0), HexFormat.of().parseHex("00c8ffff"));
    }

    /** With no outlines, and one glyph in one size. */
    private static FontFile bitmaps(
            String index, String store, int version, int size, int depth, int format, byte[] data) {
        return new FontFile()
                .letter(SMILE)
                .table("glyf")
                .table("loca")
                .table(store, shorts(version, 0), data)
                .table(
                        index,
                        ints(version << 16, 1, 56, 24, 1, 0),
                        new byte[24],
                        shorts(1, 1, size * 0x101, depth << 8 | 1),
                        shorts(1, 1, 0, 8, 1, format),
                        ints(4, 0, data.length));
    }

    private static void assertLit(BufferedImage image, int pixels) {
        assertThat(colors(image)).containsOnly(0, 0xffffff);
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .filter(pixel -> pixel == -1)
                        .count())
                .isEqualTo(pixels);
    }

    private Font write(FontFile font) throws IOException {
        return font.write(Files.createTempFile(folder, "font", ".ttf"));
    }

    private BufferedImage draw(String words, Font font, double size) {
        text.words = Words.of(words);
        text.style = TextStyle.DEFAULT.withFont(font).withSize(size);
        return stage.draw();
    }
}
