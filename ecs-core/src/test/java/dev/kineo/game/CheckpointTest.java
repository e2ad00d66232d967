package dev.kineo.game;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kineo.*;
import dev.kineo.action.*;
import dev.kineo.scene.*;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Speaker;
import dev.kineo.sound.internal.Voice;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a checkpoint holds of Kineo's own, and what a restore does to actors, handles, listeners, sounds and slots. */
class CheckpointTest {
    private final Kineo game = Kineo.builder().build();

    @TempDir
    Path folder;

    @Test
    void theClockTheDiceTheVariablesAndTheInputGoBack() {
        game.declare("score", 1);
        game.step(0.5);
        game.input().keyDown("left");
        game.input().move(3, 4);
        Checkpoint before = game.checkpoint();
        double drawn = game.random().next();
        game.variable("score", 2);
        game.timeScale(3);
        game.input().keyUp("left");
        game.input().keyDown("up");
        game.input().move(5, 6);
        game.step(1);

        game.restore(before);

        assertThat(before.time()).isEqualTo(0.5);
        assertThat(game.time()).isEqualTo(0.5);
        assertThat(game.timeScale()).isEqualTo(1);
        assertThat(game.random().next()).isEqualTo(drawn);
        assertThat(game.variable("score")).isEqualTo(1);
        assertThat(game.input().keysDown()).containsExactly("left");
        assertThat(game.input().x()).isEqualTo(3);
    }

    @Test
    void anActionGoesOnFromHalfWayWithItsCallbacksWhoseCapturesAreNotCopied() {
        List<String> calls = new ArrayList<>();
        Actor ship = game.create();
        ship.run(sequence(moveBy(2, 100, 0), call(() -> calls.add("call at " + game.time()))))
                .onEnd(outcome -> calls.add(outcome.name()));
        game.step(1);
        Checkpoint halfWay = game.checkpoint();
        game.step(2);

        game.restore(halfWay);
        assertThat(ship.get(Property.X)).isEqualTo(50);
        game.step(2);

        assertThat(ship.get(Property.X)).isEqualTo(100);
        assertThat(calls).containsExactly("call at 2.0", "FINISHED", "call at 2.0", "FINISHED");
    }

    @Test
    void anActorIsAliveExactlyIfItWasAndHasItsIdAgain() {
        Actor old = game.create().at(7, 8).name("old");
        int id = old.id();
        Checkpoint withOld = game.checkpoint();
        old.delete();
        game.step(0);
        Checkpoint withNone = game.checkpoint();
        Actor young = game.create();
        assertThat(young.id()).isEqualTo(id);
        Checkpoint withYoung = game.checkpoint();

        game.restore(withOld);
        assertThat(List.of(old.alive(), young.alive())).containsExactly(true, false);
        assertThat(game.actor(id)).isSameAs(old);
        assertThat(game.find("old")).contains(old);
        assertThat(old.get(Property.X)).isEqualTo(7);
        game.restore(withNone);
        assertThat(List.of(old.alive(), young.alive())).containsExactly(false, false);
        Actor again = game.create();
        assertThat(again.id()).isEqualTo(id);
        assertThat(young.alive()).isFalse();
        game.restore(withYoung);
        assertThat(List.of(old.alive(), young.alive(), again.alive())).containsExactly(false, true, false);
    }

    @Test
    void aHandleWhoseRunHadNotBegunIsStoppedAndNeverMeansAnotherRun() {
        Actor ship = game.create();
        Checkpoint before = game.checkpoint();
        ActionHandle finished = ship.run(delay(1));
        ActionHandle running = ship.run(delay(9));
        game.step(2);

        game.restore(before);
        List<ActionHandle> replayed = List.of(ship.run(delay(1)), ship.run(delay(9)));
        running.stop();

        assertThat(List.of(finished, running)).allSatisfy(handle -> {
            assertThat(handle.outcome()).contains(Outcome.STOPPED);
            assertThat(handle.progress()).isZero();
        });
        assertThat(replayed).doesNotContain(finished, running).noneMatch(ActionHandle::isDone);
    }

    @Test
    void aHandleHasTheOutcomeThatItHadAtEachCheckpoint() {
        Actor ship = game.create();
        Checkpoint notBegun = game.checkpoint();
        ActionHandle run = ship.run(delay(1)).tag("wait");
        Checkpoint running = game.checkpoint();
        game.step(2);
        Checkpoint finished = game.checkpoint();
        game.restore(running);
        assertThat(run.outcome()).isEmpty();
        game.step(0.25);
        run.stop();
        Checkpoint stopped = game.checkpoint();
        game.restore(running);
        ship.delete();
        Checkpoint removed = game.checkpoint();

        Map<Checkpoint, String> wanted = Map.of(
                notBegun, "Optional[STOPPED] 0.0",
                running, "Optional.empty 0.0",
                finished, "Optional[FINISHED] 1.0",
                stopped, "Optional[STOPPED] 0.25",
                removed, "Optional[REMOVED] 0.0");
        List<Checkpoint> all = List.of(notBegun, running, finished, stopped, removed);
        for (Checkpoint from : all) {
            for (Checkpoint to : all) {
                game.restore(from);
                game.restore(to);
                assertThat(run.outcome() + " " + run.elapsed()).isEqualTo(wanted.get(to));
            }
        }
        assertThat(run.tag()).isEqualTo("wait");
    }

    @Test
    void outcomesOutlastThousandsOfRollbacks() {
        Actor ship = game.create();
        List<ActionHandle> kept = new ArrayList<>();
        List<ActionHandle> undone = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            kept.add(ship.run(delay(0.01)));
            Checkpoint now = game.checkpoint();
            kept.get(i).stop();
            undone.add(ship.run(delay(0.01)));
            game.step(0.02);
            game.restore(now);
            game.step(0.02);
        }

        assertThat(kept).allMatch(run -> run.outcome().equals(Optional.of(Outcome.FINISHED)));
        assertThat(undone).allMatch(run -> run.outcome().equals(Optional.of(Outcome.STOPPED)));
    }

    @Test
    void aTransformThatTheGameHoldsStaysValid() {
        Actor ship = game.create().at(1, 2);
        Transform held = game.world().getMapper(Transform.class).get(ship.id());
        Checkpoint before = game.checkpoint();
        ship.at(3, 4);

        game.restore(before);

        assertThat(held.x).isEqualTo(1);
        held.x = 9;
        assertThat(ship.get(Property.X)).isEqualTo(9);
    }

    @Test
    void listenersAreNotToldAndStayAsTheyAreButForThoseOfAnEntity() {
        Rig rig = new Rig(folder).play("""
                <var id="n"/>
                <obj id="a" w="10" h="10"><st id="off"><key name="k" go="on"><set var="n" add="1"/><create kn="k"/></key></st><st id="on"/></obj>
                <kind id="k"/>""");
        List<String> heard = new ArrayList<>();
        Subscription closed = rig.kineo.onEmit("e", () -> heard.add("closed"));
        Subscription click = rig.actor("a").onClick(() -> heard.add("old click"));
        Checkpoint before = rig.kineo.checkpoint();
        closed.close();
        click.close();
        rig.kineo.onEmit("e", () -> heard.add("added"));
        rig.kineo.onVariable("n", value -> heard.add("n"));
        rig.kineo.input().onKey((key, down) -> heard.add(key));
        rig.actor("a").onClick(() -> heard.add("new click"));
        rig.kineo.input().keyDown("k");
        rig.actor("a").delete();
        rig.events.clear();
        heard.clear();

        rig.kineo.restore(before);
        rig.kineo.step(0);

        assertThat(rig.actor("a").state()).isEqualTo("off");
        assertThat(rig.events).isEmpty();
        assertThat(heard).isEmpty();
        rig.kineo.emit("e");
        rig.kineo.input().click(1, 1);
        assertThat(heard).containsExactly("added", "old click");
    }

    @Test
    void soundsThatShouldNotBePlayingStop() {
        List<Voice> playing = new ArrayList<>();
        Sounds sounds = Parts.get(game.world(), Sounds.class);
        sounds.attach(new Speaker() {
            @Override
            public void playOnce(Voice voice) {
                playing.add(voice);
            }

            @Override
            public void stop(Predicate<Voice> which, double fade) {
                playing.removeIf(which);
            }
        });
        game.playLoop(sound("music"), 1);
        game.play(sound("earlier"));
        Voice music = sounds.loops().get(0);
        Checkpoint before = game.checkpoint();
        game.play(sound("later"));
        game.playLoop(sound("alarm"), 1);
        game.stop(sound("music"));
        game.step(60);
        Checkpoint after = game.checkpoint();

        game.restore(before);
        assertThat(playing).extracting(voice -> voice.sound().name()).containsExactly("earlier");
        assertThat(sounds.loops()).containsExactly(music);
        game.restore(after);
        assertThat(playing).isEmpty();
        assertThat(sounds.loops()).extracting(voice -> voice.sound().name()).containsExactly("alarm");
    }

    @Test
    void whatIsDrawnAndPickedFollowsARestore() {
        Actor lower = game.create().size(10, 10);
        Actor upper = game.create().size(10, 10);
        Checkpoint before = game.checkpoint();
        lower.set(Property.Z, 1);
        assertThat(game.pick(0, 0)).isEqualTo(lower);

        game.restore(before);
        upper.set(Property.Z, 2);

        assertThat(game.pick(0, 0)).isEqualTo(upper);
    }

    @Test
    void scenesGoBackAcrossAGotoALoadOfASlotAndANewGame() {
        Rig rig = new Rig(folder)
                .write("hall.xml", "<obj id='lamp'/>")
                .play("<obj id='door'><run><moveBy tm='1000' x='100'/></run></obj>");
        Actor door = rig.actor("door");
        rig.kineo.step(0.25);
        Checkpoint atTheDoor = rig.kineo.checkpoint();
        rig.kineo.saves().save("slot");
        rig.kineo.scenes().goTo("hall.xml");
        Checkpoint inTheHall = rig.kineo.checkpoint();
        rig.kineo.saves().load("slot");
        rig.kineo.load(folder.resolve("hall.xml"));
        rig.kineo.step(1);

        rig.kineo.restore(inTheHall);
        assertThat(rig.names()).containsExactly("lamp");
        rig.kineo.restore(atTheDoor);
        rig.kineo.step(0.25);

        assertThat(rig.actor("door")).isSameAs(door);
        assertThat(rig.x("door")).isEqualTo(50);
    }

    @Test
    void aSceneOfAGameThatWasUndoneNeverMeansAnother() {
        Rig rig = new Rig(folder).play("<obj id='a'/>");
        Checkpoint before = rig.kineo.checkpoint();
        Scene undone = rig.kineo.load(folder.resolve("main.xml"));
        rig.kineo.restore(before);

        rig.kineo.load(folder.resolve("main.xml"));

        assertThat(undone.find("a")).isEmpty();
    }

    @Test
    void slotsInMemoryAreCopied() {
        Rig rig = new Rig(folder).play("<var id='n' value='1'/>");
        rig.kineo.saves().save("first");
        Checkpoint before = rig.kineo.checkpoint();
        rig.kineo.variable("n", 2);
        rig.kineo.saves().save("first");
        rig.kineo.saves().save("second");

        rig.kineo.restore(before);
        rig.kineo.saves().load("first");

        assertThat(rig.kineo.saves().exists("second")).isFalse();
        assertThat(rig.kineo.variable("n")).isEqualTo(1);
    }

    @Test
    void aRestoreWritesNothingToDisk() throws IOException {
        Rig rig = Rig.onDisk(folder).play("<var id='best' persist='1'/>");
        Checkpoint before = rig.kineo.checkpoint();
        rig.kineo.variable("best", 5);
        rig.kineo.saves().save("slot");
        String written = Files.readString(folder.resolve("saves/persistent.json"));

        rig.kineo.restore(before);
        rig.kineo.step(1);

        assertThat(rig.kineo.variable("best")).isZero();
        assertThat(folder.resolve("saves/persistent.json")).hasContent(written);
        assertThat(rig.kineo.saves().exists("slot")).isTrue();
    }

    @Test
    void aFolderThatAWindowOffersLaterIsKept() {
        Rig rig = new Rig(folder).play("<obj id='a'/>");
        Checkpoint before = rig.kineo.checkpoint();
        Parts.get(rig.kineo.world(), dev.kineo.game.internal.SaveStore.class)
                .offer(name -> folder.resolve("saves"), "title");

        rig.kineo.restore(before);
        rig.kineo.saves().save("slot");

        assertThat(folder.resolve("saves")).isNotEmptyDirectory();
    }

    @Test
    void anInputScriptGoesBackToItsPlace() {
        List<String> keys = new ArrayList<>();
        game.input().onKey((key, down) -> keys.add(key + game.time()));
        game.replay(InputScript.parse("500 keydown a\n1500 keydown b"));
        game.step(1);
        Checkpoint between = game.checkpoint();
        game.step(1);

        game.restore(between);
        game.step(1);

        assertThat(keys).containsExactly("a0.5", "b1.5", "b1.5");
    }

    @Test
    void aCheckpointOfAnotherGameIsRefused() {
        Checkpoint foreign = Kineo.builder().build().checkpoint();
        Actor ship = game.create();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.restore(foreign))
                .withMessageContaining("another game");
        assertThat(ship.alive()).isTrue();
    }

    @Test
    void insideAStepOrAListenerBothAreRefused() {
        Checkpoint before = game.checkpoint();
        game.execute(game::checkpoint);
        game.onEmit("back", () -> game.restore(before));

        assertThatIllegalStateException()
                .isThrownBy(() -> game.step(1))
                .withMessage(
                        "a checkpoint cannot be taken inside a step, a callback or a listener; do that between steps");
        assertThatIllegalStateException()
                .isThrownBy(() -> game.emit("back"))
                .withMessageContaining("cannot be restored inside a step");
        assertThat(game.time()).isEqualTo(1);
    }

    private Sound sound(String name) {
        return new Sound(name, folder.resolve(name + ".wav"));
    }
}
