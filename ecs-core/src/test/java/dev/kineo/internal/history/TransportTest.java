package dev.kineo.internal.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.input.Button;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Subscription;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Speaker;
import dev.kineo.sound.internal.Voice;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransportTest {
    private static final double FRAME = 1 / 64.0;
    private static final String HALL = """
            <scene id="test" w="200" h="200">
              <var id="gold" shared="1"/>
              <var id="best" persist="1"/>
              <var id="slots"/>
              <kind id="spark"><run><moveBy tm="900" x="{random(100)}" ease="sineOut"/> <removeSelf/></run></kind>
              <obj id="hero" x="100" y="100" w="200" h="200">
                <run><repeatForever><rotateBy tm="700" angle="90"/></repeatForever></run>
                <click><create kn="spark" x="{pointer.x}"/></click>
                <key name="a"><set var="gold" add="1"/> <set var="best" add="1"/></key>
                <key name="s"><set var="slots" add="{saved('quick')}"/> <save slot="quick"/></key>
                <key name="l"><if test="saved('quick')"/> <load slot="quick"/></key>
                <key name="g"><goto scene="yard.xml"/></key>
                <key name="q"><quit/></key>
              </obj>
            </scene>""";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Kineo game;
    private Transport transport;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everyMomentComesBackWithTheBitsThatItHad(long seed) throws IOException {
        start(seed % 2 == 0 ? Kineo.builder() : Kineo.builder().fixedStep(0.01));
        Random random = new Random(seed);
        NavigableMap<Double, Long> hashes = new TreeMap<>();
        for (int round = 0; round < 4; round++) {
            for (int frame = 0; frame < 300; frame++) {
                actAtRandom(random);
                transport.advance(0.002 + random.nextDouble() / 20);
                hashes.put(transport.time(), hash());
            }
            List<Double> times = List.copyOf(hashes.keySet());
            for (int visit = 0; visit < 25; visit++) {
                double time = times.get(random.nextInt(times.size() - 1));
                goTo(time);
                assertThat(hash()).as("at %s", time).isEqualTo(hashes.get(time));
            }
            hashes.tailMap(transport.time(), true).clear();
            transport.play();
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void stepsGoBackAndForwardByOneFrameOfThoseThatTookTime() throws IOException {
        start(Kineo.builder());
        play(1);
        transport.pause();
        press("a");
        transport.advance(FRAME);
        assertThat(game.variable("gold")).isEqualTo(1);

        transport.stepBack();
        transport.stepBack();
        transport.catchUp();
        assertThat(List.of(game.time(), game.variable("gold"))).containsExactly(1 - 2 * FRAME, 0.0);

        transport.step();
        assertThat(game.time()).isEqualTo(1 - FRAME);
        transport.step();
        assertThat(List.of(game.time(), game.variable("gold"))).containsExactly(1.0, 1.0);
        assertThat(transport.isPast()).isFalse();
        transport.step();
        assertThat(game.time()).isCloseTo(1 + Transport.STEP_SECONDS, within(1e-6));
    }

    @Test
    void aReplayIgnoresThePlayerAndEndsLiveWhereThePlayDid() throws IOException {
        start(Kineo.builder());
        play(1);
        press("a");
        press("g");
        play(1);
        long end = hash();

        goTo(0.5);
        transport.replay();
        press("a");
        transport.advance(1);
        assertThat(List.of(game.time(), game.variable("gold"))).containsExactly(1.5, 1.0);
        transport.advance(0.5);

        assertThat(hash()).isEqualTo(end);
        assertThat(transport.isPast() || transport.isPaused()).isFalse();
        assertThat(warnings).isEmpty();
    }

    @Test
    void playingOnForgetsWhatCameLaterAndTakesTheKeysAsTheyAreNow() throws IOException {
        start(Kineo.builder());
        transport.feed(new PlayerInput.Key("left", true));
        transport.feed(new PlayerInput.Press(Button.SECONDARY, true));
        play(1);
        transport.feed(new PlayerInput.Key("left", false));
        transport.feed(new PlayerInput.Press(Button.SECONDARY, false));
        press("g");
        play(1);
        assertThat(transport.marks().visits())
                .containsExactly(new Marks.Visit("hall", 0, 1 + FRAME), new Marks.Visit("yard", 1 + FRAME, 2));
        assertThat(List.of(transport.marks().hasInput(0.5, 1), transport.marks().hasInput(1, 1.5)))
                .containsExactly(false, true);

        goTo(0.5);
        transport.feed(new PlayerInput.Key("up", true));
        assertThat(game.input().keysDown()).containsExactly("left");
        transport.play();
        play(1);

        assertThat(game.input().keysDown()).containsExactly("up");
        assertThat(game.input().isDown(Button.SECONDARY)).isFalse();
        assertThat(transport.marks().visits()).containsExactly(new Marks.Visit("hall", 0, 1.5));
        assertThat(transport.marks().hasInput(1, 1.5)).isFalse();
    }

    @Test
    void goingBackLeavesTheDiskAloneAndLoadsWhatASlotHeldThen() throws IOException {
        start(Kineo.builder());
        for (String key : List.of("a", "s", "a", "l", "a", "a", "a", "s")) {
            press(key);
            play(FRAME);
        }
        Map<Path, String> written = saves();
        assertThat(written.keySet())
                .extracting(file -> file.getFileName().toString())
                .contains("quick.save.json", "persistent.json");

        goTo(4 * FRAME);
        assertThat(List.of(game.variable("gold"), game.variable("best"), game.variable("slots")))
                .containsExactly(1.0, 2.0, 0.0);
        transport.replay();
        transport.advance(FRAME);
        transport.play();
        play(1);

        assertThat(saves()).isEqualTo(written);
        press("s");
        assertThat(saves()).isNotEqualTo(written);
    }

    @Test
    void aGapIsSilentAndAReplayIsHeard() throws IOException {
        List<Voice> heard = new ArrayList<>();
        start(Kineo.builder());
        Parts.get(game.world(), Sounds.class).attach(new Speaker() {
            @Override
            public void playOnce(Voice voice) {
                heard.add(voice);
            }

            @Override
            public void stop(Predicate<Voice> which, double fade) {}
        });
        Sound bell = new Sound("bell", folder.resolve("bell.ogg"));
        game.input().onKey((key, down) -> game.play(bell));
        press("x");
        play(0.25);
        assertThat(heard).hasSize(2);

        goTo(0.125);
        assertThat(heard).hasSize(2);
        goTo(0);
        transport.replay();
        transport.advance(0.125);
        assertThat(heard).hasSize(4);
    }

    @Test
    void aScriptGoesBackWithTheGame() throws IOException {
        start(Kineo.builder());
        game.replay(InputScript.parse("100 keydown left\n1000 key a\n1500 keyup left"));
        play(2);
        goTo(0.5);
        transport.play();
        assertThat(game.input().keysDown()).containsExactly("left");
        play(2);
        assertThat(game.variable("gold")).isEqualTo(1);
    }

    @Test
    void theStartOfAnHourCanStillBeReached() throws IOException {
        start(Kineo.builder());
        play(10);
        long early = hash();
        for (int frame = 0; frame < 4 * 3600; frame++) {
            transport.advance(0.25);
        }
        long late = hash();

        goTo(10);
        assertThat(hash()).isEqualTo(early);
        goTo(transport.end());
        assertThat(hash()).isEqualTo(late);
    }

    @Test
    void aGameThatHasQuitStandsStillUntilItGoesBack() throws IOException {
        start(Kineo.builder());
        play(1);
        press("q");
        play(1);
        assertThat(game.time()).isEqualTo(1);

        goTo(0.5);
        transport.play();
        play(1);
        assertThat(game.hasQuit()).isFalse();
        assertThat(game.time()).isEqualTo(1.5);
    }

    @Test
    void anEditInThePastKeepsTheLaterInputAndLeavesEarlierMomentsAsTheyWere() throws IOException {
        start(Kineo.builder());
        press("a");
        play(1);
        press("a");
        play(1);
        goTo(0.5);

        Files.writeString(folder.resolve("hall.xml"), HALL.replace("\"gold\" add=\"1\"", "\"gold\" add=\"10\""));
        Parts.get(game.world(), SavedGames.class).reload();
        transport.reloaded();

        goTo(1.5);
        assertThat(game.variable("gold")).isEqualTo(11);
        goTo(0.25);
        assertThat(game.variable("gold")).isEqualTo(1);
        transport.replay();
        transport.advance(2);
        assertThat(game.variable("gold")).isEqualTo(11);
        assertThat(transport.marks().hasJump(0.25, 0.5)).isTrue();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aCheckpointThatTheGameItselfRestoresIsAJumpThatNeedsNoReplay() throws IOException {
        start(Kineo.builder());
        Checkpoint fresh = game.checkpoint();
        press("a");
        play(1);
        game.restore(fresh);
        play(1);

        goTo(0.75);
        assertThat(List.of(game.time(), game.variable("gold"))).containsExactly(0.75, 1.0);
        goTo(1.25);
        assertThat(List.of(game.time(), game.variable("gold"))).containsExactly(0.25, 0.0);
    }

    @Test
    void aGameThatCannotBeCopiedIsToldOnceAndPlaysOn() throws IOException {
        start(Kineo.builder());
        Actor odd = game.create().with(new Odd());
        play(3);
        goTo(1);

        assertThat(game.time()).isEqualTo(3);
        assertThat(warnings).singleElement().asString().contains("cannot go back", "Odd", "worker");
        assertThat(transport.refusal()).contains("worker");

        odd.delete();
        transport.play();
        play(3);
        goTo(0);
        assertThat(transport.refusal()).isEmpty();
        assertThat(game.time()).isBetween(3.0, 4.0);
    }

    @Test
    void aGameThatIsTooLargeIsToldSo() throws IOException {
        start(Kineo.builder());
        for (int i = 0; i < 50_000; i++) {
            game.create();
        }
        play(FRAME);
        assertThat(warnings).singleElement().asString().contains("too large");
    }

    @Test
    void stateThatNoCheckpointHoldsIsReportedOnceAndTheReplayStillEndsRight() throws IOException {
        start(Kineo.builder().with(new BaseSystem() {
            private int steps;

            @Override
            protected void processSystem() {
                game.variable("gold", ++steps);
            }
        }));
        play(2);
        goTo(0);
        transport.replay();
        transport.advance(2);

        assertThat(game.variable("gold")).isEqualTo(128);
        assertThat(warnings).singleElement().asString().contains("saves().state");
    }

    @Test
    void aListenerBeforeTheStepIsReplayedAndMayTakeCheckpoints() throws IOException {
        start(Kineo.builder());
        List<Double> times = new ArrayList<>();
        Subscription listening =
                game.beforeStep(seconds -> times.add(game.checkpoint().time() + seconds));
        play(2 * FRAME);
        goTo(FRAME);
        listening.close();
        transport.step();

        assertThat(times).containsExactly(FRAME, 2 * FRAME, FRAME);
    }

    @Test
    void whatTheGameThrewIsNotThrownAgain() throws IOException {
        start(Kineo.builder());
        game.input().onKey((key, down) -> {
            throw new ArithmeticException("mine");
        });
        assertThatThrownBy(() -> transport.feed(new PlayerInput.Key("a", true))).hasMessage("mine");
        play(0.25);

        goTo(0.125);
        assertThat(game.variable("gold")).isEqualTo(1);
    }

    private void start(KineoBuilder builder) throws IOException {
        Files.writeString(
                folder.resolve("yard.xml"), "<scene><obj><key name='g'><goto scene='hall.xml'/></key></obj></scene>");
        game = builder.saveFolder(folder.resolve("saves")).build();
        game.load(Files.writeString(folder.resolve("hall.xml"), HALL));
        transport = new Transport(game, warnings::add);
    }

    private void actAtRandom(Random random) {
        switch (random.nextInt(20)) {
            case 0 -> press(String.valueOf("aaslg".charAt(random.nextInt(5))));
            case 1, 2 -> transport.feed(new PlayerInput.Move(200 * random.nextDouble(), 200 * random.nextDouble()));
            case 3, 4 -> transport.feed(new PlayerInput.Press(Button.MAIN, random.nextBoolean()));
            default -> {}
        }
    }

    private void press(String key) {
        transport.feed(new PlayerInput.Key(key, true));
        transport.feed(new PlayerInput.Key(key, false));
    }

    private void play(double seconds) {
        for (double played = 0; played < seconds; played += FRAME) {
            transport.advance(FRAME);
        }
    }

    private void goTo(double time) {
        transport.seek(time);
        while (transport.isSeeking()) {
            transport.catchUp();
        }
    }

    private long hash() {
        return game.checkpoint().hash();
    }

    private Map<Path, String> saves() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder.resolve("saves"))) {
            for (Path file : files.toList()) {
                contents.put(file, Files.getLastModifiedTime(file) + Files.readString(file));
            }
        }
        return contents;
    }

    public static final class Odd extends Component {
        final Thread worker = Thread.currentThread();
    }
}
