package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Scene;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KindsTest {
    private static final String BULLET = """
            <kind id="bullet" text="$name at $reach" sx="$reach">
              <param id="reach" value="1"/><param id="life" value="100"/><param id="name" value="shot"/>
              <run><moveBy tm="$life" x="$reach" y="{$reach * 2}"/></run>
            </kind>""";

    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void begin() {
        game = new Game(folder);
    }

    @Test
    void aNumberIsPastedIntoANameAsItWasWritten() {
        Scene scene = game.load("""
                <var id="got2" value="8"/><obj id="slot2" x="30"/><obj id="2" x="5"/>
                <kind id="tag" text="{@slot$i.x/$i} {got$i-$i} {@$i.x}"><param id="i" value="2"/></kind>
                <obj id="written" kn="tag" i="2"/>
                <obj><run><create kn="tag" i="{1 + 1}"/><show ease="quadIn"/></run></obj>""");

        assertThat(scene.actor("written").text()).isEqualTo("15 6 5");
        assertThat(scene.actor("tag:1").text()).isEqualTo("15 6 5");
    }

    @Test
    void kindsNestAndBuildOnEachOther() {
        Scene scene = game.load("""
                <kind id="lamp" x="1" y="2" text="{@self.y}"><param id="maxWatts" value="40"/><var id="n" value="1"/>
                  <obj id="bulb" text="{$maxWatts * n} $$"/></kind>
                <kind id="floodlight" kn="lamp" MAXWATTS="0,5" y="3"/>
                <kind id="street"><obj id="left" kn="floodlight"><var id="n" value="4"/></obj></kind>
                <obj id="main" kn="street"/>""");

        assertThat(scene.actor("main/left/bulb").text()).isEqualTo("2 $");
        assertThat(scene.actor("main/left").text()).isEqualTo("3");
        assertThat(List.of(
                        scene.actor("main/left").x(), scene.actor("main/left").y()))
                .containsExactly(1.0, 3.0);
    }

    @Test
    void numbersFromPlayDoNotCompileTheKindAgain() {
        game.load(BULLET);

        Actor near = game.kineo.create("bullet", Map.of("reach", 10, "x", 5));
        Actor far = game.kineo.create("bullet", Map.of("reach", -30.5));
        Actor slow = game.kineo.create("bullet", Map.of("reach", 10, "life", 200, "name", "arrow"));
        game.kineo.step(0.1);

        assertThat(body(far)).isSameAs(body(near)).isNotSameAs(body(slow));
        assertThat(List.of(near.x(), far.y(), far.get(Property.SCALE_X), slow.x()))
                .containsExactly(15.0, -61.0, -30.5, 5.0);
        assertThat(List.of(far.name(), far.text(), slow.text()))
                .containsExactly("bullet:2", "shot at -30.5", "arrow at 10");
    }

    @Test
    void createWorksItsAttributesOutAsItRuns() {
        Scene scene = game.load(BULLET + """
                <var id="n" value="3"/>
                <obj id="gun"><run><create kn="bullet" parent="self" reach="{n}" name="no. {n}"/><set var="n" value="9"/></run></obj>""");

        assertThat(scene.actor("gun").children()).extracting(Actor::text).containsExactly("no. 3 at 3");
    }

    @Test
    void aBadCreateFromJavaSaysWhyAndMakesNothing() {
        game.load(BULLET);

        assertThatThrownBy(() -> game.kineo.create("bulet")).hasMessageContaining("\"bullet\"?");
        assertThatThrownBy(() -> game.kineo.create("bullet", Map.of("life", -1)))
                .hasMessageContaining("0 or more");
        assertThat(game.kineo.create("bullet").name()).isEqualTo("bullet:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<create kn='weed'/><removeSelf/>",
                "<create kn='weed'/><create kn='weed'/>",
                "<create kn='weed' parent='self'/>"
            })
    void aKindThatCreatesItselfWithoutEndIsNamed(String spreading) {
        game.load("<kind id='weed'><run>" + spreading + "</run></kind>");

        assertThatThrownBy(() -> game.kineo.create("weed")).hasMessageContainingAll("\"weed\"", "without end");
    }

    @Test
    void aFileThatIsIncludedTwiceDeclaresOnceAndSharedObjectsAreMarked() {
        game.write("parts/kinds.xml", "<scene><var id='n' value='7'/><kind id='k' text='{n}'/></scene>");
        game.write(
                "parts/bag.xml",
                "<scene><include src='kinds.xml'/><obj kn='k'><run><set obj='elsewhere' st='x'/></run></obj></scene>");

        Scene scene = game.load("<include src='parts/kinds.xml'/><obj/><include src='parts/bag.xml' shared='1'/>");

        assertThat(scene.actors()).extracting(Actor::text).containsExactly("", "7");
        assertThat(Parts.get(game.kineo.world(), GameLoader.class)
                        .read(scene.file())
                        .objects())
                .extracting(SceneDefinition.Top::sharedFile)
                .containsExactly(null, "parts/bag.xml");
    }

    @Test
    void aButtonFollowsThePointerAndIsDeafWhileDisabled() {
        Actor button = game.load("<obj id='b' kn='button' text='Go' w='300'><click><emit name='go'/></click></obj>")
                .actor("b");

        game.play("1 down 140 0\n2 up 140 0\n3 move 0 500", 0.004);
        button.state("disabled");
        game.kineo.input().click(140, 0);

        assertThat(game.events)
                .filteredOn(event -> !event.contains(" :"))
                .containsExactly(
                        "0 b:idle", "1 b:hover", "1 b:pressed", "2 b:hover", "2 go", "3 b:idle", "4 b:disabled");
    }

    @Test
    void anIncludedFileGivesItsPivotToItsObjectsAndKinds() {
        game.write("hud.xml", """
            <scene px="0">
              <kind id="panel" w="40" h="40"><obj id="knob" w="10" h="10"/></kind>
              <obj id="bar" w="20" h="20"/>
              <obj id="own" w="20" h="20" px="1"/>
              <obj id="ok" kn="button" x="500" state="disabled"><click><emit name="heard"/></click></obj>
            </scene>""");
        Scene scene = game.load("<include src='hud.xml'/><obj id='p' kn='panel'/><obj id='plain' w='20' h='20'/>");
        game.kineo.create("panel");
        game.kineo.input().click(650, 0);

        assertThat(Stream.of("bar", "own", "ok", "p", "p/knob", "panel:1", "plain")
                        .map(id -> scene.actor(id).get(Box.class).pivotX))
                .containsExactly(0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.5);
        assertThat(scene.actor("bar").get(Box.class).pivotY).isEqualTo(0.5);
        assertThat(game.events).doesNotContain("0 heard");
    }

    @Test
    void aToggleFlips() {
        Actor toggle = game.load("<obj id='t' kn='toggle' state='on' text='Loud' offText='Mute'/>")
                .actor("t");
        assertThat(toggle.text()).isEqualTo("Loud");

        game.kineo.input().click(0, 0);

        assertThat(List.of(toggle.state(), toggle.text())).containsExactly("off", "Mute");
    }

    @Test
    void aRunsHashIgnoresLayoutButNotValues() {
        List<Long> hashes = Stream.of(
                        "<moveBy tm='1' x='2'/>", " <MOVEBY x=' 2' y='' tm='1'/><!-- -->", "<moveBy tm='2' x='1'/>")
                .map(leaf -> body(game.load("<obj id='a'><run>" + leaf + "</run></obj>")
                                .actor("a"))
                        .scripts()
                        .get(0)
                        .hash())
                .toList();

        assertThat(hashes.get(0)).isEqualTo(hashes.get(1)).isNotEqualTo(hashes.get(2));
    }

    private Instantiator instantiator() {
        return Parts.get(game.kineo.world(), Instantiator.class);
    }

    private Body body(Actor actor) {
        return instantiator()
                .madeFrom(Entities.of(game.kineo.world()).node(actor.id()))
                .object()
                .body();
    }

    @Test
    void anUnusedKindIsNotFaultedForAParameterOfTheKindThatItBuildsOn(@TempDir Path other) {
        assertThat(new Game(other).errors("""
        <kind id="bell"> <param id="peal"/> <run><emit name="$peal"/></run> </kind>
        <kind id="gong" kn="bell"/>
        """)).isEmpty();
    }
}
