package dev.kineo.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.internal.history.ScriptWriter;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlsTest {
    private static final String SCENE = """
            <scene id="controls">
              <control id="jump" keys="space W mouse2" pad="a -lefty"/>
              <control id="steer" less="left, a" more="right, d" pad="leftx -dpleft dpright"/>
              <control id="second" keys="enter" pad="a" player="2"/>
              <var id="downs"/><var id="ups"/><var id="raw"/>
              <obj id="hero" x="{100 * control('steer')}" text="{rebinding('jump') ? '?' : binding('jump', 'keys')}">
                <key control="jump"><set var="downs" add="1"/></key>
                <key control="jump" up="1"><set var="ups" add="1"/></key>
                <key name="j"><set var="raw" add="1"/></key>
                <key name="r"><rebind control="jump"/></key>
                <key name="l"><rebind control="steer" less="1"/></key>
                <key name="0"><rebind control="jump" reset="1"/></key>
                <key name="p"><goto scene="pause.xml" over="1"/></key>
                <st id="still"><timer go="off"><if test="control('steer') gt 0.9"/></timer></st>
                <st id="off"/>
              </obj>
            </scene>""";

    @TempDir
    Path folder;

    private Kineo load(KineoBuilder builder, String xml) throws IOException {
        Files.writeString(
                folder.resolve("pause.xml"),
                "<scene><control id='back' keys='p'/><obj><key control='back'><back/></key></obj></scene>");
        Kineo game = builder.build();
        game.load(Files.writeString(folder.resolve("game.xml"), xml));
        return game;
    }

    private Kineo play(String script) throws IOException {
        return play(load(Kineo.builder(), SCENE), script);
    }

    private static Kineo play(Kineo game, String script) {
        game.replay(InputScript.parse(Stream.of(script.split(";"))
                .map(line -> game.time() * 1000 + " " + line)
                .collect(Collectors.joining("\n"))));
        return game;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "keydown d | 1",
                "keydown d; keydown right; keyup d | 1",
                "keydown d; keydown a | 0",
                "pad leftx 0.15 | 0",
                "pad leftx -0.6 | -0.5",
                "pad dpleft 1 3 | -1",
                "pad dpleft 1; keydown d | 0",
                "pad leftx 1; pad leftx 0.6 2 | 1",
                "pad leftx 1; unplug | 0"
            })
    void anAxisAddsUpItsKeysAndPads(String script, double value) throws IOException {
        Kineo game = play(script);
        assertThat(game.controls().value("steer")).isCloseTo(value, within(1e-12));
        assertThat(game.find("hero").orElseThrow().x()).isCloseTo(100 * value, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "key space; key w | 2 | 2",
                "keydown space; key w | 1 | 0",
                "down 5 5 secondary | 1 | 0",
                "pad lefty 1 | 0 | 0",
                "pad lefty -0.51; pad lefty -0.49; pad lefty -0.52 | 1 | 0",
                "pad a 1; unplug | 1 | 1"
            })
    void aButtonGoesDownWithItsFirstKeyAndUpWithItsLast(String script, int downs, int ups) throws IOException {
        Kineo game = play(script);
        assertThat(List.of(game.variable("downs"), game.variable("ups"))).containsExactly((double) downs, (double) ups);
    }

    @Test
    void aPlayersControlHearsOnlyThatPad() throws IOException {
        assertThat(play("pad a 1").controls().isHeld("second")).isFalse();
        assertThat(play("pad a 1 2").controls().isHeld("second")).isTrue();
    }

    @Test
    void wakesATimerAtOnce() throws IOException {
        assertThat(play("keydown d").find("hero").orElseThrow().state()).isEqualTo("off");
    }

    @Test
    void followsTheKeysWhileAnotherSceneIsOverIt() throws IOException {
        Kineo game = play("keydown d; key p; keyup d; keydown a; key space; key p");
        assertThat(game.find("hero").orElseThrow().x()).isEqualTo(-100);
        assertThat(game.variable("downs")).isZero();
    }

    @Test
    void aSystemSeesATapBetweenTwoStepsOnce() throws IOException {
        List<String> seen = new ArrayList<>();
        Kineo game = load(
                Kineo.builder().with(new BaseSystem() {
                    @Override
                    protected void processSystem() {
                        Controls controls = Kineo.of(world).controls();
                        seen.add(controls.wentDown("jump") + " " + controls.isHeld("jump") + " "
                                + controls.wentUp("jump"));
                    }
                }),
                SCENE);
        game.input().key("space");
        game.step(0.01);
        game.step(0.01);
        assertThat(seen).containsExactly("true false true", "false false false");
    }

    @Test
    void aRebindingTakesTheNextKeyAndKeepsItBetweenLaunches() throws IOException {
        Kineo game = play(load(Kineo.builder().saveFolder(folder.resolve("saves")), SCENE), "key r");
        assertThat(game.find("hero").orElseThrow().text()).isEqualTo("?");
        play(game, "key j; key space");
        assertThat(game.variable("downs") + game.variable("ups") + game.variable("raw"))
                .isZero();

        Kineo next = play(load(Kineo.builder().saveFolder(folder.resolve("saves")), SCENE), "key j; pad a 1");
        assertThat(next.variable("downs")).isEqualTo(2);
        assertThat(next.find("hero").orElseThrow().text()).isEqualTo("j");
        assertThat(play(next, "key 0").find("hero").orElseThrow().text()).isEqualTo("space, w, mouse2");
    }

    @Test
    void aPadsButtonReplacesOnlyWhatThePadDidThatWay() throws IOException {
        Controls controls = play("key r; pad x 1; key l; pad leftshoulder 1; key r; click 5 5")
                .controls();
        assertThat(controls.get("jump").padParts()).containsExactly("x");
        assertThat(controls.get("jump").moreKeys()).contains("space");
        assertThat(controls.get("steer").padParts()).containsExactly("leftx", "dpright", "-leftshoulder");
        assertThat(controls.isHeld("jump") || controls.isRebinding("jump")).isFalse();
    }

    @Test
    void aCheckpointHoldsThePads() throws IOException {
        Kineo game = play("pad leftx 1");
        Checkpoint held = game.checkpoint();
        assertThat(play(game, "unplug").checkpoint().hash()).isNotEqualTo(held.hash());
        game.restore(held);
        assertThat(game.controls().value("steer")).isEqualTo(1);
        assertThat(play(game, "pad leftx 0").find("hero").orElseThrow().x()).isZero();
    }

    @Test
    void javaDefinesControlsForEveryScene() throws IOException {
        Kineo game = Kineo.builder().build();
        game.controls().define(Control.button("fire", "f").withPad("righttrigger"));
        game.load(Files.writeString(folder.resolve("game.xml"), "<obj id='gun' text=\"{control('fire')}\"/>"));
        assertThat(play(game, "pad righttrigger 0.7").find("gun").orElseThrow().text())
                .isEqualTo("1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.controls().isHeld("fier"))
                .withMessageContaining("did you mean \"fire\"");
    }

    @Test
    void aRecordingHoldsPadsAndRepeats() throws IOException {
        Kineo game = Kineo.builder().build();
        StringWriter script = new StringWriter();
        ScriptWriter writer = new ScriptWriter(game.world(), script);
        play(game, "pad leftx -0.25 2; unplug 2; keydown left; keyrepeat left; keyrepeat up");
        writer.close();
        assertThat(script.toString())
                .contains(
                        "0 plug 2\n0 pad leftx -0.25 2\n0 pad leftx 0 2\n0 unplug 2\n0 keydown left\n0 keyrepeat left\n#");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<control id='fire' keys='f spcae'/> | did you mean \"space\"",
                "<control id='fire' pad='strat'/> | did you mean \"start\"",
                "<control id='fire'/> | nothing to work it",
                "<control id='jump' keys='w'/> | duplicate id",
                "<control id='fire' keys='f' less='g'/> | not both",
                "<obj><key control='jmup'/></obj> | did you mean \"jump\"",
                "<obj><key/></obj> | give it the name of a key, or a control",
                "<obj><click><rebind control='jmup'/></click></obj> | did you mean \"jump\"",
                "<obj x=\"{control('jmup')}\"/> | did you mean \"jump\"",
                "<obj x='{control(1)}'/> | put it in quotes"
            })
    void aFaultIsALoadErrorAtItsLine(String element, String message) {
        assertThatThrownBy(() ->
                        load(Kineo.builder(), "<scene><control id='jump' keys='space'/>\n" + element + "</scene>"))
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("game.xml:2:", message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pad a 0.5 | 0 or 1",
                "pad leftz 1 | did you mean",
                "pad a 1 17 | from 1 to 16",
                "pad a | its value"
            })
    void aFaultyLineOfAScriptIsRefused(String line, String message) {
        assertThatThrownBy(() -> InputScript.parse("0 " + line)).hasMessageContaining(message);
    }
}
