package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.scene.Property;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A save that is loaded into a later version of its game, and a game that is reloaded as it runs. */
class EditsTest {
    @TempDir
    Path folder;

    @Test
    void eachEditIsMetByNameWithAWarning() {
        Rig rig = carriedOver("""
                <var id="old"/>
                <obj id="vanished"/>
                <obj id="removed"><run><removeSelf/></run></obj>
                <obj id="same"><st id="a"><timer tm="3000" go="b"/></st><st id="b"/></obj>
                <obj id="changed"><st id="a"><timer tm="3000"><move dx="300"/></timer></st></obj>
                <obj id="lost" state="z"><st id="a"/><st id="z"/></obj>
                <obj id="runs"><run><emit name="once"/></run><run><moveBy tm="2000" x="20"/></run></obj>""", """
                <obj id="new"><st id="born"/></obj>
                <obj id="removed"><run><removeSelf/></run></obj>
                <obj id="same" y="9"><st id="a"> <TIMER go="b" tm="3000"/> </st><st id="b"/></obj>
                <obj id="changed"><st id="a"><timer tm="1000"><move dx="1"/></timer></st></obj>
                <obj id="lost"><st id="a"/></obj>
                <obj id="runs"><run><moveBy tm="2000" y="20"/></run><run><emit name="once"/></run></obj>""");
        rig.kineo.step(5);

        assertThat(rig.events)
                .containsExactly(
                        "1000000 new STATE born",
                        "1000000 changed STATE a",
                        "1000000 lost STATE a",
                        "3000000 same STATE b");
        assertThat(rig.names()).containsExactly("new", "same", "changed", "lost", "runs");
        assertThat(rig.actor("same").get(Property.Y)).isEqualTo(9);
        assertThat(rig.x("changed")).isCloseTo(101, within(1e-9));
        assertThat(rig.x("runs")).isEqualTo(10);
        assertThat(rig.actor("runs").get(Property.Y)).isEqualTo(20);
        assertThat(String.join("\n", rig.warnings))
                .contains(
                        "\"old\" is gone",
                        "\"vanished\" is gone",
                        "\"new\" is new",
                        "\"changed\" enters",
                        "\"lost\" has no state \"z\"",
                        "\"runs\" has a run")
                .doesNotContain("\"same\"", "\"removed\"");
    }

    @Test
    void aVariableThatHasBecomeSharedKeepsItsValue() {
        String scorer = "<obj id='a'><run><set var='score' add='7'/></run></obj>";
        Rig rig = carriedOver("<var id='score'/>" + scorer, "<var id='score' shared='1'/>" + scorer);

        assertThat(rig.kineo.variable("score")).isEqualTo(7);
        assertThat(rig.warnings).isEmpty();
    }

    @Test
    void anObjectWithNoIdDoesNotInheritFromItsNeighbour() {
        String mover = "<obj x='5'><run><moveBy tm='2000' x='20'/></run></obj>";
        Rig rig = carriedOver(mover, "<obj x='700'/>" + mover);

        assertThat(rig.x("#0")).isEqualTo(700);
    }

    @Test
    void anInstanceOfAKindThatIsGoneIsSkipped() {
        Rig rig = carriedOver("<kind id='k'/><obj id='a'><run><create kn='k'/></run></obj>", "<obj id='a'/>");

        assertThat(rig.names()).containsExactly("a");
        assertThat(String.join("\n", rig.warnings)).contains("\"k:1\" is gone");
    }

    @Test
    void whatIsNewInASceneThatWasLeftStartsWhenItIsEnteredEvenAfterAnotherSave() {
        Rig rig = new Rig(folder).write("b.xml", "").play("");
        rig.kineo.scenes().goTo("b.xml");
        rig.write("main.xml", "<obj id='a'><run><emit name='hi'/></run><st id='born'/></obj>");
        reload(rig);
        rig.kineo.saves().save("s");
        rig.kineo.saves().load("s");
        rig.kineo.step(1);
        rig.kineo.scenes().goTo("main.xml");

        assertThat(rig.events)
                .containsExactly(
                        "0  SCENE b.xml", "1000000  SCENE main.xml", "1000000 a EMIT hi", "1000000 a STATE born");
    }

    @Test
    void aReloadShowsEditsOfWhatPlayHasNotChanged() {
        String xml = "<var id='speed' value='%s'/><var id='score'/><include src='part.xml'/>";
        String part = "<obj id='a' y='%s'><run><moveBy tm='2000' x='20'/></run></obj>";
        Rig rig = new Rig(folder).write("part.xml", part.formatted(1)).play(xml.formatted(1));
        Actor composed = rig.kineo.create();
        composed.run(moveBy(2, 8, 0));
        rig.kineo.variable("score", 5);
        rig.kineo.step(1);

        reload(rig.write("part.xml", part.formatted(2)).write("main.xml", xml.formatted(2)));
        rig.kineo.step(0.5);

        assertThat(rig.x("a")).isEqualTo(15);
        assertThat(rig.actor("a").get(Property.Y)).isEqualTo(2);
        assertThat(Stream.of("speed", "score").map(rig.kineo::variable)).containsExactly(2.0, 5.0);
        assertThat(composed.get(Property.X)).isEqualTo(6);
        assertThat(rig.warnings).isEmpty();
        assertThat(Parts.get(rig.kineo.world(), Director.class)
                        .game()
                        .sceneCache
                        .files())
                .containsExactly(folder.resolve("main.xml"), folder.resolve("part.xml"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<objj/>", "<var id='z'/><var id='v' value='{1 / z}'/>"})
    void aFaultyFileIsRefusedAndTheLastGoodVersionPlaysOn(String faulty) {
        Rig rig = new Rig(folder).play("<obj id='a'><run><moveBy tm='2000' x='20'/></run></obj>");
        Actor actor = rig.actor("a");

        assertThatThrownBy(() -> reload(rig.write("main.xml", faulty)))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("main.xml:1:");
        rig.kineo.step(1);

        assertThat(actor.get(Property.X)).isEqualTo(10);
        assertThat(rig.kineo.census().entities()).isEqualTo(1);
    }

    private static void reload(Rig rig) {
        Parts.get(rig.kineo.world(), SavedGames.class).reload();
    }

    /** Saves one version after a second, and resumes that in the other, whose file has another name too. */
    private Rig carriedOver(String before, String after) {
        Rig first = new Rig(folder).play(before);
        first.kineo.step(1);
        first.kineo.saves().write(folder.resolve("save.json"));
        Rig second = new Rig(folder).write("later.xml", after);
        second.kineo.resume(folder.resolve("later.xml"), folder.resolve("save.json"));
        return second;
    }
}
