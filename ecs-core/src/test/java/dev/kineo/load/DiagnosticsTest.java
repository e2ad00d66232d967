package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void begin() {
        game = new Game(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <obj x='1,000'/> | write 1000 or 1.000
            <obj colour='#fff'/> | did you mean "color"
            <obj blend='ad'/> | did you mean "add"
            <obj x='1' X='2'/> | given twice
            <obj x='{1}'/> | set it in an <init>
            <obj><st id='a'></obj> | <st> of line 1 is still open
            <obj x=5 /> | no straight quotes
            <obj text='&nbsp;'/> | no entity
            <obj id='a b'/> | use only letters
            <obj id='a'/><obj><obj id='a'/></obj> | duplicate id
            <obj state='shut'><st id='shot'/></obj> | did you mean "shot"
            <obj><click><moveBy tm='1'/></click></obj> | inside a <run>
            <obj><click><set obj='self'/></click></obj> | one of those pairs
            <obj><key name='spcae'/></obj> | space
            <obj text='Go'><click/></obj> | give it w and h
            <obj res='ghost'/> | no picture "ghost"
            <res id='a' src='../a.png'/> | leaves the game's folder
            <res id='a' color='#fff' w='4' h='4'/><obj><run><play res='a'/></run></obj> | is a picture
            <res id='a' color='#fff' w='4' h='4' rows='2'/><obj res='a'><st id='s'><draw r='2'/></st></obj> | no row 2
            <obj><st id='a'><timer><alpha ta='0'/></timer></st></obj> | no speed and no duration
            <obj><st id='a'><timer go='a'><rotate dr='1' br='1'/><move dx='1' v='1'/></timer></st></obj> | endless
            <obj><st id='a'><timer><if test='@self.x'/></timer></st></obj> | variables only
            <obj><run><delay tm='{1}'/></run></obj> | cannot be an expression
            <obj><run><reverse><place x='1'/></reverse></run></obj> | place has no reverse
            <obj id='a'/><obj><run><follow obj='a'/></run></obj> | not inside this object
            <obj><var id='lives'/></obj><obj text='{lives}'/> | no variable "lives"
            <var id='a' value='{b}'/><var id='b' value='{a}'/> | has no value yet
            <kind id='k'><obj kn='j'/></kind><kind id='j' kn='k'/><obj kn='k'/> | k > j > k
            <kind id='k' x='$sped'><param id='speed'/></kind> | did you mean "speed"
            <kind id='k'><param id='speed'/></kind><obj><run><create kn='k' sped='{1}'/></run></obj> | did you mean "speed"
            <kind id='k' text='{hp}'/><obj kn='k'><var id='hp'/></obj><obj kn='k'/> | no variable "hp"
            <kind id='k'><click go='gone'/></kind><obj kn='k'/><obj kn='k'/> | no state "gone"
            <obj kn='buton' label='x' state='idle'/> | did you mean "button"
            <include src='scene.xml'/> | scene.xml > scene.xml
            """)
    void oneFaultGivesOneErrorWithItsCure(String contents, String words) {
        assertThat(game.errors(contents)).singleElement().asString().contains(words);
    }

    @Test
    void allFaultsComeInOneGoEachAtItsColumn() {
        assertThatExceptionOfType(LoadException.class)
                .isThrownBy(() -> game.load("""

                        <obj><click go="nowhere"/></obj>
                        <obj><click go="nowhere"/></obj>
                        <obj text="Score: {1 + }" y="x"/>
                        """))
                .satisfies(refused -> assertThat(refused.diagnostics())
                        .extracting(fault -> fault.line() + ":" + fault.column())
                        .containsExactly("2:17", "3:17", "4:24", "4:30"));
    }

    @Test
    void checkWarnsOfWhatIsProbablyUnmeant() {
        assertThat(game.check("""
                        <res id="spare" color="#fff" w="1" h="1"/>
                        <obj id="a"><st id="first"/><st id="set"/><st id="lost"/> oops </obj>
                        <obj><run><set obj="a" st="set"/></run></obj>
                        """))
                .noneMatch(Diagnostic::isError)
                .extracting(Diagnostic::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"spare\""),
                        second -> assertThat(second).contains("\"lost\""),
                        third -> assertThat(third).contains("\"oops\""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<obj id='new' x='?'/>",
                "<var id='g' shared='1'/><obj id='new'><var id='v' value='{1 / g}'/></obj>"
            })
    void aFailedLoadChangesNothing(String faulty) {
        Actor old = game.load("<obj id='old'><run><moveBy tm='1000' x='10'/></run></obj>")
                .actor("old");
        var before = game.kineo.census();

        assertThatThrownBy(() -> game.load(faulty)).hasMessageContaining("scene.xml:1:");

        assertThat(game.kineo.census()).isEqualTo(before);
        assertThat(game.kineo.find("new")).isEmpty();
        assertThatThrownBy(() -> game.kineo.variable("g")).hasMessageContaining("no variable");
        game.kineo.step(1);
        assertThat(old.x()).isEqualTo(10);
    }

    @Test
    void theHostMayWidenTheFolder() {
        game.write("common.xml", "<obj id='a'/>");
        Path room = game.write("rooms/room.xml", "<scene><include src='../common.xml'/></scene>");

        assertThatThrownBy(() -> game.kineo.load(room)).hasMessageContaining("leaves");
        assertThat(Kineo.builder().folder(folder).build().load(room).find("a")).isPresent();
    }
}
