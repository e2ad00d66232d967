package dev.kineo.audio.internal;

import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.action.ActionPlugin;
import dev.kineo.render.internal.Platforms;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.scene.internal.Sounds;
import dev.kineo.testing.StandardError;
import dev.kineo.time.internal.Parts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Listens through OpenAL's loopback device, which needs no sound card. Every tone has an amplitude of 0.5, in one channel. */
class MixerTest {
    private static final int RATE = 44_100;
    private static final int FRAME = RATE / 50;

    static {
        Platforms.prepare();
    }

    private final World world = world();
    private final Sounds sounds = Parts.get(world, Sounds.class);
    private final long loopback = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
    private final Device device = Device.of(
            loopback,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_MONO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            ALC_FREQUENCY,
            RATE,
            0);
    private final Mixer mixer = new Mixer(world, () -> device);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        mixer.close();
    }

    @ParameterizedTest
    @CsvSource({"8, 1, 11025", "16, 1, 22050", "16, 2, 44100", "24, 1, 44100", "24, 2, 48000", "32, 2, 96000"})
    void aWavSoundsAtItsPitchAndLevelAndThenEnds(int bits, int channels, int rate) throws IOException {
        play(wav(440, 0.3, bits, channels, rate), false);
        float[] heard = hear(0.2);
        assertThat(level(heard, 440)).isCloseTo(0.5, within(0.03));
        assertThat(level(heard, 880) + level(heard, 1320)).isLessThan(0.01);
        hear(0.2);
        assertThat(level(hear(0.2), 440)).isLessThan(0.001);
    }

    @Test
    void manySoundAtOnceAndStopEndsOnlyOne() throws IOException, URISyntaxException {
        Sound ogg = sample("440.ogg");
        Sound wav = wav(1000, 1, 16, 1, RATE);
        sounds.volume(0.5);
        play(ogg, false);
        play(wav, false);
        play(wav, false);
        float[] together = hear(0.2);
        assertThat(level(together, 440)).isCloseTo(0.25, within(0.03));
        assertThat(level(together, 1000)).isCloseTo(0.5, within(0.03));
        sounds.stop(null, wav);
        float[] after = hear(0.2);
        assertThat(level(after, 440)).isCloseTo(0.25, within(0.03));
        assertThat(level(after, 1000)).isLessThan(0.01);
    }

    @Test
    void whatWasPlayedAtLoadIsHeardOnceThereIsASpeakerButNothingOlder() throws IOException {
        sounds.attach(null);
        play(wav(1000, 1, 16, 1, RATE), false);
        world.setDelta(0.1f);
        world.process();
        play(wav(440, 1, 16, 1, RATE), false);
        sounds.attach(mixer);
        float[] heard = hear(0.2);
        assertThat(level(heard, 440)).isCloseTo(0.5, within(0.03));
        assertThat(level(heard, 1000)).isLessThan(0.01);
    }

    @Test
    void aVolumeIsFollowedLive() throws IOException {
        double[] volume = {0.2};
        sounds.play(null, null, wav(440, 0.1, 16, 1, RATE), (unused, owner) -> volume[0], true);
        assertThat(level(hear(0.4), 440)).isCloseTo(0.1, within(0.01));
        volume[0] = 1.5;
        assertThat(level(hear(0.4), 440)).isCloseTo(0.75, within(0.03));
    }

    @Test
    void longMusicIsStreamedToItsEnd() throws URISyntaxException {
        play(sample("440-then-880.ogg"), false);
        assertThat(level(hear(4), 440)).isCloseTo(0.5, within(0.03));
        assertThat(level(hear(4), 880)).isCloseTo(0.5, within(0.03));
        float[] after = hear(1);
        assertThat(level(after, 440) + level(after, 880)).isLessThan(0.01);
    }

    @Test
    void aStreamedLoopHasNoGapAndComesBackAfterAStall() throws IOException {
        play(wav(441, 7, 16, 2, RATE), true);
        assertThat(level(hear(15), 441)).isCloseTo(0.5, within(0.01));
        alcRenderSamplesSOFT(loopback, new float[3 * RATE], 3 * RATE);
        assertThat(level(hear(1), 441)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void aLoopIsSilentWhileItsSceneIsLeftAndThenGoesOn() throws URISyntaxException {
        Entities entities = Entities.of(world);
        Layer home = entities.current();
        play(sample("440-then-880.ogg"), true);
        hear(4);
        entities.show(List.of(new Layer(home.sceneSettings())));
        assertThat(level(hear(5), 880)).isLessThan(0.01);
        entities.show(List.of(home));
        assertThat(level(hear(4), 880)).isCloseTo(0.5, within(0.03));
        assertThat(level(hear(1), 440)).isCloseTo(0.5, within(0.03));
    }

    @Test
    void aFloodOfSoundsCostsNeitherTheMusicNorTheNewest() throws IOException {
        play(wav(440, 1, 16, 1, RATE), true);
        mixer.update();
        Sound noise = wav(3000, 1, 16, 1, RATE);
        for (int i = 0; i < 10 * Mixer.MOST_VOICES; i++) {
            sounds.play(null, null, noise, Value.of(0), false);
        }
        play(wav(1000, 1, 16, 1, RATE), false);
        float[] heard = hear(0.2);
        assertThat(List.of(level(heard, 440), level(heard, 1000)))
                .allSatisfy(level -> assertThat(level).isGreaterThan(0.4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "OggS and then nothing", "RIFF0000WAVEfmt ", "ID3 an MP3"})
    void aDamagedFileIsNamedOnceAndTheRestPlays(String content) throws IOException {
        Sound broken = new Sound("broken", Files.writeString(folder.resolve("broken.ogg"), content));
        play(wav(440, 1, 16, 1, RATE), false);
        assertThat(StandardError.during(() -> {
                    play(broken, false);
                    play(broken, true);
                    assertThat(level(hear(0.2), 440)).isGreaterThan(0.4);
                }))
                .singleElement()
                .asString()
                .contains("broken.ogg");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, Integer.MAX_VALUE})
    void aWavWithAnAbsurdRateIsNamed(int rate) throws IOException {
        Sound sound = wav(440, 7, 16, 2, RATE);
        byte[] bytes = Files.readAllBytes(sound.file());
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(24, rate);
        Files.write(sound.file(), bytes);
        assertThat(StandardError.during(() -> play(sound, false)))
                .singleElement()
                .asString()
                .contains("440.wav");
    }

    @Test
    void musicThatEndsAfterItsHeaderIsNamedOnce() throws IOException {
        Sound sound = wav(440, 7, 16, 2, RATE);
        Files.write(sound.file(), Arrays.copyOf(Files.readAllBytes(sound.file()), 44));
        play(sound, true);
        assertThat(StandardError.during(() -> hear(0.2)))
                .singleElement()
                .asString()
                .contains("440.wav", "no samples");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 7})
    void aFileThatHasChangedIsHeardOnceTheSceneIsReloaded(double seconds) throws IOException {
        Sound sound = wav(440, seconds, 16, 2, RATE);
        play(sound, false);
        assertThat(level(hear(0.1), 440)).isGreaterThan(0.4);
        Files.move(wav(1000, 2, 16, 1, RATE).file(), sound.file(), StandardCopyOption.REPLACE_EXISTING);
        reload();
        play(sound, false);
        float[] heard = hear(0.2);
        assertThat(level(heard, 1000)).isCloseTo(0.5, within(0.03));
        assertThat(level(heard, 440)).isLessThan(0.01);
    }

    @Test
    void aDamagedFileIsTriedAgainOnceItIsMended() throws IOException {
        Sound sound = new Sound("tone", Files.writeString(folder.resolve("440.wav"), "RIFF0000WAVE"));
        assertThat(StandardError.during(() -> play(sound, false))).hasSize(1);
        wav(440, 1, 16, 1, RATE);
        reload();
        play(sound, false);
        assertThat(level(hear(0.2), 440)).isCloseTo(0.5, within(0.03));
    }

    @Test
    void anotherGameIsHeardInPlaceOfTheFirstWhoseLoopComesBackWithIt() throws IOException {
        World other = world();
        play(wav(440, 1, 16, 1, RATE), true);
        hear(0.1);
        mixer.serve(other);
        Parts.get(other, Sounds.class).play(null, null, wav(1000, 1, 16, 1, RATE), Value.of(1), false);
        float[] heard = hear(0.2);
        assertThat(level(heard, 1000)).isCloseTo(0.5, within(0.03));
        assertThat(level(heard, 440)).isLessThan(0.01);
        mixer.serve(world);
        assertThat(level(hear(0.2), 440)).isCloseTo(0.5, within(0.03));
    }

    @Test
    void withNoDeviceTheGameRunsSilentlyWithOneWarning() throws IOException {
        Sound sound = wav(440, 1, 16, 1, RATE);
        device.close();
        try (Mixer silent = new Mixer(world, () -> null)) {
            assertThat(StandardError.during(silent::update)).isEmpty();
            assertThat(StandardError.during(() -> {
                        play(sound, false);
                        play(sound, true);
                        silent.update();
                        sounds.stop(null, sound);
                        World anotherGame = world();
                        silent.serve(anotherGame);
                        Parts.get(anotherGame, Sounds.class).play(null, null, sound, Value.of(1), false);
                    }))
                    .containsExactly("warning: there is no sound device, so the game runs silently");
        }
    }

    private static World world() {
        return new World(
                new WorldConfigurationBuilder().with(ActionPlugin.only()).build());
    }

    private void reload() {
        Entities.of(world).show(List.of(new Layer(new SceneSettings(10, 10, 0, "", true, Value.of(1)))));
    }

    private void play(Sound sound, boolean loop) {
        sounds.play(null, null, sound, Value.of(1), loop);
    }

    private float[] hear(double seconds) {
        float[] heard = new float[(int) Math.round(seconds * RATE)];
        float[] frame = new float[FRAME];
        for (int at = 0; at < heard.length; at += FRAME) {
            mixer.update();
            alcRenderSamplesSOFT(loopback, frame, FRAME);
            System.arraycopy(frame, 0, heard, at, FRAME);
        }
        return heard;
    }

    /** The amplitude at one frequency. A gap or a jump in a tone lowers it. */
    private static double level(float[] samples, double hertz) {
        double sine = 0;
        double cosine = 0;
        for (int i = 0; i < samples.length; i++) {
            sine += samples[i] * Math.sin(2 * Math.PI * hertz * i / RATE);
            cosine += samples[i] * Math.cos(2 * Math.PI * hertz * i / RATE);
        }
        return 2 * Math.hypot(sine, cosine) / samples.length;
    }

    private static Sound sample(String name) throws URISyntaxException {
        return Sound.of(Path.of(MixerTest.class.getResource(name).toURI()));
    }

    private Sound wav(int hertz, double seconds, int bits, int channels, int rate) throws IOException {
        int frames = (int) (seconds * rate);
        ByteBuffer bytes = ByteBuffer.allocate(frames * channels * bits / 8);
        for (int i = 0; i < frames * channels; i++) {
            int frame = i / channels;
            int sample = i % channels > 0 ? 0 : (int) (Math.sin(2 * Math.PI * hertz * frame / rate) * (1 << 30));
            for (int shift = 24; shift >= 32 - bits; shift -= 8) {
                bytes.put((byte) (sample >> shift));
            }
        }
        Path file = folder.resolve(hertz + ".wav");
        AudioFormat format = new AudioFormat((float) rate, bits, channels, true, true);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, frames),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return Sound.of(file);
    }
}
