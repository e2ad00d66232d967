package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Scene;
import dev.kineo.scene.Property;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loaded scenes play as they are written. */
class PlayTest {
    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void begin() {
        game = new Game(folder);
    }

    @Test
    void enteringAStateAgainRestartsItsTimer() {
        game.load(
                "<obj id='a' w='9' h='9'><st id='wait'><click go='wait'/><timer tm='5000' go='done'/></st><st id='done'/></obj>");

        game.play("3000 click @a", 20);

        assertThat(game.events).containsExactly("0 a:wait", "3000 a:wait", "8000 a:done");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aFrameDependsOnlyOnTheTime(int rate) {
        Actor film = game.load(
                        "<res id='s' color='#fff' w='240' h='9' cols='24'/><obj id='a' res='s'><st id='a'><draw c1='0' c2='23' fps='24'/></st></obj>")
                .actor("a");

        while (game.kineo.time() < 0.52) {
            game.kineo.step(Math.min(1.0 / rate, 0.52 - game.kineo.time()));
        }

        assertThat(film.get(Property.COLUMN)).isEqualTo(12);
    }

    @Test
    void objectsThatSetEachOtherForEverAreNamed() {
        String player = "<obj id='%s'><st id='s'><init><set obj='%s' st='s' restart='1'/></init></st></obj>";

        assertThatThrownBy(() -> game.load(player.formatted("ping", "pong") + player.formatted("pong", "ping")))
                .hasMessageContainingAll("ping", "pong");
    }

    @Test
    void aChainThroughAHundredThousandObjectsRuns() {
        Scene scene = game.load(
                "<kind id='link'><param id='next'/><st id='off'/><st id='on'><init><set obj='$next' st='on'/></init></st></kind>"
                        + IntStream.range(0, 100_000)
                                .mapToObj(
                                        i -> "<obj id='%s' kn='link' next='%s'/>".formatted(i, Math.min(i + 1, 99_999)))
                                .collect(Collectors.joining()));

        scene.actor("0").state("on");

        assertThat(scene.actor("99999").state()).isEqualTo("on");
    }

    @ParameterizedTest
    @CsvSource({"3, 9 click", "10, 5 drag;9 drop"})
    void aPressIsAClickOrADragButNeverBoth(int pixels, String expected) {
        game.load(
                "<obj w='40' h='40'><click><emit name='click'/></click><drag><emit name='drag'/></drag><drop><emit name='drop'/></drop></obj>");

        game.play("1 down 0 0\n5 move %s 0\n9 up %1$s 0".formatted(pixels), 1);

        assertThat(String.join(";", game.events)).isEqualTo(expected);
    }

    @Test
    void motionsAndDrawsTakeExpressions() {
        Actor actor = game.load("""
                <var id="n" value="2"/>
                <obj id="a" text="hi">
                  <st id="a">
                    <draw size="{n * 10}"/>
                    <timer tm="{n * 100}" go="b">
                      <scale ts="{2 + random(1000)}"/>
                      <motion><splineTo tm="100" points="1,1 {n * 3},{n}"/></motion>
                    </timer>
                  </st>
                  <st id="b"/>
                </obj>""").actor("a");
        assertThat(actor.get(Text.class).style.size()).isEqualTo(20);

        game.kineo.step(0.2);

        assertThat(actor.get(Text.class).style).isEqualTo(TextStyle.DEFAULT);
        assertThat(actor.get(Property.SCALE_X)).isGreaterThan(1).isEqualTo(actor.get(Property.SCALE_Y));
        assertThat(List.of(actor.x(), actor.y())).containsExactly(6.0, 2.0);
    }

    @Test
    void aLoadReplacesTheSceneBeforeButKeepsWhatJavaMadeFirst() {
        Actor early = game.kineo.create();
        Scene first = game.load("<obj id='a'/>");
        assertThat(first.actors()).containsExactly(early, first.actor("a"));

        Scene second = game.load("<obj id='door'/>");

        assertThat(first.actors()).isEmpty();
        assertThatThrownBy(() -> second.actor("dor")).hasMessageContaining("did you mean \"door\"");
    }

    @Test
    void aScriptAimsAtWhatShowsOfAnObjectAndSaysWhatCoversIt() {
        game.load("""
                <obj id="rug" w="90" h="90"><click><emit name="rug"/></click></obj>
                <obj id="key" w="9" h="9"/>
                <obj id="box" w="80" h="80"><click/></obj>""");

        assertThatThrownBy(() -> game.play("# a comment\r\n0,5\tCLICK @rug # here too\r\n7 click @key", 1))
                .hasMessageContainingAll("script:3:9:", "\"box\" covers it");
        assertThat(game.events).containsExactly("0.5 rug");
    }

    @Test
    void everyBadLineOfAScriptIsReported() {
        assertThatThrownBy(() -> InputScript.parse("5 clik 1 2\n4 key a\n6 move 1\n7 key spcae\nsoon up 1 1\n8 seed 1"))
                .hasMessageContainingAll(
                        "1:3: error",
                        "\"click\"",
                        "2:1: error",
                        "3:3: error",
                        "4:7: error",
                        "5:1: error",
                        "6:3: error");
    }

    @Test
    void aParentsTimerComesBeforeItsChildsWhereverItsStatesAreWritten() {
        String states = "<st id='a'><timer tm='5' go='b'/></st><st id='b'/>";
        game.load("<obj id='parent'><obj id='child'>%s</obj>%1$s</obj><obj id='next'>%1$s</obj>".formatted(states));
        game.kineo.step(1);
        assertThat(game.events).endsWith("5 parent:b", "5 child:b", "5 next:b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <draw c1='{n + 4}'/> | column 4
        <init><run><animate tm='5' r='{n + 1}'/></run></init> | row 1
        <timer><move dx='5' v='{n}'/></timer> | speed of 0
        """)
    void aFaultThatOnlyPlayShowsNamesItsLine(String inState, String fault) {
        String scene =
                "<res id='s' color='#fff' w='4' h='1' cols='4'/><var id='n'/>\n<obj id='a' res='s'><st id='a'>\n%s</st></obj>";
        assertThatThrownBy(() -> game.load(scene.formatted(inState)))
                .hasMessageContainingAll("scene.xml:3:", "\"a\"", fault);
    }

    @Test
    void aScriptIsNotTakenUpAfterAWaitThatOnlyPlayCouldTime() {
        game.load("<obj><run><delay tm='500'/><emit name='ready'/></run></obj>");
        InputScript script = InputScript.parse("100 emit a\nthen wait emit:ready\nthen emit b");
        game.kineo.test(script);
        game.kineo.step(1);

        assertThatThrownBy(() -> game.kineo.replay(script)).hasMessageContainingAll("script:2:11:", "already past");
        assertThatThrownBy(() -> script.after(0.2)).hasMessageContaining("already past");
        game.play("100 wait emit:ready\n9000 emit c", 9);
        game.play("then wait emit:ready\nthen emit d", 1);
        assertThat(game.events)
                .extracting(event -> event.split(" ", 2)[1])
                .containsExactly("a", "ready", "b", "c", "d");
    }

    @Test
    void aScriptIsToldWhatItCouldHaveMeant() {
        game.load("");

        assertThatThrownBy(() -> InputScript.parse("5 press a")).hasMessageContaining("use one of: click, drag");
        assertThatThrownBy(() -> game.play("0 expect scene:scene", 1)).hasMessageEndingWith("has no scene \"scene\"");
        game.write("hall.xml", "<scene/>");
        assertThatThrownBy(() -> game.play("0 expect scene:hall.xml", 1)).hasMessageEndingWith("is \"scene.xml\"");
    }

    @Test
    void aMisspeltSceneOfJavasGetsTheNearestName() {
        game.kineo.scenes().define("level", () -> {});

        assertThatThrownBy(() -> game.kineo.scenes().goTo("levl")).hasMessageEndingWith("did you mean \"level\"?");
    }
}
