package dev.kineo.game;

import static org.assertj.core.api.Assertions.*;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.scene.Sound;
import dev.kineo.sound.Bus;
import dev.kineo.sound.PlayOptions;
import dev.kineo.sound.SoundHandle;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Voice;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.LoadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound as a part of the game, with no device. Every file lasts a second. */
class SoundsTest {
    private static final PlayOptions LOOP = PlayOptions.DEFAULT.withLoop(true);

    @TempDir
    Path folder;

    private Kineo game;
    private Sound hum;
    private Sound inn;

    @BeforeEach
    void makeFiles() throws IOException {
        game = build();
        hum = sound("hum");
        inn = sound("inn");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.05, 0.25})
    void aHandleEndsByTheLengthAndEveryPitchAtAnyFrameRate(double step) {
        SoundHandle handle = game.audio().play(hum);
        play(0.5, step);
        handle.pitch(0.5);
        play(0.75, step);
        game.step(0.249_999);
        assertThat(handle.isPlaying()).isTrue();
        game.step(0.000_001);
        assertThat(handle.isPlaying()).isFalse();
    }

    @Test
    void aCheckpointPutsHandlesAndTheMusicBack() {
        game.audio().playMusic(inn, 0);
        Engine engine = game.create().add(Engine.class);
        engine.loop = game.audio().play(hum, LOOP);
        SoundHandle once = game.audio().play(hum);
        Checkpoint before = game.checkpoint();

        engine.loop.pan(1);
        assertThat(game.checkpoint().hash()).isNotEqualTo(before.hash());
        game.audio().stop(hum, 1);
        game.audio().stopMusic(1);
        SoundHandle later = game.audio().play(hum);
        assertThat(List.of(engine.loop.isPlaying(), once.isPlaying(), later.isPlaying()))
                .containsExactly(false, false, true);

        game.restore(before);
        assertThat(List.of(engine.loop.isPlaying(), once.isPlaying(), later.isPlaying()))
                .containsExactly(true, true, false);
        assertThat(loops()).containsExactly("inn MUSIC 1.0 1.0 0.0", "hum EFFECTS 1.0 1.0 0.0");
        assertThat(game.checkpoint().hash()).isEqualTo(before.hash());
    }

    @Test
    void aSavedHandleIsThatOfTheLoadedLoopAndSavedActionsStillPlay() {
        Actor ship = game.create().name("ship");
        ship.add(Engine.class).loop = game.audio()
                .play(hum, LOOP.withBus(Bus.VOICE))
                .volume(0.5, 3)
                .pitch(2)
                .pan(-1);
        ship.get(Engine.class).once = game.audio().play(hum);
        ship.run(Actions.sequence(
                Actions.delay(1),
                Actions.playMusic(inn, 2),
                Actions.play(inn, LOOP.withPitch(3)),
                Actions.delay(1),
                Actions.stop(hum, 1),
                Actions.stopMusic(1)));
        game.saves().save("slot");
        long hash = game.checkpoint().hash();

        game = build();
        game.saves().load("slot");
        assertThat(game.checkpoint().hash()).isEqualTo(hash);
        Engine loaded = game.find("ship").orElseThrow().get(Engine.class);
        assertThat(loaded.once.isPlaying()).isFalse();
        assertThat(loops()).containsExactly("hum VOICE 0.5 2.0 -1.0");
        loaded.loop.pan(0.25);
        game.step(1);
        assertThat(loops())
                .containsExactly("hum VOICE 0.5 2.0 0.25", "inn MUSIC 1.0 1.0 0.0", "inn EFFECTS 1.0 3.0 0.0");
        game.step(1);
        assertThat(loops()).containsExactly("inn EFFECTS 1.0 3.0 0.0");
    }

    @Test
    void aReloadLeavesTheMusicPlayingAndAHandleWithItsLoop() throws IOException {
        load("<obj><run><music res='inn'/></run></obj>");
        Voice music = Sounds.of(game.world()).loops().get(0);
        SoundHandle handle = game.audio().play(hum, LOOP);
        game.step(1);

        Parts.get(game.world(), SavedGames.class).reload();
        handle.stop();
        assertThat(Sounds.of(game.world()).loops()).containsExactly(music);
    }

    @Test
    void theMusicOutlastsItsSceneAndASaveHasItThoughItsIdMeansAnotherFileThere() throws IOException {
        Files.writeString(
                folder.resolve("cave.xml"),
                "<scene><res id='inn' src='hum.wav'/><obj><on name='hush'><music/></on></obj></scene>");
        load("<obj><run><music res='inn' fade='500'/><goto scene='cave.xml'/></run></obj>");
        game.step(1);
        game.saves().save("slot");
        game.emit("hush");
        assertThat(game.audio().music()).isEmpty();

        game.saves().load("slot");
        assertThat(game.audio().music().orElseThrow().file()).hasFileName("inn.wav");
        game.step(1);
        game.scenes().goTo("cave.xml", Reset.ALL);
        assertThat(game.audio().music()).isEmpty();
    }

    @Test
    void aSkippedCutSceneLeavesItsMusic() throws IOException {
        load(
                "<obj><run tag='intro'><delay tm='900'/><music res='inn'/></run><on name='skip'><finish tag='intro'/></on></obj>");
        game.emit("skip");
        assertThat(loops()).containsExactly("inn MUSIC 1.0 1.0 0.0");
    }

    @Test
    void aLoopsLevelsAreLiveAndWithinRangeAlsoAfterALoad() throws IOException {
        load(
                "<var id='speed' value='1'/><obj><run><play res='hum' loop='1' bus='voice' fade='100' pitch='{speed}' pan='{speed - 1.5}'/></run></obj>");
        assertThat(loops()).containsExactly("hum VOICE 1.0 1.0 -0.5");
        game.step(1);
        game.saves().save("slot");
        game.saves().load("slot");
        game.variable("speed", 20);
        assertThat(loops()).containsExactly("hum VOICE 1.0 8.0 1.0");
    }

    @Test
    void aRandomPitchIsDrawnOnceAndSaved() throws IOException {
        load("<obj><run><play res='hum' loop='1' pitch='{1 + random(1000) / 1000}'/></run></obj>");
        List<String> drawn = loops();
        game.step(1);
        assertThat(loops()).isEqualTo(drawn).doesNotContain("hum EFFECTS 1.0 1.0 0.0");
        game.saves().save("slot");
        game.saves().load("slot");
        assertThat(loops()).isEqualTo(drawn);
    }

    @Test
    void aSceneWithNoBusOfItsOwnHasThatOfTheSceneBeneathOrOfTheFirst() throws IOException {
        Files.writeString(
                folder.resolve("cave.xml"),
                "<scene><var id='depth' value='0.25'/><bus id='voice' volume='{depth}'/></scene>");
        Files.writeString(folder.resolve("pause.xml"), "<scene/>");
        load("<var id='loud' value='0.5' persist='1'/><bus id='music' volume='{loud}'/>");
        assertThat(buses()).containsExactly(0.5, 1.0, 1.0);

        game.scenes().goTo("cave.xml", Reset.ALL);
        assertThat(buses()).containsExactly(0.5, 1.0, 0.25);
        game.scenes().overlay("pause.xml");
        game.variable("loud", 0.75);
        game.audio().volume(Bus.MUSIC, 2);
        assertThat(buses()).containsExactly(1.5, 1.0, 0.25);
        game.scenes().goTo("pause.xml");
        assertThat(buses()).containsExactly(1.5, 1.0, 1.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<bus id='musik'/> | music",
                "<bus id='music' volume='{quiet}'/> | quiet",
                "<obj><click><play res='hum' pitch='0'/></click></obj> | 0.125",
                "<obj><click><play res='hum' pan='2'/></click></obj> | pan",
                "<obj><click><music res='im'/></click></obj> | there is no sound",
                "<obj><click><stop res='hum' fade='-1'/></click></obj> | fade"
            })
    void aFaultIsALoadError(String xml, String said) {
        assertThatThrownBy(() -> load(xml))
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("game.xml:1:", said);
    }

    @Test
    void aCheckWarnsOfAFileThatOnlyBeginsAsASound() throws IOException {
        Files.writeString(inn.file(), "RIFF0000WAVE");
        load("<obj><click><play res='hum'/><music res='inn'/></click></obj>");
        assertThat(game.check(folder.resolve("game.xml")))
                .singleElement()
                .asString()
                .contains("warning", "inn.wav cannot be read", "save it again");
    }

    private Kineo build() {
        return Kineo.builder()
                .saved("engine", Engine.class)
                .saveFolder(folder.resolve("saves"))
                .build();
    }

    private void load(String xml) throws IOException {
        game.load(Files.writeString(
                folder.resolve("game.xml"),
                "<scene><res id='hum' src='hum.wav'/><res id='inn' src='inn.wav'/>" + xml + "</scene>"));
    }

    private void play(double seconds, double step) {
        for (long i = Math.round(seconds / step); i > 0; i--) {
            game.step(step);
        }
    }

    private List<String> loops() {
        Sounds sounds = Sounds.of(game.world());
        sounds.loops().forEach(sounds::readLevels);
        return sounds.loops().stream()
                .map(voice -> "%s %s %s %s %s"
                        .formatted(voice.sound().name(), voice.bus(), voice.volume(), voice.pitch(), voice.pan()))
                .toList();
    }

    private List<Double> buses() {
        return Arrays.stream(Bus.values())
                .map(Sounds.of(game.world())::volumeThrough)
                .toList();
    }

    private Sound sound(String name) throws IOException {
        Path file = folder.resolve(name + ".wav");
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(new byte[8000]), new AudioFormat(8000, 8, 1, false, false), 8000),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return Sound.of(name, file);
    }

    public static class Engine extends Component {
        SoundHandle loop;
        SoundHandle once;
    }
}
