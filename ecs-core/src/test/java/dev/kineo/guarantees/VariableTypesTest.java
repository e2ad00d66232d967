package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.Data;
import dev.kineo.Kineo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Variables that hold text or a list, from XML and from Java. */
class VariableTypesTest {
    private static final String VARIABLES =
            "<var id='who' text='Mo'/><var id='twin' text='Mo'/><var id='row' size='5' values='3 8 3'/><var id='n' value='2'/>";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void build() {
        game = new TestGame(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Hi, {who}!                                | Hi, Mo!
            {who == 'Mo'} {who != 'Mo'} {who == 'mo'} | 1 0 0
            {who == twin} {'Mo' != twin}              | 1 0
            {n ? who : 'nobody'}                      | Mo
            {n ? 'Mo''s' : ''}                        | Mo's
            {row[0]} {row[n - 1]} {row[4]}            | 3 8 0
            {row[row[0]]} {row[1] * 2}                | 0 16
            {count(row, 3)} {count(row, 0)} {count(row, 7)} | 2 2 0
            {find(row, 3)} {find(row, 0)} {find(row, 7)}    | 0 3 -1
            """)
    void expressionsReadThem(String text, String shown) {
        assertThat(game.load(VARIABLES + "<obj id='o' text=\"" + text + "\"/>")
                        .actor("o")
                        .text())
                .isEqualTo(shown);
    }

    @Test
    void aTextThatIsSetIsNeverWorkedOutAgain() {
        game.load(VARIABLES + """
                <obj id="o" text="{who}|{twin}">
                  <key name="a"><set var="who" text="{who} {n}"/><set var="twin" text="{{n}"/><set var="n" add="1"/></key>
                  <key name="b"><set var="who" text="{twin}"/><set var="twin" text=""/></key>
                </obj>""");

        game.kineo.input().key("a");
        assertThat(game.actor("o").text()).isEqualTo("Mo 2|{n}");
        game.kineo.input().key("b");
        assertThat(game.actor("o").text()).isEqualTo("{n}|");
    }

    @Test
    void aTextThatIsPassedToAKindStaysText() {
        game.load(VARIABLES + """
                <kind id="tag" text="{n ? '$label' : ''} $label"><param id="label" value="x"/></kind>
                <obj id="inn" kn="tag" label="Mo's &quot;Inn&quot;"/>
                <obj><key name="c"><create kn="tag" label="{who}"/></key></obj>""");
        game.kineo.data().text("who", "{n}' + '");

        game.kineo.input().key("c");

        assertThat(game.actor("inn").text()).isEqualTo("Mo's \"Inn\" Mo's \"Inn\"");
        assertThat(game.actor("tag:1").text()).isEqualTo("{n}' + ' {n}' + '");
    }

    @Test
    void setWritesOneItemAndTimersWakeOnTextsAndLists() {
        game.load(VARIABLES + """
                <obj><run>
                  <delay tm="100"/><set var="row" at="{find(row, 0)}" value="{n}"/>
                  <delay tm="100"/><set var="row" at="4" add="6"/>
                  <delay tm="100"/><set var="who" text="Jo"/>
                </run></obj>
                <obj><st id="s">
                  <timer><if test="count(row, 0) == 0"/><emit name="full"/></timer>
                  <timer><if test="who != twin"/><emit name="renamed"/></timer>
                </st></obj>""");

        game.kineo.step(1);

        assertThat(IntStream.range(0, 5).mapToDouble(index -> game.kineo.data().item("row", index)))
                .containsExactly(3.0, 8.0, 3.0, 2.0, 6.0);
        assertThat(game.emitted).containsExactly("full@200", "renamed@300");
    }

    @Test
    void aTextThatGrowsWithoutEndIsAnErrorWithItsLine() {
        game.load(
                VARIABLES
                        + "<obj><run><repeatForever><delay tm='10'/>\n<set var='who' text='{who}{who}'/></repeatForever></run></obj>");

        assertThatThrownBy(() -> game.kineo.step(1)).hasMessageContainingAll("main.xml:2:", "\"who\"", "1,000,000");
    }

    @Test
    void eachInstanceOfAKindHasAListOfItsOwn() {
        game.load(
                "<kind id='k' text='{row[0]}'><var id='row' values='1'/></kind><obj id='a' kn='k'/><obj id='b' kn='k'/>");

        game.actor("a").data().item("row", 0, 7);

        assertThat(Stream.of(game.actor("a"), game.actor("b"), game.kineo.create("k"))
                        .map(Actor::text))
                .containsExactly("7", "1", "1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<set var='n' value='{row[n + 3]}'/>",
                "<set var='n' value='{row[1 - n]}'/>",
                "<set var='row' at='{n + 3}' value='1'/>",
                "<set var='row' at='{1 - n}' value='1'/>"
            })
    void anIndexOutOfRangeIsAnErrorWithItsLine(String effect) {
        game.load(VARIABLES + "<obj><key name='k'>\n\n" + effect + "</key></obj>");

        assertThatThrownBy(() -> game.kineo.input().key("k")).hasMessageContainingAll("main.xml:3:", "error");
        assertThat(game.kineo.variable("n")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <obj x="{who + 1}"/>                                         | who
            <obj x="{who}"/>                                             | who
            <obj text="{who lt twin}"/>                                  | who
            <obj text="{who == 3}"/>                                     | who
            <obj text="{row}"/>                                          | row
            <obj text="{n[0]}"/>                                         | list
            <obj text="{count(n, 1)}"/>                                  | list
            <obj text="{rwo[0]}"/>                                       | did you mean "row"
            <obj text="{row[0}"/>                                        | ]
            <obj><click><if test="who"/></click></obj>                   | who
            <obj><click><set var="who" value="1"/></click></obj>         | who
            <obj><click><set var="n" text="a"/></click></obj>            | text
            <obj><click><set var="row" value="1"/></click></obj>         | row
            <obj><click><set var="n" at="0" value="1"/></click></obj>    | list
            <obj><click><set var="row" at="5" value="1"/></click></obj>  | row
            <obj text="{row[5]}"/>                                       | row
            <var id="v" size="2" values="1 2 3"/>                        | 3 values
            <var id="v" values="1 two"/>                                 | two
            <var id="v" size="0"/>                                       | size
            <var id="v" value="1" text="a"/>                             | text
            """)
    void checkFindsAMisuseAtItsLine(String misuse, String named) {
        assertThat(game.check(VARIABLES + "\n" + misuse))
                .filteredOn(found -> found.contains(": error: "))
                .isNotEmpty()
                .allSatisfy(error -> assertThat(error).startsWith("2: "))
                .anySatisfy(error -> assertThat(error).contains(named));
    }

    @Test
    void theyAreSavedInEveryScope() {
        game.load(
                VARIABLES
                        + "<var id='all' text='' shared='1'/><obj id='o' text='{who} {row[4]} {all} {own[0]}'><var id='own' size='1'/></obj>");
        Data data = game.actor("o").data();
        data.text("who", "Зоя \"{n}\"");
        data.text("all", "12");
        data.item("row", 4, 0.25);
        data.item("own", 0, -1);
        game.kineo.saves().save("slot");
        data.text("all", "later");
        data.item("row", 4, 9);

        game.kineo.saves().load("slot");

        assertThat(game.actor("o").text()).isEqualTo("Зоя \"{n}\" 0.25 12 -1");
    }

    @Test
    void aSaveOutlivesAnEditToTheirSizeOrType() {
        Supplier<TestGame> launch = () -> new TestGame(folder, Kineo.builder().saveFolder(folder));
        Kineo before = launch.get().load(VARIABLES).kineo;
        before.data().item("row", 1, 9);
        before.data().text("who", "Jo");
        before.saves().save("slot");

        TestGame after = launch.get()
                .load(
                        "<var id='row' values='1 1 1 1 1 1'/><var id='who' value='4'/><var id='twin' text=''/><var id='n'/>");
        after.kineo.saves().load("slot");

        assertThat(IntStream.range(0, 6).mapToDouble(index -> after.kineo.data().item("row", index)))
                .containsExactly(3.0, 9.0, 3.0, 0.0, 0.0, 1.0);
        assertThat(after.kineo.variable("who")).isEqualTo(4);
    }

    @Test
    void theyPersistBetweenLaunches() {
        Supplier<Kineo> launch = () -> new TestGame(folder, Kineo.builder().saveFolder(folder))
                .load("<var id='who' text='Mo' persist='1'/><var id='best' size='3' persist='1'/>")
                .kineo;
        Kineo first = launch.get();
        first.data().text("who", "Jo");
        first.data().item("best", 2, 70);
        first.step(0.01);

        Data next = launch.get().data();

        assertThat(List.of(next.text("who"), next.item("best", 2))).containsExactly("Jo", 70.0);
    }

    @Test
    void javaDeclaresReadsWritesAndHearsThem() {
        Data data = game.kineo.data();
        data.declareText("who", "Mo");
        data.declareList("row", 1, 2);
        Actor child = game.kineo.create().parent(game.kineo.create());
        child.parent().orElseThrow().data().declareText("who", "parent's");
        List<String> heard = new ArrayList<>();
        data.onChange("who", () -> heard.add(data.text("who")));
        data.onChange("row", () -> heard.add("row"));

        data.text("who", "Jo");
        data.text("who", "Jo");
        child.data().text("who", "nearer");
        child.data().item("row", 1, 5);

        assertThat(heard).containsExactly("Jo", "row");
        assertThat(List.of(child.data().text("who"), data.size("row"), data.item("row", 1)))
                .containsExactly("nearer", 2, 5.0);
    }

    @Test
    void javaIsRefusedTheWrongTypeOrIndexByName() {
        Data data = game.load(VARIABLES).kineo.data();

        assertThatThrownBy(() -> data.text("n")).hasMessageContainingAll("\"n\"", "number");
        assertThatThrownBy(() -> game.kineo.variable("who")).hasMessageContainingAll("\"who\"", "text");
        assertThatThrownBy(() -> data.item("row", 5)).hasMessageContainingAll("\"row\"", "5");
        assertThatThrownBy(() -> data.item("row", 0, Double.NaN)).hasMessageContaining("row");
        assertThatThrownBy(() -> data.text("nobody")).hasMessageContaining("\"nobody\"");
        assertThatThrownBy(() -> data.declareList("empty")).hasMessageContaining("size");
    }

    @Test
    void aWriteToAnActorThatIsGoneDoesNothing() {
        Actor gone = game.load(VARIABLES).kineo.create();
        gone.delete();

        gone.data().text("who", "Jo");
        gone.data().item("row", 0, 1);
        gone.data().declareText("own", "");

        assertThat(game.kineo.data().text("who")).isEqualTo("Mo");
        assertThatIllegalStateException().isThrownBy(() -> gone.data().text("who"));
    }
}
