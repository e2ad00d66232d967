package dev.kineo.audio.internal;

import static org.assertj.core.api.Assertions.*;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.scene.Sound;
import dev.kineo.sound.Bus;
import dev.kineo.sound.PlayOptions;
import dev.kineo.sound.SoundHandle;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.testing.StandardError;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest extends LoopbackCase {
    private final Kineo game = loopback.game;

    @Test
    void manySoundAtOnceAndStopEndsOnlyOne() throws IOException {
        Sound high = tone(1000);
        game.volume(0.5);
        game.play(tone(440));
        game.play(high);
        game.play(high);
        assertLevels(hear(0.2), 0.25, 0.5);
        game.stop(high);
        hear(0.01);
        assertLevels(hear(0.2), 0.25, 0);
    }

    @Test
    void whatWasPlayedAtLoadIsHeardOnceThereIsASpeakerButNothingOlder() throws IOException {
        Sounds.of(game.world()).attach(null);
        game.play(tone(1000));
        game.step(0.1);
        game.play(tone(440));
        Sounds.of(game.world()).attach(loopback.mixer);
        assertLevels(hear(0.2), 0.5, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, -1, 0.5, 0", "2, -1, 0.5, 0", "1, 0.5, 0.25, 0.5", "2, 7, 0, 0.5"})
    void aPanTurnsTheOtherSideDown(int channels, double pan, double left, double right) throws IOException {
        audio.play(
                new Tone(440, 1)
                        .levels(Arrays.copyOf(new double[] {0.5, 0.5}, channels))
                        .save(folder),
                PlayOptions.DEFAULT.withPan(pan));
        Heard heard = hear(0.2);
        assertLevel(heard.left(440), left);
        assertLevel(heard.right(440), right);
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "1, 0.5", "8, 8"})
    void aPitchChangesTheSpeedTooAndTheHandleKnowsWhenItEnds(double seconds, double pitch) throws IOException {
        SoundHandle handle = audio.play(new Tone(440, seconds).save(folder), PlayOptions.DEFAULT.withPitch(pitch));
        assertLevel(hear(seconds / pitch - 0.05).left(440 * pitch), 0.5);
        assertThat(handle.isPlaying()).isTrue();
        hear(0.07);
        assertThat(handle.isPlaying()).isFalse();
        assertThat(hear(0.1).peak()).isZero();
    }

    @Test
    void aBusTurnsOnlyItsOwnSoundsUpOrDown() throws IOException {
        audio.playMusic(tone(440), 0);
        audio.play(tone(1000), LOOP);
        audio.play(tone(3000), LOOP.withBus(Bus.VOICE));
        audio.volume(Bus.MUSIC, 0.2);
        assertLevels(hear(0.2), 0.1, 0.5);
        audio.volume(Bus.EFFECTS, 0);
        audio.volume(Bus.VOICE, 1.5);
        Heard heard = hear(0.2);
        assertLevels(heard, 0.1, 0);
        assertLevel(heard.left(3000), 0.75);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0})
    void musicCrossFadesAtEvenPowerAlsoInAPause(double timeScale) throws IOException {
        audio.playMusic(tone(440), 0);
        assertLevels(hear(0.1), 0.5, 0);
        game.timeScale(timeScale);
        audio.playMusic(tone(1000), 2);
        hear(0.45);
        assertLevels(hear(0.1), 0.462, 0.191);
        hear(0.4);
        assertLevels(hear(0.1), 0.354, 0.354);
        hear(0.95);
        assertLevels(hear(0.1), 0, 0.5);
        audio.stopMusic(1);
        hear(0.45);
        assertLevels(hear(0.1), 0, 0.354);
        hear(0.48);
        assertThat(hear(0.1).peak()).isZero();
    }

    @Test
    void aThirdMusicTakesOverFromWhereTheFadeHasGot() throws IOException {
        audio.playMusic(tone(440), 0);
        hear(0.1);
        audio.playMusic(tone(1000), 2);
        hear(1);
        audio.playMusic(tone(3000), 2);
        assertLevels(hear(0.05), 0.345, 0.35);
        hear(2);
        Heard heard = hear(0.1);
        assertLevels(heard, 0, 0);
        assertLevel(heard.left(3000), 0.5);
    }

    @Test
    void musicPlaysOnThroughScenesAndBeingAskedForAgainWhileALoopWaitsForItsScene() throws IOException {
        Sound music = lowThenHigh();
        game.scenes().define("pause", () -> {});
        audio.playMusic(music, 0);
        game.playLoop(tone(3000), 1);
        hear(0.3);
        game.scenes().overlay("pause");
        audio.playMusic(new Sound("again", folder.resolve("x/../both.wav")), 1);
        Heard paused = hear(0.2);
        assertLevels(paused, 0.5, 0);
        assertLevel(paused.left(3000), 0);
        game.scenes().back();
        Heard back = hear(0.5);
        assertLevels(back, 0, 0.5);
        assertLevel(back.left(3000), 0.5);
    }

    @Test
    void aLoopGoesOnFromWhereItsSceneWasLeft() throws IOException {
        game.scenes().define("pause", () -> {});
        game.playLoop(lowThenHigh(), 1);
        hear(0.5);
        game.scenes().overlay("pause");
        assertLevels(hear(0.5), 0, 0);
        game.scenes().back();
        assertLevels(hear(0.5), 0, 0.5);
    }

    @Test
    void aHandleChangesAndStopsOnlyItsOwnSound() throws IOException {
        Sound hum = tone(440);
        SoundHandle first = audio.play(hum, LOOP.withFadeIn(0.4));
        hear(0.15);
        assertLevels(hear(0.1), 0.35, 0);
        hear(0.15);
        SoundHandle second = audio.play(hum, LOOP).pitch(1000 / 440.0).pan(-1).volume(0.5);
        Heard both = hear(0.2);
        assertLevels(both, 0.5, 0.25);
        assertLevel(both.right(1000), 0);

        first.volume(0.2, 1);
        hear(0.45);
        assertLevels(hear(0.1), 0.3, 0.25);
        second.stop(0.5);
        hear(0.52);
        assertLevels(hear(0.1), 0.1, 0);
    }

    @Test
    void allOfItWorksFromXml() throws IOException {
        tone(440);
        tone(500);
        tone(3000);
        loopback.load(folder, """
            <scene>
              <res id="inn" src="440.wav"/> <res id="hum" src="500.wav"/> <res id="cave" src="3000.wav"/>
              <var id="loud" value="1"/> <bus id="music" volume="{loud}"/> <bus id="voice" volume="0.5"/>
              <obj>
                <run>
                  <music res="inn"/> <play res="hum" loop="1" pitch="2" pan="-1" bus="voice" fade="400"/>
                  <delay tm="1000"/> <set var="loud" value="0.5"/>
                  <delay tm="1000"/> <music res="cave" fade="1000"/> <stop res="hum" fade="1000"/>
                </run>
              </obj>
            </scene>""");
        hear(0.15);
        assertLevels(hear(0.1), 0.5, 0.177);
        hear(0.85);
        Heard steady = hear(0.5);
        assertLevels(steady, 0.25, 0.25);
        assertLevel(steady.right(1000), 0);
        hear(0.85);
        Heard halfWay = hear(0.1);
        assertLevels(halfWay, 0.177, 0.177);
        assertLevel(halfWay.left(3000), 0.177);
    }

    @Test
    void aCheckpointBringsBackTheMusicThatWasFadingOut() throws IOException {
        audio.playMusic(tone(440), 0);
        hear(0.1);
        Checkpoint before = game.checkpoint();
        audio.playMusic(tone(1000), 2);
        hear(1);
        game.restore(before);
        assertLevels(hear(0.2), 0.5, 0);
    }

    @Test
    void aStreamPlaysOnWhileTheGameIsHeldUpAndComesBackAfterAStallOfAll() throws IOException {
        audio.playMusic(new Tone(440, 6).save(folder), 0);
        hear(0.1);
        assertLevel(loopback.hear(4, loopback.mixer::tick).left(440), 0.5);
        loopback.hear(2, () -> {});
        assertLevel(hear(0.5).left(440), 0.5);
    }

    @Test
    void aFloodOfSoundsCostsNeitherTheMusicNorTheNewest() throws IOException {
        audio.playMusic(tone(440), 0);
        hear(0.01);
        Sound noise = tone(3000);
        for (int i = 0; i < 10 * Playbacks.MOST_VOICES; i++) {
            game.play(noise, 0);
        }
        game.play(tone(1000));
        assertLevels(hear(0.2), 0.5, 0.5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 7})
    void aFileThatHasChangedIsHeardOnceTheGameIsReloaded(double seconds) throws IOException {
        Sound sound = new Tone(440, seconds).save(folder);
        game.play(sound);
        assertLevels(hear(0.1), 0.5, 0);
        Files.move(new Tone(1000, 2).save(folder).file(), sound.file(), StandardCopyOption.REPLACE_EXISTING);
        Parts.get(game.world(), SavedGames.class).reload();
        game.play(sound);
        assertLevels(hear(0.2), 0, 0.5);
    }

    @Test
    void aDamagedFileIsTriedAgainOnceItIsMended() throws IOException {
        Sound sound = Sound.of(Files.writeString(folder.resolve("440.wav"), "RIFF0000WAVE"));
        assertThat(StandardError.during(() -> game.play(sound))).hasSize(1);
        tone(440);
        Parts.get(game.world(), SavedGames.class).reload();
        game.play(sound);
        assertLevels(hear(0.2), 0.5, 0);
    }

    @Test
    void anotherGameIsHeardInPlaceOfTheFirstWhoseMusicComesBackWithIt() throws IOException {
        Kineo other = Kineo.builder().build();
        audio.playMusic(tone(440), 0);
        hear(0.1);
        loopback.mixer.serve(other.world());
        other.play(tone(1000));
        assertLevels(hear(0.2), 0, 0.5);
        loopback.mixer.serve(game.world());
        assertLevels(hear(0.2), 0.5, 0);
    }

    @CanIgnoreReturnValue
    private Sound tone(int hertz) throws IOException {
        return new Tone(hertz, 1).save(folder);
    }

    /** Half a second of 440 Hz, and then of 1,000. */
    private Sound lowThenHigh() throws IOException {
        return Tone.inTurn(folder, new Tone(440, 0.5), new Tone(1000, 0.5));
    }
}
