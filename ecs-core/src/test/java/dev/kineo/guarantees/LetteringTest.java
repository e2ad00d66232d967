package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.scene.Font;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.VerticalAlign;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code valign}, {@code reveal} and fallbacks, as far as they need no shaper. */
class LetteringTest {
    private static final String FONTS = """
            <res id="body" src="a.ttf" fallback=" han  emoji"/><res id="han" src="b.ttc"/><res id="emoji" src="c.otf"/>
            <obj font="body" text="a"/>""";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void launch() throws IOException {
        game = new TestGame(folder, Kineo.builder().saveFolder(folder.resolve("saves")));
        for (String name : List.of("a.ttf", "b.ttc", "c.otf")) {
            Files.writeString(folder.resolve(name), "OTTO");
        }
    }

    @Test
    void lettersAreRevealedByAnActionThatSavesAndCheckpointsCatchHalfWay() {
        game.load(
                "<obj id='o' text='Hello' reveal='0'><run><tweenTo property='reveal' value='1' tm='1000'/></run></obj><obj id='echo' text='{@o.reveal}'/>");
        game.kineo.step(0.25);
        Checkpoint early = game.kineo.checkpoint();
        game.kineo.step(0.25);
        game.kineo.restore(early);
        assertThat(text().reveal).isEqualTo(0.25);

        game.saveAndLoad();
        game.kineo.step(0.5);
        assertThat(game.actor("echo").text()).isEqualTo("0.75");
    }

    @Test
    void revealFollowsAVariableAndCanBeSet() {
        game.load(
                "<var id='n'/><obj id='o' text='a' reveal='{n}'><key name='k'><set obj='o' reveal='0.5'/></key></obj>");
        assertThat(text().reveal).isZero();
        game.kineo.variable("n", 3);
        assertThat(text().reveal).isEqualTo(1);
        game.kineo.input().key("k");
        game.saveAndLoad();
        assertThat(text().reveal).isEqualTo(0.5);
    }

    @Test
    void valignIsReadAndSavedWhoeverSetIt() {
        game.load("<obj id='o' valign='Top'><st id='a'><draw text='a' size='9'/></st></obj>");
        assertThat(text().valign).isEqualTo(VerticalAlign.TOP);
        for (VerticalAlign valign : VerticalAlign.values()) {
            text().valign = valign;
            game.saveAndLoad();
            assertThat(text().valign).isEqualTo(valign);
        }
    }

    @Test
    void aKindsOwnParametersWin() {
        game.load("""
                <kind id="card"><param id="reveal"/><param id="valign"/><obj id="face" text="$reveal $valign"/></kind>
                <obj id="card" kn="card" reveal="never" valign="high"/>""");
        assertThat(game.actor("card/face").text()).isEqualTo("never high");
    }

    @Test
    void aFontNamesItsFallbacksAndASceneThoseOfAll() throws IOException {
        game.kineo.load(Files.writeString(folder.resolve("all.xml"), "<scene fallback='emoji'>" + FONTS + "</scene>"));

        assertThat(game.kineo.fonts().fallbacks(font("a.ttf"))).containsExactly(font("b.ttc"), font("c.otf"));
        assertThat(game.kineo.fonts().fallbacks(null)).containsExactly(font("c.otf"));
        assertThat(game.kineo.check(folder.resolve("all.xml"))).isEmpty();
    }

    @Test
    void aLoadBringsTheFallbacksOfItsScenes() throws IOException {
        Files.writeString(folder.resolve("later.xml"), "<scene>" + FONTS + "</scene>");
        String first = "<obj><key name='k'><goto scene='later.xml'/></key></obj>";
        game.load(first);
        game.kineo.input().key("k");
        game.kineo.saves().save("slot");

        launch();
        game.load(first);
        assertThat(game.kineo.fonts().fallbacks(font("a.ttf"))).isEmpty();
        game.kineo.saves().load("slot");
        assertThat(game.kineo.fonts().fallbacks(font("a.ttf"))).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "<res id='x' src='b.ttc' fallback='emoij'/>; did you mean \"emoji\"",
                "<res id='x' src='a.ttf' fallback='han'/>; other fallbacks",
                "<res id='x' color='#000000' w='1' h='1' fallback='han'/>; only a font"
            })
    void aWrongFallbackIsALoadError(String res, String message) {
        assertThatThrownBy(() -> game.load(FONTS + res))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining(message);
    }

    @Test
    void withNoShaperMeasuringSaysWhatToAdd() {
        assertThatIllegalStateException()
                .isThrownBy(() -> game.kineo.fonts().layout("a", TextStyle.DEFAULT))
                .withMessageContaining("ecs-render");
    }

    private Text text() {
        return game.actor("o").get(Text.class);
    }

    private Font font(String name) {
        return new Font(folder.resolve(name));
    }
}
