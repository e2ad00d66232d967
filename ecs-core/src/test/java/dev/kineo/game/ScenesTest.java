package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.Kineo;
import dev.kineo.Scene;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenesTest {
    private static final String BAG = """
            <var id="coins" value="1"/>
            <kind id="gem"/>
            <obj id="bag"><run><moveBy tm="10000" x="100"/></run><key name="g"><create kn="gem" parent="bag"/></key></obj>
            <obj id="key" x="7"><key name="k"><run><removeSelf/></run></key></obj>""";

    @TempDir
    Path folder;

    private Rig rig;
    private Kineo kineo;

    @BeforeEach
    void build() {
        rig = new Rig(folder).write("empty.xml", "").write("bag.xml", BAG);
        kineo = rig.kineo;
    }

    @Test
    void aSceneThatIsLeftStandsStillAndGoesOn() {
        rig.play("""
                <obj id="a"><run><moveBy tm="2000" x="200"/></run>
                  <st id="lit"><timer tm="1500" go="out"/></st><st id="out"/></obj>""");
        Actor actor = rig.actor("a");
        kineo.step(1);

        kineo.scenes().goTo("empty.xml");
        kineo.step(60);
        assertThat(kineo.world().getMapper(Frozen.class).has(actor.id())).isTrue();
        assertThat(kineo.find("a")).isEmpty();
        kineo.scenes().goTo("main.xml");
        kineo.step(0.499);

        assertThat(kineo.world().getMapper(Frozen.class).has(actor.id())).isFalse();
        assertThat(rig.x("a")).isCloseTo(149.9, within(1e-9));
        assertThat(actor.state()).isEqualTo("lit");
        kineo.step(0.001);
        assertThat(actor.state()).isEqualTo("out");
    }

    @Test
    void aSceneBeneathAnOverlayIsDeafAndShowsItsOwnVariablesAndObjects() {
        rig.write("dialog.xml", "<var id='n' value='9'/><obj id='a' x='1'><key name='b'><back/></key></obj>")
                .play(
                        "<var id='n' value='3'/><obj id='a' x='5' w='9' h='9' text='{n} {@a.x}'><click><set var='n' add='1'/></click></obj>");
        Actor beneath = rig.actor("a");

        kineo.scenes().overlay("dialog.xml");
        kineo.input().click(5, 0);

        assertThat(kineo.scenes().shown()).containsExactly("main.xml", "dialog.xml");
        assertThat(beneath.text()).isEqualTo("3 5");
        kineo.input().key("b");
        kineo.scenes().back();
        kineo.input().click(5, 0);
        assertThat(kineo.scenes().shown()).containsExactly("main.xml");
        assertThat(beneath.text()).isEqualTo("4 5");
    }

    @Test
    void aSharedObjectKeepsItsPlaceInEachSceneAndStandsStillElsewhere() {
        rig.write("shed.xml", "<include src='bag.xml' shared='1'/><obj id='z' text='{@key.x}'/>")
                .play("<obj id='a'/><include src='bag.xml' shared='1'/><obj id='b'/>");
        kineo.step(1);
        kineo.input().key("k");

        kineo.scenes().goTo("shed.xml");
        kineo.step(1);
        assertThat(rig.names()).containsExactly("bag", "z");
        assertThat(rig.actor("z").text()).isEqualTo("7");
        kineo.scenes().goTo("empty.xml");
        kineo.step(5);
        kineo.scenes().goTo("main.xml", Reset.SCENE);

        assertThat(rig.names()).containsExactly("a", "bag", "b");
        assertThat(rig.x("bag")).isCloseTo(20, within(1e-9));
    }

    @Test
    void aSharedObjectGoesBackBeneathAnOverlayThatLacksIt() {
        rig.write("map.xml", "<include src='bag.xml' shared='1'/>").play("<include src='bag.xml' shared='1'/>");
        kineo.scenes().overlay("empty.xml");
        kineo.scenes().overlay("map.xml");
        kineo.scenes().back();
        kineo.step(1);

        assertThat(rig.sight()).hasSize(2);
        kineo.scenes().back();
        assertThat(rig.x("bag")).isZero();
    }

    @Test
    void instancesInsideASharedObjectTakeNoNameFromAScene() {
        rig.write("shed.xml", "<include src='bag.xml' shared='1'/>").play("<include src='bag.xml' shared='1'/>");
        kineo.create("gem");
        kineo.scenes().goTo("shed.xml");
        kineo.input().key("g");
        kineo.scenes().goTo("main.xml");
        kineo.create("gem");

        assertThat(rig.names()).containsExactly("bag", "gem:2", "key", "gem:1", "gem:3");
    }

    @Test
    void aLoopIsSilentWhileItsSceneIsLeftUnlessItsOwnerIsShared() throws IOException {
        Files.writeString(folder.resolve("s.wav"), "RIFF....WAVE");
        rig.write("music.xml", "<res id='tune' src='s.wav'/><obj><run><play res='tune' loop='1'/></run></obj>")
                .write("shed.xml", "<include src='music.xml' shared='1'/>")
                .play(
                        "<include src='music.xml' shared='1'/><res id='rain' src='s.wav'/><obj><run><play res='rain' loop='1'/></run></obj>");

        kineo.scenes().goTo("shed.xml");
        assertThat(rig.heard()).containsExactly("tune 1.0");
        kineo.scenes().goTo("empty.xml");
        assertThat(rig.heard()).isEmpty();
        kineo.scenes().goTo("main.xml");
        assertThat(rig.heard()).containsExactly("tune 1.0", "rain 1.0");
    }

    @Test
    void aNewGameKeepsOnlyPersistentVariablesAndLeaksNothing() {
        kineo.declare("lives", 3);
        Scene scene = rig.play("<var id='best' persist='1'/><include src='bag.xml' shared='1'/>")
                .kineo
                .scene()
                .orElseThrow();
        kineo.step(0);
        Census before = kineo.census();
        List.of("lives", "best", "coins").forEach(name -> kineo.variable(name, 8));
        kineo.input().key("k");
        kineo.scenes().goTo("empty.xml");

        kineo.scenes().goTo("main.xml", Reset.ALL);
        kineo.step(0);

        assertThat(Stream.of("lives", "best", "coins").map(kineo::variable)).containsExactly(3.0, 8.0, 1.0);
        assertThat(scene.find("key")).isPresent();
        assertThat(kineo.census()).isEqualTo(before);
    }

    @Test
    void anEntityComposedJustBeforeAChangeStaysInItsScene() {
        rig.play("");
        int[] made = new int[1];
        kineo.run(sequence(
                delay(1),
                call(() -> {
                    made[0] = kineo.world().create();
                    kineo.world().edit(made[0]).add(new Transform());
                }),
                GameActions.goTo("empty.xml")));
        kineo.step(2);

        assertThat(kineo.scenes().shown()).containsExactly("empty.xml");
        assertThat(rig.names()).isEmpty();
        assertThat(kineo.world().getMapper(Frozen.class).has(made[0])).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"missing.xml,missing.xml", "typo.xml,typo.xml:1:", "zero.xml,zero.xml:1:"})
    void aMissingOrFaultySceneIsNamedAndTheCurrentOnePlaysOn(String file, String named) {
        rig.write("typo.xml", "<objj/>")
                .write(
                        "zero.xml",
                        "<include src='bag.xml' shared='1'/><var id='more' shared='1'/><var id='v' value='{1 / more}'/>")
                .play("<include src='bag.xml' shared='1'/><obj><key name='x'><goto scene='" + file + "'/></key></obj>");

        kineo.input().key("x");
        for (Reset reset : Reset.values()) {
            assertThatThrownBy(() -> kineo.scenes().goTo(file, reset)).hasMessageContaining(named);
        }
        kineo.step(1);

        assertThat(rig.warnings).singleElement().asString().contains("main.xml:1:", named, "plays on");
        assertThat(rig.x("bag")).isCloseTo(10, within(1e-9));
        assertThat(kineo.census().entities()).isEqualTo(3);
        assertThatThrownBy(() -> kineo.variable("more")).hasMessageContaining("no variable");
    }

    @Test
    void aCheckFindsAMissingSceneAndNoSceneLiesOutsideTheFolder() {
        rig.play("<obj><key name='x'><goto scene='emty.xml'/></key></obj>");

        assertThat(kineo.check(folder.resolve("main.xml")))
                .singleElement()
                .asString()
                .contains("empty.xml");
        assertThatThrownBy(() -> kineo.scenes().goTo("../a.xml")).hasMessageContaining("outside the game's folder");
        assertThatThrownBy(() -> rig.play("<obj><run><goto scene='../a.xml'/></run></obj>"))
                .hasMessageContaining("leaves the game's folder");
    }

    @Test
    void anEndlessCycleOfScenesIsNamed() {
        rig.write("b.xml", "<obj><run><goto scene='main.xml' reset='1'/></run></obj>");

        assertThatThrownBy(() -> rig.play("<obj><run><goto scene='b.xml' reset='1'/></run></obj>"))
                .hasMessageContainingAll("endless cycle", "goto \"b.xml\"", "goto \"main.xml\"");
        for (int i = 0; i < 1100; i++) {
            kineo.scenes().goTo("empty.xml");
        }
        assertThat(kineo.scenes().shown()).containsExactly("empty.xml");
    }

    @Test
    void changesRunInOrderAfterTheQueueAndListenersLastThroughThem() {
        List<String> heard = new ArrayList<>();
        kineo.onState((actor, state) -> heard.add(state));
        kineo.scenes().onChange(heard::add);
        rig.write("b.xml", "<obj><st id='there'/></obj>").play("""
                <obj id="a"><st id="one"/><st id="two"/>
                  <key name="x"><goto scene="b.xml"/><save slot="s"/><quit/><set obj="a" st="two"/></key></obj>""");

        kineo.input().key("x");
        kineo.saves().load("s");
        kineo.scenes().goTo("b.xml", Reset.SCENE);

        assertThat(heard).containsExactly("one", "two", "b.xml", "there", "b.xml", "there");
        assertThat(kineo.hasQuit()).isTrue();
    }

    @Test
    void anInstanceInsideASharedObjectTakesItsRemovedChildrenAlong() {
        rig.write("pad.xml", """
            <kind id="rocket" text="{@self/booster.x}"><obj id="booster" x="4"><run><removeSelf/></run></obj></kind>
            <obj id="pad"><run><create kn="rocket" parent="pad"/></run></obj>""")
                .write("shed.xml", "<include src='pad.xml' shared='1'/>")
                .play("<include src='pad.xml' shared='1'/>");
        kineo.scenes().goTo("shed.xml");
        assertThat(rig.actor("rocket:1").text()).isEqualTo("4");
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void aDragThatEndsUnderAnOverlayIsDroppedOverNothingOnTheReturn(boolean throughASave) {
        rig.write("dialog.xml", "<obj x='500' w='50' h='50'><drag/></obj>")
                .play("<obj id='key' x='10' w='20' h='20'><drag/><drop back='1'/></obj>");
        kineo.input().down(10, 0);
        kineo.input().move(210, 0);
        kineo.scenes().overlay("dialog.xml");
        kineo.input().up(300, 0);
        kineo.input().down(500, 0);
        kineo.input().up(600, 0);
        if (throughASave) {
            kineo.saves().save("s");
            kineo.saves().load("s");
        }
        kineo.scenes().back();
        kineo.step(0.1);
        assertThat(rig.x("key")).isCloseTo(110, within(1e-9));
    }

    @Test
    void aSharedObjectIsDraggedOnIntoTheNextScene() {
        rig.write("hand.xml", "<obj id='key' w='20' h='20'><drag/><drop obj='lock'><emit name='open'/></drop></obj>")
                .write("shed.xml", "<obj id='lock' x='300' w='20' h='20'/><include src='hand.xml' shared='1'/>")
                .play("<include src='hand.xml' shared='1'/>");
        kineo.input().down(0, 0);
        kineo.input().move(100, 0);
        kineo.scenes().goTo("shed.xml");
        kineo.input().up(300, 0);
        assertThat(rig.x("key")).isEqualTo(300);
        assertThat(rig.events).contains("0 key EMIT open");
    }
}
