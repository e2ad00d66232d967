package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Box;
import dev.kineo.scene.Property;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Attributes of an object that follow variables, and {@code set} of its properties. */
class LiveAttributesTest {
    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void build() {
        game = new TestGame(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x",
                "y",
                "w",
                "h",
                "z",
                "rot",
                "sx",
                "sy",
                "kx",
                "ky",
                "al",
                "visible",
                "flipX",
                "flipY",
                "timeScale"
            })
    void everyPropertyFollowsItsVariableAndCanBeSet(String name) {
        Property property = Property.named(name).orElseThrow();
        game.load(
                "<var id='n' value='1'/><obj id='o' %s='{1 - n}'/><obj><key name='k'><set obj='o' %1$s='0'/></key></obj>"
                        .formatted(name));
        assertThat(game.actor("o").get(property)).isZero();

        game.kineo.variable("n", 0);
        assertThat(game.actor("o").get(property)).isEqualTo(1);

        game.kineo.input().key("k");
        assertThat(game.actor("o").get(property)).isZero();
    }

    @Test
    void soDoThePivotAndTheLettering() {
        game.load(
                "<var id='n' value='1'/><obj id='o' text='a' px='{n / 4}' py='{n / 2}' size='{n * 10}' wrap='{n * 100}'/>");

        game.kineo.variable("n", 2);
        game.saveAndLoad();

        assertThat(game.actor("o").get(Box.class))
                .extracting("pivotX", "pivotY")
                .containsExactly(0.5, 1.0);
        assertThat(game.actor("o").get(Text.class).style)
                .isEqualTo(TextStyle.DEFAULT.withSize(20).withWrap(200));
    }

    @Test
    void aLiveSizeOutlastsAChangeOfState() {
        game.load(
                "<var id='n' value='1'/><obj id='o' size='{n * 10}'><st id='a'><draw text='a'/></st><st id='b'><draw text='b'/></st><st id='c'/></obj>");
        assertThat(game.actor("o").get(Text.class).style.size()).isEqualTo(10);

        game.kineo.variable("n", 2);

        assertThat(Stream.of("b", "c", "a")
                        .map(state -> game.actor("o")
                                .state(state)
                                .get(Text.class)
                                .style
                                .size()))
                .containsExactly(20.0, 20.0, 20.0);
    }

    @Test
    void aSetHoldsUntilAVariableChangesAlsoThroughASave() {
        game.load(
                "<var id='n' value='1'/><var id='other'/><obj id='o' w='{n * 10}'><key name='k'><set obj='o' w='77'/></key></obj>");
        game.kineo.input().key("k");

        game.kineo.variable("n", 1);
        game.kineo.variable("other", 5);
        game.saveAndLoad();
        assertThat(game.actor("o").width()).isEqualTo(77);

        game.kineo.variable("n", 2);
        assertThat(game.actor("o").width()).isEqualTo(20);
    }

    @Test
    void itFollowsTextsListsAndBothSidesOfAChoice() {
        game.load(
                "<var id='who' text='Mo'/><var id='row' values='4 5'/><var id='n' value='9'/><obj id='o' x=\"{who == 'Mo' ? n : row[1]}\"/>");
        assertThat(game.actor("o").x()).isEqualTo(9);

        game.kineo.data().text("who", "Jo");
        assertThat(game.actor("o").x()).isEqualTo(5);
        game.kineo.data().item("row", 1, 6);
        assertThat(game.actor("o").x()).isEqualTo(6);
    }

    @Test
    void whatReadsAPropertyOrChanceAndWhatACreateGivesIsWorkedOutOnce() {
        game.load("""
                <var id="n" value="1"/>
                <kind id="k" y="{n}"/>
                <obj id="early" x="{@late.x + n}" y="{n + random(1)}"><run><create kn="k" x="{n}"/></run></obj>
                <obj id="late" x="30"/>""");

        game.actor("late").x(0);
        game.kineo.variable("n", 2);
        game.saveAndLoad();

        assertThat(List.of(game.actor("early").x(), game.actor("early").y())).containsExactly(31.0, 1.0);
        assertThat(List.of(game.actor("k:1").x(), game.actor("k:1").y())).containsExactly(1.0, 2.0);
    }

    @Test
    void anObjectOfASceneThatWasLeftShowsTheSharedValueOnReturn() {
        game.write("shop.xml", "<var id='gold' shared='1'/>");
        game.load("<var id='gold' shared='1'/><var id='rate' value='2'/><obj id='bar' w='{gold * rate}'/>");

        game.kineo.scenes().goTo("shop.xml");
        game.kineo.variable("gold", 8);
        game.saveAndLoad();
        game.kineo.variable("gold", 9);
        game.kineo.scenes().goTo("main.xml");

        assertThat(game.actor("bar").width()).isEqualTo(18);
    }

    @Test
    void aPersistentVariableShowsItsPresentValueAfterALoad() {
        game.load("<var id='best' persist='1'/><obj id='bar' w='{best}'/>")
                .kineo
                .saves()
                .save("slot");
        game.kineo.variable("best", 50);

        game.kineo.saves().load("slot");

        assertThat(game.actor("bar").width()).isEqualTo(50);
    }

    @Test
    void anEditToTheExpressionShowsAfterALoad() {
        Supplier<TestGame> launch = () -> new TestGame(folder, Kineo.builder().saveFolder(folder));
        Kineo before = launch.get().load("<var id='n'/><obj id='bar' w='{n}'/>").kineo;
        before.variable("n", 4);
        before.saves().save("slot");

        TestGame after = launch.get().load("<var id='n'/><obj id='bar' w='{n * 10}'/>");
        after.kineo.saves().load("slot");

        assertThat(after.actor("bar").width()).isEqualTo(40);
    }

    @Test
    void aValueThatCannotBeIsAnErrorWithItsLine() {
        game.load("<var id='n' value='1'/>\n<obj id='o' x='{1 / n}'/>\n<obj size='{2 - n}'/>");

        assertThatThrownBy(() -> game.kineo.variable("n", 0)).hasMessageContaining("main.xml:2:");
        assertThatThrownBy(() -> game.kineo.variable("n", 2)).hasMessageContainingAll("main.xml:3:", "size");
        assertThat(game.actor("o").x()).isEqualTo(0.5);
    }

    @AtEveryStep
    void setWritesAtOnceAndAMoveGoesOnFromThereWhileAFadeIsTakenOver(double step) {
        game.load("""
                <var id="seen"/>
                <obj id="o" y="3"><run><spawn><moveBy tm="1000" x="100"/><fadeOut tm="1000"/></spawn></run></obj>
                <obj><run><delay tm="300"/><set obj="o" x="{@o.y}" y="{@o.x}" al="0.5" color="#ff0000"/><set var="seen" value="{@o.y}"/></run></obj>""");

        game.play(2, step);

        Actor object = game.actor("o");
        assertThat(new double[] {
                    object.x(), object.y(), object.alpha(), object.get(Property.GREEN), game.kineo.variable("seen")
                })
                .containsExactly(new double[] {73, 30, 0.5, 0, 30}, within(1e-9));
    }

    @Test
    void aSetOfAnObjectThatIsGoneDoesNothingAndOneOfNoObjectIsRefused() {
        game.load("<obj id='o'/><obj><key name='k'><set obj='o' x='1' text='a'/><emit name='on'/></key></obj>")
                .actor("o")
                .delete();
        game.kineo.input().key("k");

        assertThat(game.emitted).containsExactly("on@0");
        assertThat(game.check("<obj><key name='k'>\n<set x='1'/></key></obj>"))
                .anySatisfy(found -> assertThat(found).startsWith("2: error").contains("obj"));
    }
}
