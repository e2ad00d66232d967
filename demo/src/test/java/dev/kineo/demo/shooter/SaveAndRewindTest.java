package dev.kineo.demo.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.demo.Demo;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.history.Transport;
import dev.kineo.scene.Tint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveAndRewindTest {
    /** Three of the game's slices, which come to a whole number of microseconds. */
    private static final double FRAME = 0.025;

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path saves;

    private Kineo kineo;

    @BeforeEach
    void launch() {
        kineo = Demo.SHOOTER.start(Kineo.builder().seed(7).saveFolder(saves));
        kineo.onWarning(warnings::add);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 14, 23, 47})
    void aSaveInMidFightPlaysOnToTheSameValuesAlsoAfterANewLaunch(int second) {
        fightFor(second);
        kineo.input().key("f5");
        assertThat(actor("field").children())
                .anyMatch(child -> child.has(Hull.class))
                .anyMatch(child -> child.has(Bullet.class));
        List<String> unbroken = story();

        kineo.input().key("f9");
        assertThat(story()).isEqualTo(unbroken);

        launch();
        kineo.input().keyDown("space");
        kineo.input().key("f9");
        assertThat(story()).isEqualTo(unbroken);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aLoadWithNoSaveDoesNothingAndNothingRewindsInThePauseMenu() {
        fightFor(2);
        kineo.input().key("f9");
        kineo.input().key("p");
        kineo.input().keyDown("r");
        play(1);
        assertThat(kineo.scenes().shown()).containsExactly("shooter.xml", "pause.xml");
        assertThat(kineo.time()).isEqualTo(3);
        assertThat(warnings).isEmpty();
    }

    @Test
    void rewindingAndPlayingAgainGivesTheSameHashAtEveryStep() {
        fightFor(10);
        Map<Double, Long> hashes = new HashMap<>();
        while (kineo.time() < 14) {
            kineo.step(FRAME);
            hashes.put(kineo.time(), kineo.checkpoint().hash());
        }

        kineo.input().keyDown("r");
        play(2);
        assertThat(kineo.time()).isBetween(10.9, 11.0);
        assertThat(actor("rewinding").visible()).isTrue();
        kineo.input().keyUp("r");

        while (kineo.time() < 14) {
            kineo.step(FRAME);
            assertThat(kineo.checkpoint().hash()).as("at %s", kineo.time()).isEqualTo(hashes.get(kineo.time()));
        }
    }

    @Test
    void rewindingUndoesTheEndOfAGameStopsAfterFourSecondsAndLeavesNoKeyStuck() {
        fightFor(8);
        kineo.variable("lives", 1);
        actor("ship").state("hit");
        play(2);
        assertThat(actor("game").state()).isEqualTo("over");

        kineo.input().keyDown("r");
        play(1);
        kineo.input().keyUp("space");
        kineo.input().keyDown("up");
        play(9);
        assertThat(kineo.time()).isBetween(5.9, 6.1);
        kineo.input().keyUp("r");
        play(FRAME);

        assertThat(actor("game").state()).isEqualTo("playing");
        assertThat(actor("rewinding").visible()).isFalse();
        assertThat(kineo.input().keysDown()).containsExactly("up");
    }

    /** The timeline must cope with a game that saves, loads and restores checkpoints by itself. */
    @Test
    void theTimelineShowsEveryMomentOfAFightWithASaveARewindAndALoad() {
        Map<Integer, PlayerInput> inputs = Map.of(
                1, new PlayerInput.Key("space", true),
                200, new PlayerInput.Key("f5", true),
                300, new PlayerInput.Key("r", true),
                340, new PlayerInput.Key("r", false),
                400, new PlayerInput.Key("f9", true));
        Map<Double, Long> hashes = new LinkedHashMap<>();
        try (Transport transport = new Transport(kineo, warnings::add)) {
            for (int frame = 1; frame <= 500; frame++) {
                Optional.ofNullable(inputs.get(frame)).ifPresent(transport::feed);
                transport.advance(FRAME);
                if (frame % 13 == 0) {
                    hashes.put(transport.time(), kineo.checkpoint().hash());
                }
            }
            hashes.forEach((time, hash) -> {
                transport.seek(time);
                while (transport.isSeeking()) {
                    transport.catchUp();
                }
                assertThat(kineo.checkpoint().hash()).as("at %s", time).isEqualTo(hash);
            });
        }
        assertThat(warnings).isEmpty();
    }

    private void fightFor(int seconds) {
        kineo.variable("lives", 99);
        kineo.input().keyDown("space");
        play(seconds);
    }

    private void play(double seconds) {
        for (long frame = Math.round(seconds / FRAME); frame > 0; frame--) {
            kineo.step(FRAME);
        }
    }

    /** All that is in the field, five times a second, while the ship weaves for four seconds. */
    private List<String> story() {
        List<String> story = new ArrayList<>();
        for (int beat = 0; beat < 20; beat++) {
            String key = beat % 10 < 5 ? "up" : "down";
            kineo.input().keyDown(key);
            play(0.2);
            kineo.input().keyUp(key);
            story.add(kineo.variable("score") + " " + kineo.variable("lives"));
            for (Actor actor : actor("field").children()) {
                story.add(List.of(
                                actor.name(),
                                actor.state(),
                                actor.x(),
                                actor.y(),
                                actor.rotation(),
                                actor.alpha(),
                                actor.has(Tint.class) ? actor.get(Tint.class).green : 1,
                                actor.has(Hull.class) ? actor.get(Hull.class).health() : 1)
                        .toString());
            }
        }
        return story;
    }

    private Actor actor(String name) {
        return kineo.find(name).orElseThrow();
    }
}
