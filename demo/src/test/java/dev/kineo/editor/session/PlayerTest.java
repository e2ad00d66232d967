package dev.kineo.editor.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.editor.Desk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Playback;
import dev.kineo.input.Button;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.tools.LiveValues;
import dev.kineo.kit.Kit;
import dev.kineo.solve.Solver;
import dev.kineo.solve.Walkthrough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerTest {
    private static final String HALL = """
        <scene id='g' w='400' h='300'>
          <var id='coins' shared='1'/> <var id='word' text='a'/>
          <obj id='box' x='50' y='50' w='40' h='40'>
            <st id='full'><click go='empty'><set var='coins' add='2'/></click></st> <st id='empty'/>
          </obj>
          <obj id='key' x='150' y='50' w='40' h='40'><st id='free'/><st id='used'/><drag/><drop obj='box' go='used'/><drop back='1'/></obj>
          <obj x='250' y='50' w='40' h='40'><st id='off'><click go='on'/></st><st id='on'/></obj>
          <obj id='rich'><st id='no'><timer go='yes'><if test='coins ge 9'/></timer></st><st id='yes'/></obj>
          <obj id='exit' x='350' y='50' w='40' h='40'><click><goto scene='cellar.xml'/></click></obj>
        </scene>""";

    @TempDir
    Path folder;

    private Desk desk;
    private Workspace workspace;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(
                folder.resolve("cellar.xml"),
                "<scene w='400' h='300'><obj id='rat' x='9' text='{coins}'><st id='a'/></obj></scene>");
        desk = Desk.of(folder, HALL);
        workspace = new Workspace(desk.document, new Engine(desk.document.schema(), Kit.all(), null), loading -> {});
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void anEditTakesEffectAtOnceAndKeepsWhatWasPlayed() {
        player().start();
        drag(50, 50, 50, 50);
        drag(250, 50, 250, 50);
        Item nameless = desk.item("on").parent();

        desk.set("box", "w", "140");
        player().tick(0.1);

        assertThat(game().find("box").orElseThrow().width()).isEqualTo(140);
        assertThat(game().variable("coins")).isEqualTo(2);
        assertThat(playback().preview().state(desk.item("box"))).isEqualTo("empty");
        assertThat(playback().preview().state(nameless)).isEqualTo("on");
    }

    @Test
    void aFaultyEditLeavesTheGamePlayingUntilItIsMended() {
        player().start();
        desk.set("box", "w", "wide");
        player().tick(0.1);
        assertThat(workspace.current().notice()).contains("plays on as it was", "scene.xml, line 3");
        drag(50, 50, 50, 50);

        desk.set("box", "w", "60");
        player().tick(0.1);

        assertThat(game().find("box").orElseThrow().width()).isEqualTo(60);
        assertThat(game().variable("coins")).isEqualTo(2);
    }

    @Test
    void playingOnFromBeforeAnEditHasThatEditToo() {
        player().start();
        IntStream.range(0, 4).forEach(frame -> player().tick(0.25));
        desk.set("box", "w", "140");
        player().tick(0.25);
        player().tick(0.25);

        seek(0.25);
        player().pause(false);
        player().tick(0.25);

        assertThat(game().time()).isEqualTo(0.25);
        assertThat(game().find("box").orElseThrow().width()).isEqualTo(140);
    }

    @Test
    void theGameGoesAlongToAnotherTabAndFollowsItsEdits() {
        player().start();
        drag(350, 50, 350, 50);

        Session cellar = workspace.open(folder.resolve("cellar.xml"));
        Item rat = Desk.find(cellar.document(), "rat");
        cellar.edits().set("Move", List.of(new Setting(rat, "text", "Squeak")));
        player().tick(0.1);

        assertThat(playback().preview().node(rat).orElseThrow().text()).isEqualTo("Squeak");
        assertThat(workspace.sessions().get(0).player().isPlaying()).isFalse();
    }

    @Test
    void aRoomThatNeedsTheFirstScenesVariablesPlaysFromThereOrFromTheStart() {
        workspace.open(folder.resolve("cellar.xml"));

        player().start();
        assertThat(game().scenes().shown()).containsExactly("cellar.xml");
        assertThatThrownBy(() -> playback().asTest(workspace.engine())).hasMessageContaining("first scene");

        player().startGame();
        assertThat(game().scenes().shown()).containsExactly("scene.xml");
    }

    @Test
    void aValueThatIsSetMovesTheGameAndGoingBackUndoesIt() {
        player().start();
        player().tick(0.25);
        player().tick(0.25);

        player().set(entry("coins"), "many");
        assertThat(workspace.current().notice()).isEqualTo("That cannot be set: \"many\" is not a number.");
        player().set(entry("coins"), "9");
        player().set(entry("word"), "{b}");
        player().set(entry("box"), "empty");
        player().tick(0.25);
        assertThat(Stream.of("word", "box", "rich").map(name -> entry(name).value()))
                .containsExactly("{b}", "empty", "yes");

        seek(0.25);
        assertThat(Stream.of("coins", "box", "rich").map(name -> entry(name).value()))
                .containsExactly("0", "full", "no");
        seek(0.75);
        assertThat(entry("rich").value()).isEqualTo("yes");
    }

    @Test
    void whatWasPlayedIsWrittenByNamesWithoutWhatWasGoneBackOver() {
        player().start();
        player().tick(0.25);
        drag(55, 45, 56, 45);
        drag(150, 50, 52, 52);
        drag(350, 50, 350, 50);
        seek(0.75);

        assertThat(playback().asTest(workspace.engine()).get().replaceFirst("seed \\d+", "seed 1"))
                .isEqualTo("""
            0 seed 1
            250 click @box
            500 drag @key @box
            750 expect scene:scene.xml
            then expect state:box=empty
            then expect state:key=used
            then expect test:coins == 2
            """);
    }

    @Test
    void aPlayThatNamesCannotRepeatIsWrittenExactly() {
        desk.document.apply(
                "Hover",
                List.of(Splice.insert(
                        desk.item("full").element().contentStart(), "<enter><set var='coins' add='1'/></enter>")));
        player().start();
        player().feed(new PlayerInput.Move(41.5, 50));
        player().tick(0.25);

        String script = playback().asTest(workspace.engine()).get();

        assertThat(script).contains("0 move 41.5 50", "test:coins == 1");
        Kineo again = workspace.engine().game();
        again.load(workspace.firstScene());
        again.test(InputScript.parse(script));
    }

    @Test
    void aWalkthroughIsShownMoveByMoveWithTheClockHeld() {
        Walkthrough way = new Solver(workspace.engine()::game, workspace.firstScene(), "test:coins == 2")
                .threads(1)
                .solve()
                .solution()
                .orElseThrow();
        player().start(way);

        for (int frame = 0; frame < 20 && workspace.current().notice().isEmpty(); frame++) {
            player().tick(0.25);
        }
        double held = game().time();
        drag(350, 50, 350, 50);
        assertThat(workspace.current().notice()).startsWith("1. click box");
        assertThat(entry("box").value()).isEqualTo("full");
        assertThat(game().time()).isEqualTo(held);
        IntStream.range(0, 12).forEach(frame -> player().tick(0.25));

        assertThat(entry("box").value()).isEqualTo("empty");
        assertThat(playback().isScripted()).isFalse();
    }

    @Test
    void aScriptIsPausedAtTheCheckThatFails() {
        player().start(InputScript.parse("100 click @box\n200 expect state:box=full"));
        player().tick(0.25);

        assertThat(player().isPaused()).isTrue();
        assertThat(workspace.current().notice()).contains("expected state:box=full");
    }

    private Player player() {
        return workspace.current().player();
    }

    private Playback playback() {
        return player().playback().orElseThrow();
    }

    private Kineo game() {
        return playback().game();
    }

    private LiveValues.Entry entry(String name) {
        return playback().values().entries().stream()
                .filter(entry -> name.equals(
                        entry.actor() == null ? entry.name() : entry.actor().name()))
                .findFirst()
                .orElseThrow();
    }

    private void seek(double time) {
        player().seek(time);
        while (playback().transport().isSeeking()) {
            player().tick(0);
        }
    }

    /** Takes a quarter of a second. */
    private void drag(double x, double y, double toX, double toY) {
        Stream.of(
                        new PlayerInput.Move(x, y),
                        new PlayerInput.Press(Button.MAIN, true),
                        new PlayerInput.Move(toX, toY),
                        new PlayerInput.Press(Button.MAIN, false))
                .forEach(player()::feed);
        player().tick(0.25);
    }
}
