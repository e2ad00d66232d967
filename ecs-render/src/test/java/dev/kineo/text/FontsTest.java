package dev.kineo.text;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Kineo;
import dev.kineo.scene.Align;
import dev.kineo.scene.Font;
import dev.kineo.scene.TextStyle;
import dev.kineo.testing.FontFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Needs no OpenGL. Most texts are set in a font whose letters are all 10 pixels wide. */
class FontsTest {
    private final Fonts fonts = new Fonts();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "so it’s; 6; so|it’s",
                "at 12:30; 6; at|12:30",
                "er „ja“; 6; er|„ja“",
                "ah oui !; 6; ah|oui !",
                "a $5.00; 6; a|$5.00",
                "a 1\u00a0kg; 5; a|1\u00a0kg",
                "well-known; 7; well-|known",
                "a b\u2060-\u2060c; 4; a|b\u2060-\u2060c",
                "moon\u200blight; 7; moon\u200b|light",
                "อาหารทะเลภาษา; 7; อาหาร|ทะเล|ภาษา",
                "ພາສາລາວ; 5; ພາສາ|ລາວ",
                "日本語。です; 3; 日本|語。で|す",
                "あい「う」; 3; あい|「う」",
                "あい\u3000う; 2; あい|う",
                "abcdefg h; 3; abc|def|g h",
                "ab c; 0.5; a|b|c",
                "🇫🇷🇩🇪; 3; 🇫🇷|🇩🇪",
                "ab cd; 5; ab cd",
                "`  abcd`; 5; |abcd",
                "abcd   e; 3; abc|d|e"
            })
    void linesBreakByUnicodesRules(String text, double letters, String lines) throws IOException {
        assertThat(linesOf(text, letters)).isEqualTo(lines);
    }

    @Test
    void everyKindOfLineEndEndsALine() throws IOException {
        assertThat(linesOf("a\nb\r\nc\rd\u2028e\u2029f\u0085g\n\nh\n", 0)).isEqualTo("a|b|c|d|e|f|g||h|");
    }

    @Test
    void aSoftHyphenShowsOnlyAtABreakAndNeedsRoomThere() throws IOException {
        assertThat(layout("ab\u00adcd\u00adef", 6).width()).isEqualTo(60);
        assertThat(layout("ab\u00adcd\u00adef", 5).lines())
                .extracting(TextLayout.Line::width)
                .containsExactly(50.0, 20.0);
        assertThat(layout("ab\u00adcd\u00adef", 4).lines())
                .extracting(TextLayout.Line::width)
                .containsExactly(30.0, 40.0);
    }

    @Test
    void eachLineOfAParagraphKeepsItsDirection() throws IOException {
        assertThat(onScreen("אבגדהוז OK חט!", 7)).containsExactly("זוהדגבא", "!טח OK");
        assertThat(onScreen("אבגדהוז 100!", 7)).containsExactly("זוהדגבא", "!100");
        assertThat(onScreen("abcdefg אב!", 7)).containsExactly("abcdefg", "בא!");
        assertThat(onScreen("אב\u2028OK!\nOK!", 0)).containsExactly("בא", "!OK", "OK!");
        assertThat(onScreen("𞤀𞤁!", 0)).containsExactly("!𞤁𞤀");
    }

    @Test
    void theHeightIsThatOfTheLines() throws IOException {
        assertThat(layout("", 0).height()).isEqualTo(12.5);
        assertThat(layout("ab cd ef", 5).height()).isEqualTo(25);
    }

    @Test
    void aTextFitsInTheWidthThatItWasMeasuredToHave() {
        String text = "AVAST, To. We’re “off” fiji";
        for (int end = 1; end <= text.length(); end++) {
            TextStyle style = TextStyle.DEFAULT.withSize(17 + end / 7.0);
            double width = fonts.layout(text.substring(0, end), style).width();
            assertThat(fonts.layout(text.substring(0, end), style.withWrap(width))
                            .lines())
                    .hasSize(1);
        }
    }

    @Test
    void aCaretStandsBetweenLettersAndAPointFindsTheNearest() throws IOException {
        TextLayout layout = layout("ab cd ", 3);

        assertThat(IntStream.rangeClosed(0, 6).mapToObj(layout::caret).map(caret -> caret.left + "," + caret.top))
                .containsExactly("0.0,0.0", "10.0,0.0", "20.0,0.0", "0.0,12.5", "10.0,12.5", "20.0,12.5", "30.0,12.5");
        assertThat(List.of(
                        layout.indexAt(-9, -9),
                        layout.indexAt(14, 5),
                        layout.indexAt(16, 5),
                        layout.indexAt(99, 5),
                        layout.indexAt(99, 99)))
                .containsExactly(0, 1, 2, 2, 6);
        assertThat(layout("", 0).indexAt(5, 5)).isZero();
        assertThat(layout("a\n", 0).caret(2).top).isEqualTo(12.5);
    }

    @Test
    void aCaretNeverStandsInsideALetter() {
        TextLayout layout = fonts.layout("e\u0301👩\u200d🚀\r\nfi", TextStyle.DEFAULT);

        assertThat(IntStream.iterate(0, layout::next).limit(7)).containsExactly(0, 2, 7, 9, 10, 11, 11);
        assertThat(IntStream.iterate(11, layout::previous).limit(7)).containsExactly(11, 10, 9, 7, 2, 0, 0);
        assertThat(layout.caret(4).left).isEqualTo(layout.caret(2).left);
        assertThat(layout.caret(10).left).isStrictlyBetween(layout.caret(9).left, layout.caret(11).left);
    }

    @Test
    void caretsAndSelectionsFollowTheDirection() throws IOException {
        TextLayout hebrew = layout("אב ", 0);
        assertThat(IntStream.rangeClosed(0, 3).mapToObj(index -> hebrew.caret(index).left))
                .containsExactly(20.0, 10.0, 0.0, -10.0);
        assertThat(layout("abאבג", 0).selection(3, 0))
                .extracting(part -> part.left + "-" + part.right)
                .containsExactly("0.0-20.0", "40.0-50.0");
    }

    @Test
    void linesLieRoundTheOriginAsTheyAreAligned() throws IOException {
        TextStyle style = styleFor("ab");
        assertThat(fonts.layout("ab", style.withAlign(Align.CENTER)).caret(0).left)
                .isEqualTo(-10);
        assertThat(fonts.layout("ab", style.withAlign(Align.RIGHT)).caret(0).left)
                .isEqualTo(-20);
    }

    @Test
    void lettersAreMissingUntilAFallbackHasThem() throws IOException {
        Font latin = FontFile.ofSquares("a ").write(folder.resolve("latin.ttf"));
        Font han = FontFile.ofSquares("漢").write(folder.resolve("han.ttf"));
        Font emoji = FontFile.ofSquares("😀").write(folder.resolve("emoji.ttf"));
        String text = "a\t漢\u200b😀\ufe0f\r\n漢b";

        assertThat(fonts.missing(text, latin)).containsExactly("漢", "😀\ufe0f", "b");
        fonts.fallBack(new Font(folder.resolve("./latin.ttf")), List.of(han));
        assertThat(fonts.missing(text, latin)).containsExactly("😀\ufe0f", "b");
        fonts.fallBack(han, List.of(latin, emoji));
        assertThat(fonts.missing(text, latin)).containsExactly("b");
        assertThat(fonts.fallbacks(latin)).containsExactly(han, emoji);

        assertThat(fonts.missing("漢", null)).containsExactly("漢");
        fonts.fallBackForAll(List.of(han));
        assertThat(fonts.layout("漢", TextStyle.DEFAULT).width()).isEqualTo(24);
    }

    @Test
    void aFontThatHasChangedIsReadAgain() throws IOException {
        Font font = FontFile.ofSquares("a").write(folder.resolve("font.ttf"));
        assertThat(fonts.missing("ab", font)).containsExactly("b");
        assertThat(fonts.missing("ab", FontFile.ofSquares("ab").write(font.file())))
                .isEmpty();
    }

    private TextStyle styleFor(String text) throws IOException {
        Font font = FontFile.ofSquares(text + "-").write(Files.createTempFile(folder, "font", ".ttf"));
        return new TextStyle(10, font, Align.LEFT, 0);
    }

    private TextLayout layout(String text, double letters) throws IOException {
        return fonts.layout(text, styleFor(text + " ").withWrap(10 * letters));
    }

    private String linesOf(String text, double letters) throws IOException {
        return layout(text, letters).lines().stream()
                .map(line -> spell(text, line.letters().stream()))
                .collect(Collectors.joining("|"));
    }

    /** Each line, read from left to right. */
    private List<String> onScreen(String text, double letters) throws IOException {
        return layout(text, letters).lines().stream()
                .map(line -> spell(
                        text,
                        line.letters().stream()
                                .sorted(Comparator.comparingDouble(letter -> letter.before() + letter.after()))))
                .toList();
    }

    private static String spell(String text, Stream<TextLayout.Letter> letters) {
        return letters.map(letter -> text.substring(letter.start(), letter.end()))
                .collect(Collectors.joining())
                .strip();
    }

    @Test
    void aCheckRefusesAFontThatCannotBeOpened() throws IOException {
        Files.write(
                folder.resolve("cut.ttf"), Arrays.copyOf(FontFile.ofSquares("a").bytes(0), 80));
        Path scene = Files.writeString(
                folder.resolve("scene.xml"), "<scene><res id='f' src='cut.ttf'/><obj font='f' text='a'/></scene>");

        assertThat(Kineo.builder().build().check(scene))
                .singleElement()
                .asString()
                .contains("scene.xml:1:", "error", "cut.ttf is damaged");
    }
}
