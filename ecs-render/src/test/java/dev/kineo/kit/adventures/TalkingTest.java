package dev.kineo.kit.adventures;

import static dev.kineo.action.Actions.*;
import static dev.kineo.kit.adventures.Talks.*;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.kit.adventures.Components.Balloon;
import dev.kineo.kit.adventures.Components.SpeechLayer;
import dev.kineo.scene.Bounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Talks measure text, which takes this module's fonts. */
class TalkingTest {
    private static final String SHOP = """
        <var id="coins" value="2"/> <var id="entries"/>
        <obj id="bell" x="20" y="20" w="40" h="40"> <click> <emit name="ring"/> </click> </obj>
        <obj id="smith" x="300" y="400" w="80" h="160">
          <st id="idle"> <init> <set var="entries" value="{entries + 1}"/> </init> </st> <st id="talking"/>
          <on name="talk"> <run tag="talk">
            <say text="Well?" tm="1000"/>
            <set var="coins" value="{coins + 1}"/>
            <choose again="1">
              <option text="A sword." once="1"> <say text="Here." tm="500"/> <set var="coins" value="{coins - 3}"/> </option>
              <option text="I have {coins} coins." test="coins gt 0"> <choose> <option text="Really."/> </choose> </option>
              <option text="Bye." last="1"/>
            </choose>
            <emit name="over"/>
          </run> </on>
          <on name="skip"> <finish tag="talk"/> </on>
        </obj>
        """;

    @TempDir
    Path folder;

    private Kineo game = Kineo.builder().with(new Adventures()).build();
    private final List<String> log = new ArrayList<>();

    TalkingTest() {
        List.of("over", "ring").forEach(name -> game.onEmit(name, () -> log.add(name + " " + game.time())));
    }

    @Test
    void aTalkBranchesRemembersAndLeavesNothingBehind() throws IOException {
        load(SHOP);
        Census before = game.census();
        game.emit("talk");
        game.step(0.5);
        assertThat(shown()).containsExactly("Well?");
        assertThat(smith().state()).isEqualTo("talking");
        game.step(0.5);
        assertThat(shown()).containsExactly("A sword.", "I have 3 coins.", "Bye.");
        pick("I have 3 coins.");
        pick("Really.");
        pick("A sword.");
        game.step(0.5);
        assertThat(shown()).containsExactly("Bye.");
        pick("Bye.");
        game.step(1);

        assertThat(log).containsExactly("over 1.5");
        assertThat(smith().state()).isEqualTo("idle");
        assertThat(game.variable("entries")).isEqualTo(1);
        assertThat(game.census().entities()).isEqualTo(before.entities());
        assertThat(game.census().appointments()).isZero();
    }

    @Test
    void aClickEndsALineAndReachesNothingElse() throws IOException {
        load(SHOP).emit("talk");
        game.step(0.1);
        for (int i = 0; i < 2; i++) {
            game.input().click(20, 20);
            game.step(0.1);
        }
        assertThat(shown()).hasSize(3);
        game.input().key("3");
        game.step(0.1);
        game.input().click(20, 20);
        game.step(0.1);

        assertThat(log).containsExactly("over 0.3", "ring 0.4");
    }

    @Test
    void skippingStopsAtAChoiceWithTheWorldAsIfItHadBeenSatThrough() throws IOException {
        load(SHOP).emit("talk");
        game.step(0.1);
        game.emit("skip");
        game.step(0.1);

        assertThat(shown()).containsExactly("A sword.", "I have 3 coins.", "Bye.");
        assertThat(smith().state()).isEqualTo("idle");
        assertThat(log).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSaveOrACheckpointHoldsALineInsideAnOptionAndWhatWasChosen(boolean save) throws IOException {
        load(SHOP).emit("talk");
        game.step(1);
        pick("A sword.");
        game.step(0.2);
        game.saves().save("a");
        game.step(0);
        Checkpoint then = game.checkpoint();
        game.step(1);
        pick("Bye.");
        if (save) {
            game.saves().load("a");
        } else {
            game.restore(then);
        }

        game.step(0.299);
        assertThat(shown()).containsExactly("Here.");
        assertThat(smith().state()).isEqualTo("talking");
        game.step(0.001);
        assertThat(shown()).containsExactly("Bye.");
        assertThat(smith().state()).isEqualTo("idle");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1024, 0", "-500, 400", "1024, 768", "512, 5000"})
    void aLineIsKeptOnScreen(double x, double y) {
        game.create()
                .at(x, y)
                .size(60, 120)
                .run(say("A line that is a good deal too long to stand on one row of any bubble at all."));
        game.step(0.1);

        Bounds bubble = game.all(Balloon.class).get(0).bounds(new Bounds());
        assertThat(List.of(bubble.left, bubble.top, game.width() - bubble.right, game.height() - bubble.bottom))
                .allMatch(margin -> margin > 0);
    }

    @Test
    void javasChoiceComesAgainUntilItsLastOption() {
        game.create()
                .run(sequence(
                        chooseAgain(
                                option("Who?").once(),
                                option("Why?"),
                                option("Bye.").last()),
                        emit("over")));
        game.step(0.25);
        pick("Who?");
        game.step(0.25);
        pick("Why?");
        game.step(0.25);
        assertThat(shown()).containsExactly("Why?", "Bye.");
        pick("Bye.");

        assertThat(log).containsExactly("over 0.75");
    }

    @Test
    void javasTalksTakeTurnsAndAreSaved() {
        game.create()
                .saved(true)
                .run(sequence(
                        say(1, "One {and} only."),
                        choose(option("Yes.", emit("over")).once())));
        game.create().saved(true).run(say(1, "Two."));
        game.step(0.5);
        game.saves().save("a");
        game.saves().load("a");
        game.step(0.25);
        assertThat(shown()).containsExactly("One {and} only.");
        game.step(0.5);
        assertThat(shown()).containsExactlyInAnyOrder("Two.", "Yes.");
        pick("Yes.");

        assertThat(log).containsExactly("over 1.25");
    }

    @Test
    void aGameGivesItsOwnKinds() throws IOException {
        load(SHOP + "<kind id=\"speech-bubble\" text=\"» {speech()}\"> <balloon color=\"#ffffff\"/> </kind>")
                .emit("talk");
        game.step(0.1);

        assertThat(shown()).containsExactly("» Well?");
    }

    @CanIgnoreReturnValue
    private Kineo load(String contents) throws IOException {
        game.load(Files.writeString(folder.resolve("scene.xml"), "<scene>" + contents + "</scene>"));
        return game;
    }

    private Actor smith() {
        return game.find("smith").orElseThrow();
    }

    private List<String> shown() {
        return game.all(Balloon.class).stream()
                .sorted(Comparator.comparingDouble(Actor::y))
                .map(Actor::text)
                .toList();
    }

    private void pick(String text) {
        Actor option = game.all(Balloon.class).stream()
                .filter(shown -> shown.text().equals(text))
                .findFirst()
                .orElseThrow();
        game.input().click(option.x(), option.y());
        game.step(0);
    }

    @Test
    void aLineThatIsNotSavedLeavesNothingInTheWayAfterALoad() throws IOException {
        load(SHOP).create().run(say("Gone with its speaker."));
        game.step(0.1);
        game.saves().save("a");
        game.saves().load("a");
        game.step(0.1);

        assertThat(game.all(SpeechLayer.class)).isEmpty();
    }

    @Test
    void aLineThatStartsAsTheSceneLoadsLeavesItsSpeakerAsItWas() throws IOException {
        load("<obj> <run> <say obj='smith' text='Hm.' tm='500'/> </run> </obj>" + SHOP);
        game.step(0.25);
        assertThat(smith().state()).isEqualTo("talking");
        game.step(0.25);

        assertThat(smith().state()).isEqualTo("idle");
        assertThat(game.variable("entries")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void linesBesideOtherActionsEndInTheSameOrderWhenTheyAreSkipped(boolean skipping) throws IOException {
        load("""
                <var id="order"/>
                <obj id="smith">
                  <run tag="cut"> <say text="A" tm="1000"/> ADD1 <say text="C" tm="1000"/> ADD2 </run>
                  <run tag="cut"> <delay tm="200"/> <say text="B" tm="1000"/> ADD3 </run>
                  <run tag="cut"> <delay tm="500"/> ADD4 <delay tm="1000"/> ADD5 <delay tm="1000"/> ADD6 </run>
                  <on name="skip"> <finish tag="cut"/> </on>
                </obj>
                """.replaceAll("ADD(\\d)", "<set var='order' value='{10 * order + $1}'/>"));
        game.step(0.1);
        if (skipping) {
            game.emit("skip");
        }
        game.step(skipping ? 0 : 10);

        assertThat(game.variable("order")).isEqualTo(415362);
        assertThat(shown()).isEmpty();
    }

    @Test
    void aWalkThatIsSkippedBesideATalkGoesNoFurtherThanToItsChoice() throws IOException {
        load("""
                <obj id="floor"> <area points="0,0 500,0 500,300 0,300"/> </obj>
                <obj id="smith"> <walker area="floor" v="0.1"/>
                  <run tag="cut"> <spawn>
                    <walk x="400"/>
                    <sequence> <say text="Well?" tm="1000"/> <choose> <option text="Bye."/> </choose> </sequence>
                  </spawn> </run>
                  <on name="skip"> <finish tag="cut"/> </on>
                </obj>
                """).emit("skip");
        game.step(1);

        assertThat(smith().x()).isEqualTo(200);
        assertThat(shown()).containsExactly("Bye.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSpeakersTimersAndTheirMotionsStandStillAndThenGoOn(boolean loading) throws IOException {
        load("""
                <obj id="smith">
                  <st id="idle">
                    <timer tm="2000"> <emit name="over"/> </timer>
                    <timer> <move dx="300" tm="3000"/> <emit name="ring"/> </timer>
                  </st>
                  <st id="talking"/>
                  <run> <delay tm="1500"/> <say text="Hm." tm="4000"/> </run>
                </obj>
                """);
        game.step(3);
        if (loading) {
            game.saves().save("a");
            game.saves().load("a");
            game.step(0);
        }
        assertThat(smith().x()).isEqualTo(150);
        game.step(10);

        assertThat(log).containsExactly("over 6.0", "ring 7.0");
        assertThat(smith().x()).isEqualTo(300);
    }

    @Test
    void aLineInATimerIsNotStoppedByItsOwnSpeakersState() throws IOException {
        load("""
                <obj id="smith">
                  <st id="idle">
                    <timer> <motion> <say text="Hm." tm="1000"/> </motion> <emit name="over"/> </timer>
                    <timer tm="500"> <emit name="ring"/> </timer>
                  </st>
                  <st id="talking"/>
                </obj>
                """).step(10);

        assertThat(log).containsExactly("over 1.0", "ring 1.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A sword.          | One sword, please.                                                  | 2
            Here.             | There you are.                                                      | 2
            once="1"          | once="1" test="coins gt 0"                                          | 2
            <option text="A s | <option text="An axe." once="1"> HERE </option> <option text="A s   | 3
            """)
    void aOnceOptionStaysGoneWhenItIsEditedAndANewOneIsOffered(String before, String after, int options)
            throws IOException {
        String here = "<say text=\"Here.\" tm=\"500\"/> <set var=\"coins\" value=\"{coins - 3}\"/>";
        load(SHOP).emit("talk");
        game.step(1);
        pick("A sword.");
        game.step(1);
        pick("Bye.");
        game.saves().write(folder.resolve("save.json"));
        game = Kineo.builder().with(new Adventures()).build();
        game.resume(
                Files.writeString(
                        folder.resolve("scene.xml"),
                        "<scene>" + SHOP.replace(before, after.replace("HERE", here)) + "</scene>"),
                folder.resolve("save.json"));
        game.step(0);
        game.emit("talk");
        game.step(1);

        assertThat(shown()).hasSize(options).noneMatch(text -> text.contains("sword"));
    }
}
