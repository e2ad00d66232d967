package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
            <obj><st id='a'></obj> | <st> of line 1 is still open
            <obj x=5 /> | no straight quotes
            <obj text='&nbsp;'/> | no entity
            <obj id='a b'/> | use only letters
            <obj id='a'/><obj><obj id='a'/></obj> | duplicate id
            <obj state='shut'><st id='shot'/></obj> | did you mean "shot"
            <obj><click><moveBy tm='1'/></click></obj> | inside <run>
            <obj><click><set obj='self'/></click></obj> | one of those
            <obj><key name='spcae'/></obj> | space
            <obj text='Go'><click/></obj> | give it w and h
            <obj width='5'/> | write w
            <obj><state id='a'/></obj> | write <st>
            <obj><timer tm='5'/></obj> | inside <st>
            <obj><click><if test='1'><emit name='a'/></if></click></obj> | <if> holds nothing
            <var id='n'/><obj><click><set var='n' value='n+1'/></click></obj> | an expression in braces
            <obj><key name='esc'/></obj> | did you mean "escape"
            <obj><key name='ArrowLeft'/></obj> | did you mean "left"
            <obj><click><goto scene='scene'/></click></obj> | whole name, "scene.xml"
            <kind id='k' text='{10 * $n}'><param id='n'/></kind><obj kn='k'/> | gives the parameter "n" no value
            <include src='comon.xml'/><obj kn='lamp' res='glow' text='{score}'/> | no file "comon.xml"
            <obj res='star.png'/> | leave out the file's extension
            <obj res='ghost'/> | no picture "ghost"
            <obj text='{‘coin’}'/> | straight quotes
            <obj click='1'/> | put <click> inside <obj>
            <music/> | inside the <run> of an <obj>
            <obj color='#ff880080'/> | the opacity in al
            <obj><run><set obj='other' x='1'/></run></obj> | such as <touch>
            <res id='a' src='../a.png'/> | leaves the game's folder
            <res id='a' color='#fff' w='4' h='4'/><obj><run><play res='a'/></run></obj> | is a picture
            <res id='a' color='#fff' w='4' h='4' rows='2'/><obj res='a'><st id='s'><draw r='2'/></st></obj> | no row 2
            <obj><st id='a'><timer><alpha ta='0'/></timer></st></obj> | no speed and no duration
            <obj><st id='a'><timer go='a'><rotate dr='1' br='1'/><move dx='1' v='1'/></timer></st></obj> | endless
            <obj><st id='a'><timer><if test='random(2)'/></timer></st></obj> | must not draw random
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
            <obj><run><emit name='a' ease='quadin0'/></run></obj> | no easing
            <obj><run><repeatForever><dealy tm='1'/></repeatForever></run></obj> | did you mean "delay"
            <obj><run><repeatForever><delay tm='1s'/></repeatForever></run></obj> | not a number
            <obj><run><reverse><scaleBy tm='1' s='big'/></reverse></run></obj> | not a number
            <obj><run><speed factor='-1'><show/></speed></run></obj> | more than 0
            <obj><run><splineBy tm='1' points='1,{2 +}'/></run></obj> | a number or a name
            <obj><st id='a'><timer go='a'><rotate ttr='9' dr='1'/></timer></st></obj> | has no attribute
            <obj><st id='a'><timer><move dx='1' v='0'/></timer></st></obj> | speed of 0
            <obj><st id='a'><timer><move dx='1' v='fast'/></timer></st></obj> | not a number
            <res id='a' color='#fff' w='4' h='4' colls='2'/><obj res='a'><st id='s'><draw c1='1'/></st></obj> | has no attribute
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
                        <obj id="a" w="9" h="9"><st id="first"/><st id="set"/><st id="lost"/> oops </obj>
                        <obj><run><set obj="a" st="set"/></run></obj>
                        <obj w="9" h="9"><drop obj="a"/></obj>
                        <kind id="loose"><drag/></kind><obj kn="loose" w="9" h="9"><drop obj="a"/></obj>
                        """))
                .noneMatch(Diagnostic::isError)
                .extracting(Diagnostic::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"spare\""),
                        second -> assertThat(second).contains("\"lost\""),
                        third -> assertThat(third).contains("\"oops\""),
                        fourth -> assertThat(fourth).contains("no <drag>"));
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <timer><move tx='far' v='0'/></timer> | not a number | speed of 0
            <timer><move tx='far'/></timer> | no speed and no duration | not a number
            <timer><move/></timer> | somewhere to go | no speed and no duration
            <timer><move dx='1' v='1' tm='soon'/></timer> | not a number | not both
            <timer go='s'><motion><repeatForever><delay tm='x'/></repeatForever></motion></timer> | endless | not a number
            <init><run><rotateBy/></run></init> | needs tm | needs angle
            <init><run><reverse><moveTo tm='soon' x='1'/></reverse></run></init> | no reverse | not a number
            <init><run><repeatForever><emit/></repeatForever></run></init> | repeatForever | needs name
            <init><run><repeatForever><delay tm='x'/></repeatForever><show/></run></init> | last | not a number
            <init><set var='nope' vlaue='1'/></init> | no variable | did you mean "value"
            <click><if not='maybe'/></click> | something to look at | neither on nor off
            """)
    void oneFaultOfAnElementHidesNoOther(String inState, String first, String second) {
        assertThat(game.errors("<obj><st id='s'>" + inState + "</st></obj>"))
                .satisfiesExactly(
                        error -> assertThat(error).contains(first),
                        error -> assertThat(error).contains(second));
    }

    /** A link stands in for a file system that ignores letter case. */
    @Test
    @DisabledOnOs({OS.WINDOWS, OS.MAC})
    void aPathThatWorksOnlyWhereCaseIsIgnoredIsRefused() throws IOException {
        Files.createSymbolicLink(folder.resolve("Hall.xml"), game.write("hall.xml", "<scene/>"));
        assertThatThrownBy(() -> game.load("<obj><click><goto scene='Hall.xml'/></click></obj>"))
                .hasMessageContainingAll("scene.xml:1:", "letter case");
    }

    @Test
    void aFileOfAnotherSortGetsOneMessage() {
        assertThat(game.kineo.check(game.write("page.xml", "<html><p>one</p><p>two</p></html>")))
                .singleElement()
                .asString()
                .contains("is this a scene file?");
        assertThatExceptionOfType(LoadException.class)
                .isThrownBy(() -> InputScript.read(game.write("star.png", "PNG\r\n\0\0IHDR\nIDAT")))
                .satisfies(refused -> assertThat(refused.diagnostics())
                        .singleElement()
                        .asString()
                        .contains("binary"));
    }

    @Test
    void whatABrokenIncludeMayDeclareIsNotMissed() {
        game.write("common.xml", "<scene><kind id='lamp'/><obj x=");
        assertThat(game.errors("""
            <include src="common.xml"/>
            <obj kn="lamp"/><obj res="glow" text="{score} {@hero.x}"/>
            <obj><click go="nowhere"/></obj>"""))
                .satisfiesExactly(
                        first -> assertThat(first).contains("never ends"),
                        second -> assertThat(second).contains("no state \"nowhere\""));
    }

    @Test
    void aParameterThatIsNeededIsMissedAtTheInstance() {
        assertThat(game.errors("""
                        <kind id="exit" w="9" h="9"><param id="to"/><click><goto scene="$to"/></click></kind>
                        <kind id="gate" kn="exit" to="$to"><param id="to"/></kind>
                        <kind id="tag" text="{2 * $n}"><param id="n"/></kind>
                        <obj kn="gate"/>
                        <obj kn="tag"/>"""))
                .containsExactly(
                        "4: this instance gives the parameter \"to\" no value, and its kind needs one; add to=\"...\"",
                        "5: this instance gives the parameter \"n\" no value, and its kind needs one; add n=\"...\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <obj res='cave'/> | <res id="cave" src="cave.tmx"/>
            <obj res='cave.tmx'/> | <res id="cave" src="cave.tmx"/>, and write that id here
            <obj res='hero#run'/> | <res id="hero" src="res/hero.aseprite"/>
            <obj><run><music res='theme'/></run></obj> | <res id="theme" src="res/theme.ogg"/>
            <obj res='theme'/> | beside the scene or in res/
            """)
    void aFileThatIsThereButNotDeclaredGetsTheLineToAdd(String contents, String cure) {
        Game withKit = new Game(folder, Kineo.builder().with(Kit.all()));
        Stream.of("cave.tmx", "res/hero.aseprite", "res/theme.ogg").forEach(name -> withKit.write(name, ""));

        assertThat(withKit.errors(contents)).singleElement().asString().endsWith(cure);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "```json\n{}\n```", "{\"name\": \"a package\"}"})
    void aFileOfAModulesThatIsNotRecognisedIsNotTakenForABrokenPicture(String text) {
        Game withKit = new Game(folder, Kineo.builder().with(Kit.all()));
        withKit.write("cast.json", text);

        assertThat(withKit.errors("<res id='cast' src='cast.json'/><obj res='cast#nell'/>"))
                .singleElement()
                .asString()
                .contains("\"cast.json\" is empty, or is no atlas");
    }
}
