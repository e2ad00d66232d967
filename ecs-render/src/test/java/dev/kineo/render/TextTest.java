package dev.kineo.render;

import static dev.kineo.render.Stage.*;
import static org.assertj.core.api.Assertions.*;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import dev.kineo.scene.Align;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Box;
import dev.kineo.scene.Font;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.VerticalAlign;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Node;
import dev.kineo.testing.FontFile;
import dev.kineo.testing.NeedsGl;
import dev.kineo.testing.StandardError;
import dev.kineo.text.Fonts;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsGl
class TextTest {
    private static final TextStyle PLAIN = TextStyle.DEFAULT;

    private final Stage stage = new Stage(400, 200);
    private final Text text = new Text();
    private final Box box = new Box();
    private final Node node = stage.add(200, 100, text, box);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void linesAreAlignedInTheBoxAndCentredInItsHeight() {
        box.width = 100;
        box.height = 60;
        box.pivotX = 0;
        box.pivotY = 0;
        assertThat(inkOf("HH", PLAIN.withAlign(Align.LEFT)).getMinX()).isCloseTo(200, within(3.0));
        assertThat(inkOf("HH", PLAIN.withAlign(Align.RIGHT)).getMaxX()).isCloseTo(300, within(3.0));
        assertThat(inkOf("HH", PLAIN).getCenterX()).isCloseTo(250, within(1.0));
        assertThat(inkOf("HH", PLAIN).getCenterY()).isCloseTo(130, within(1.0));
        assertThat(inkOf("H\nHHH\nH", PLAIN).getCenterY()).isCloseTo(130, within(1.0));
    }

    @Test
    void withNoBoxLinesAreAlignedOnThePivot() {
        assertThat(inkOf("HH", PLAIN.withAlign(Align.LEFT)).getMinX()).isCloseTo(200, within(3.0));
        assertThat(inkOf("HH", PLAIN.withAlign(Align.RIGHT)).getMaxX()).isCloseTo(200, within(3.0));
    }

    @Test
    void pairsAreKerned() {
        assertThat(inkOf("AVAVAVAV", PLAIN).width).isLessThan(inkOf("AAAAVVVV", PLAIN).width - 5);
    }

    @Test
    void linesBreakBetweenWordsAndInsideAWordOnlyIfItCannotFit() {
        assertThat(pixelsOf("Раз два  three", PLAIN.withWrap(100))).isEqualTo(pixelsOf("Раз два\r\nthree", PLAIN));
        assertThat(pixelsOf("HHHHH", PLAIN.withWrap(40))).isEqualTo(pixelsOf("HH\nHH\nH", PLAIN));
        assertThat(pixelsOf("HH", PLAIN.withWrap(1))).isEqualTo(pixelsOf("H\nH", PLAIN));
    }

    @Test
    void rightToLeftTextIsTurnedRound() {
        assertThat(pixelsOf("a \u202ebcd\u202c e", PLAIN)).isEqualTo(pixelsOf("a dcb e", PLAIN));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 1.40625, 3})
    void theSideOfAStemIsSharpAtAnyScale(double zoom) {
        text.words = Words.of("I");
        text.style = PLAIN.withSize(50);
        BufferedImage image = stage.draw(zoom);
        Rectangle ink = ink(image);
        List<Integer> across = IntStream.range(ink.x, ink.x + ink.width)
                .mapToObj(x -> rgb(image, x, (int) ink.getCenterY()))
                .toList();
        assertThat(across)
                .contains(0xffffff)
                .filteredOn(color -> color != 0xffffff)
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void textTurnsWithItsEntity() {
        Rectangle upright = inkOf("HHHH", PLAIN);
        stage.transform(node).rotation = 90;
        assertThat(inkOf("HHHH", PLAIN).height).isCloseTo(upright.width, within(2));
    }

    @Test
    void aMissingLetterIsABoxAndIsReportedOnce() {
        assertThat(StandardError.during(() -> {
                    inkOf("漢字", PLAIN);
                    Rectangle ink = inkOf("字", PLAIN);
                    BufferedImage image = stage.draw();
                    assertThat(rgb(image, ink.x, ink.y)).isEqualTo(0xffffff);
                    assertThat(rgb(image, 200, 100)).isZero();
                }))
                .singleElement()
                .asString()
                .contains("U+6F22", "Inter");
    }

    @Test
    void aFontFileIsUsed() throws IOException {
        Path bold = folder.resolve("bold.otf");
        try (InputStream bytes = FlatInterFont.class.getResourceAsStream("Inter-Bold.otf")) {
            Files.copy(bytes, bold);
        }
        assertThat(inkOf("Widths", PLAIN.withFont(new Font(bold))).width).isGreaterThan(inkOf("Widths", PLAIN).width);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 2000})
    void aFontThatIsCutShortIsNamed(int length) throws IOException {
        Path broken = folder.resolve("broken.otf");
        try (InputStream bytes = FlatInterFont.class.getResourceAsStream("Inter-Bold.otf")) {
            Files.write(broken, bytes.readNBytes(length));
        }
        assertThatThrownBy(() -> inkOf("a", PLAIN.withFont(new Font(broken))))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("broken.otf");
    }

    private Rectangle inkOf(String words, TextStyle style) {
        return ink(draw(words, style));
    }

    private int[] pixelsOf(String words, TextStyle style) {
        return draw(words, style).getRGB(0, 0, 400, 200, null, 0, 400);
    }

    private BufferedImage draw(String words, TextStyle style) {
        text.words = Words.of(words);
        text.style = style;
        return stage.draw();
    }

    @Test
    void linesStandAtTheTopOrTheBottomOfTheBox() {
        box.height = 120;
        double middle = inkOf("H\nH", PLAIN).getCenterY();
        double spare = 120 - new Fonts().layout("H\nH", PLAIN).height();
        text.valign = VerticalAlign.TOP;
        assertThat(inkOf("H\nH", PLAIN).getCenterY()).isCloseTo(middle - spare / 2, within(1.0));
        text.valign = VerticalAlign.BOTTOM;
        assertThat(inkOf("H\nH", PLAIN).getCenterY()).isCloseTo(middle + spare / 2, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"0, ''", "0.19, ''", "0.2, a", "0.6, 'a😀 '", "0.8, 'a😀 א'", "1, 'a😀 אב'"})
    void aShareOfTheLettersShowsWhereItWouldStandAmongAll(double share, String shown) throws IOException {
        String words = "a😀 אב";
        FontFile partly = new FontFile();
        words.codePoints()
                .forEach(letter -> partly.letter(
                        letter, letter != ' ' && shown.indexOf(letter) >= 0 ? new int[] {0, 0, 512, 512} : new int[0]));
        int[] expected = pixelsOf(words, PLAIN.withWrap(60).withFont(partly.write(folder.resolve("part.ttf"))));

        text.reveal = share;
        assertThat(pixelsOf(
                        words,
                        PLAIN.withWrap(60).withFont(FontFile.ofSquares(words).write(folder.resolve("all.ttf")))))
                .isEqualTo(expected);
    }
}
