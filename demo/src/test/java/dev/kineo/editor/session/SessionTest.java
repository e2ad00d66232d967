package dev.kineo.editor.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.editor.Desk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.preview.Problem;
import dev.kineo.input.Button;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
    private static final String DOOR = """
            <scene>
              <obj id='door' x='100' y='100' w='40' h='20'>
                <st id='shut'><click go='open'/></st>
                <st id='open'><init x='300'/><timer tm='1000' go='shut'/></st>
              </obj>
            </scene>""";

    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    private Desk desk;
    private Session session;

    @AfterEach
    void close() {
        session.workspace().close();
    }

    @Test
    void aSceneWithErrorsShowsWhatItCanAndLocatesItsProblems() throws Exception {
        open(
                "<scene><res id='r' src='gone.png'/>\n<obj id='a' res='r' x='7' y='high'><jump/></obj><obj id='a' x='9'/></scene>");

        assertThat(session.problems())
                .filteredOn(problem -> problem.diagnostic().isError())
                .extracting(problem -> problem.item().title() + " " + problem.attribute())
                .containsExactly("r src", "a y", "<jump> ", "a ");
        assertThat(preview().drawn()).extracting(Actor::x).containsExactly(7.0, 9.0);
        assertThatThrownBy(session.player()::start).hasMessageContaining("errors");
    }

    @Test
    void aDragIsOneChangeOfWhatTheShownStateSays() throws Exception {
        open(DOOR);
        session.select(desk.item("open"));
        assertThat(preview().state(desk.item("door"))).isEqualTo("open");

        Manipulation drag = new Manipulation(session, preview());
        drag.move(3, 3, 0);
        drag.move(23, 37, 10);
        drag.commit();

        assertThat(desk.text()).isEqualTo(DOOR.replace("x='300'", "x='320' y=\"140\""));
        session.undo();
        assertThat(desk.text()).isEqualTo(DOOR);
    }

    @Test
    void gesturesWorkInTheParentsSpace() throws Exception {
        open("<scene><obj x='100' y='100' rot='90' sx='2' sy='2'><obj id='a' w='20' h='10'/></obj></scene>");
        session.select(pick(100, 115).orElseThrow());

        manipulate(drag -> drag.resize(1, 0, new Vector2d(100, 140), 0, false));
        assertThat(desk.text()).contains("<obj id='a' x=\"5\" w='30' h='10'/>");
        manipulate(drag -> drag.move(-20, -10, 0));
        manipulate(drag -> drag.rotate(new Vector2d(90, 100), new Vector2d(90, 109), true));

        assertThat(desk.text()).contains("<obj id='a' y=\"10\" w='30' h='10' rot=\"45\"/>");
    }

    @Test
    void anExpressionIsNotDraggedAway() throws Exception {
        open("<obj w='9' h='9'><st id='s'><init x='{2 * 3}'/></st></obj>");

        assertThatThrownBy(() -> manipulate(drag -> drag.move(5, 0, 0))).hasMessageContaining("{2 * 3}");

        assertThat(desk.document.isModified()).isFalse();
        assertThat(pick(2, 0)).contains(desk.item(""));
    }

    @Test
    void aSelectedKindGetsASampleWhosePartsCanBeDragged() throws Exception {
        open("<scene w='200' h='100'><kind id='k'><obj w='10' h='10' x='20'/></kind></scene>");
        assertThat(preview().drawn()).isEmpty();

        session.select(desk.item("k"));
        session.select(pick(120, 50).orElseThrow());
        manipulate(drag -> drag.move(5, 0, 0));

        assertThat(desk.text()).contains("x='25'");
    }

    @Test
    void playUsesUnsavedEditsAndStoppingReturnsToThem() throws Exception {
        open(DOOR);
        desk.set("timer", "tm", "500");
        Player player = session.player();
        Item door = desk.item("door");

        player.start();
        click(100, 100);
        player.speed(2);
        player.tick(0.245);
        player.pause(true);
        player.tick(0.2);
        assertThat(preview().state(door)).isEqualTo("open");
        player.step();
        assertThat(preview().state(door)).isEqualTo("shut");
        assertThat(preview().kineo().find("door").orElseThrow().x()).isEqualTo(300);
        player.stop();

        assertThat(preview().kineo().find("door").orElseThrow().x()).isEqualTo(100);
    }

    @Test
    void aGameThatQuitsIsPausedAndGoesOnFromAnEarlierMoment() throws Exception {
        open("<scene><obj w='200' h='200'><click><quit/></click></obj></scene>");
        Player player = session.player();
        player.start();
        player.tick(0.25);
        player.tick(0.25);
        click(50, 50);
        player.tick(0.25);
        assertThat(session.notice()).contains("has quit");
        assertThat(player.isPaused()).isTrue();

        player.stepBack();
        while (player.playback().orElseThrow().transport().isSeeking()) {
            player.tick(0);
        }
        assertThat(preview().kineo().time()).isEqualTo(0.25);
        player.pause(false);
        player.tick(0.125);

        assertThat(preview().kineo().time()).isEqualTo(0.375);
        assertThat(player.isPaused()).isFalse();
    }

    @Test
    void anIncludedFileIsShownCheckedAndPlayedInTheSceneThatIncludesIt() throws Exception {
        Files.writeString(folder.resolve("bag.xml"), "<scene><include src='scene.xml' shared='1'/></scene>");
        Files.writeString(folder.resolve("hall.xml"), """
                <scene w='300' h='200'>
                  <kind id='coin' w='20' h='20'/> <var id='gold' shared='1'/> <include src='bag.xml'/>
                </scene>""");
        open("<scene><obj kn='coin' x='50' y='50'><click><set var='gold' add='1'/></click></obj></scene>");

        assertThat(session.scene()).isEqualTo(folder.resolve("hall.xml"));
        assertThat(session.problems()).isEmpty();
        assertThat(preview().kineo().width()).isEqualTo(300);
        assertThat(pick(58, 58)).contains(desk.item("obj"));
        assertThat(session.edits().choices().of(desk.item("set"), desk.field("set", "var")))
                .extracting(Choice::value)
                .containsExactly("gold");

        desk.set("set", "add", "5");
        session.player().start();
        click(50, 50);
        assertThat(preview().kineo().variable("gold")).isEqualTo(5);

        desk.set("set", "var", "silver");
        settle();
        assertThat(session.problems()).extracting(Problem::item).containsExactly(desk.item("set"));
    }

    @Test
    void anIncludedFileStillShowsWhenTheSceneAroundItIsBroken() throws Exception {
        Files.writeString(folder.resolve("hall.xml"), "<scene><include src='scene.xml'/><obj x='far'/></scene>");
        open("<scene><obj w='20' h='20'/></scene>");

        assertThat(pick(5, 5)).contains(desk.item("obj"));
        assertThat(session.problems())
                .extracting(problem -> problem.diagnostic().file())
                .containsExactly(folder.resolve("hall.xml"));
    }

    private void open(String xml) throws IOException, InterruptedException {
        desk = Desk.of(folder, xml);
        session = new Workspace(desk.document, new Engine(desk.document.schema(), Kit.all(), null), results::add)
                .current();
        settle();
    }

    private void manipulate(Consumer<Manipulation> gesture) {
        Manipulation manipulation = new Manipulation(session, preview());
        gesture.accept(manipulation);
        manipulation.commit();
    }

    private Preview preview() {
        try {
            settle();
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
        return session.preview().orElseThrow();
    }

    private void settle() throws InterruptedException {
        while (!session.isSettled()) {
            Objects.requireNonNull(results.poll(Desk.PATIENCE_MINUTES, TimeUnit.MINUTES), "the loader never answered")
                    .run();
        }
    }

    private void click(double x, double y) {
        Stream.of(
                        new PlayerInput.Move(x, y),
                        new PlayerInput.Press(Button.MAIN, true),
                        new PlayerInput.Press(Button.MAIN, false))
                .forEach(session.player()::feed);
    }

    /** The topmost item at a point. */
    private Optional<Item> pick(double x, double y) {
        Preview preview = preview();
        return preview.under(x, y, 0, Set.of()).stream()
                .flatMap(actor -> preview.item(actor).stream())
                .findFirst();
    }
}
