package dev.kineo.audio.internal;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Sound;
import dev.kineo.sound.PlayOptions;
import dev.kineo.testing.Equipment;
import dev.kineo.testing.StandardError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound files as programs really write them. */
@ExtendWith(Equipment.Encoders.class)
class FormatsTest extends LoopbackCase {
    @ParameterizedTest
    @CsvSource({
        "8, false, 11025",
        "16, false, 22050",
        "24, false, 48000",
        "32, false, 96000",
        "32, true, 44100",
        "64, true, 8000"
    })
    void aWavSoundsAtItsPitchAndLevelAndThenEnds(int bits, boolean floating, int rate) throws IOException {
        playsFor(0.3, new Tone(440, 0.3).rate(rate).samples(bits, floating).save(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ALAW", "ULAW"})
    void soDoesOneForTelephones(String law) throws Exception {
        Path file = folder.resolve("law.wav");
        try (AudioInputStream plain =
                AudioSystem.getAudioInputStream(new ByteArrayInputStream(new Tone(440, 0.3).wav()))) {
            AudioSystem.write(
                    AudioSystem.getAudioInputStream(
                            law.equals("ALAW") ? AudioFormat.Encoding.ALAW : AudioFormat.Encoding.ULAW, plain),
                    AudioFileFormat.Type.WAVE,
                    file.toFile());
        }
        playsFor(0.3, Sound.of(file));
    }

    @ParameterizedTest
    @CsvSource({
        "48000, mp3 -b320",
        "44100, mp3 -V2",
        "44100, mp3 -p",
        "32000, mp3 -mm",
        "24000, mp3",
        "22050, mp3 -V4",
        "16000, mp3 -mm -b48",
        "12000, mp3 -b64",
        "11025, mp3 -b64",
        "8000, mp3 -b64",
        "44100, mp3 --add-id3v2 --tt Tone --pad-id3v2-size 20000"
    })
    void soDoesAnMp3OfEveryRate(int rate, String format) throws Exception {
        playsFor(0.3, new Tone(440, 0.3).rate(rate).save(folder, format + " --resample " + rate / 1000.0));
    }

    @Test
    void anMp3ThatDoesNotSayWhatWasAddedToItIsPlayedWhole() throws Exception {
        Sound sound = new Tone(440, 0.5).save(folder, "mp3 -t");
        assertThat(sound.duration()).isBetween(0.5, 0.58);
        audio.play(sound);
        hear(0.1);
        assertLevel(hear(0.3).left(440), 0.48);
    }

    @Test
    void anMp3IsHeardPastDamageInItsMiddle() throws Exception {
        byte[] bytes = Files.readAllBytes(new Tone(440, 1).save(folder, "mp3").file());
        Random noise = new Random(1);
        for (int i = 3000; i < 6000; i += 7) {
            bytes[i] = (byte) noise.nextInt();
        }
        audio.play(file(bytes));
        hear(0.55);
        assertLevel(hear(0.1).left(440), 0.48);
    }

    @Test
    void theChunksOfAWavMayBeLongOddOrOutOfOrder() throws IOException {
        Tone tone = new Tone(440, 0.3);
        byte[] odd = Tone.chunk("note", new byte[] {1, 2, 3});
        playsFor(0.3, file(Tone.riff(Tone.chunk("bext", new byte[70_000]), tone.format(), tone.data())));
        playsFor(
                0.3, file(Tone.riff(odd, new byte[1], tone.format(), tone.data(), Tone.chunk("LIST", new byte[4000]))));
        playsFor(0.3, file(Tone.riff(tone.format(), odd, tone.data())));
        playsFor(0.3, file(Tone.riff(tone.data(), tone.format())));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, 1_000_000})
    void aWavWhoseLengthWasNeverFilledInIsPlayedToItsEnd(int claimed) throws IOException {
        playsFor(0.3, file(patched(40, claimed)));
    }

    @Test
    void aFileTooLargeToHoldIsStreamedFromTheDisk() throws IOException {
        Tone tone = new Tone(440, 0.5);
        byte[] samples = Arrays.copyOfRange(tone.data(), 8, 17 << 20);
        audio.play(file(Tone.riff(tone.format(), Tone.chunk("data", samples))));
        assertLevel(hear(0.5).left(440), 0.5);
    }

    @Test
    void aFloatOverFullScaleKeepsItsShape() throws IOException {
        audio.play(
                new Tone(440, 1).samples(32, true).levels(1.6, 1.6).save(folder), PlayOptions.DEFAULT.withVolume(0.5));
        Heard heard = hear(0.2);
        assertLevel(heard.left(440), 0.8);
        assertThat(heard.largestJump()).isLessThan(0.06);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wav", "ogg", "mp3 -V0"})
    void monoIsAsLoudAsStereo(String format) throws Exception {
        audio.play(new Tone(440, 1).levels(0.4).save(folder, format));
        audio.play(new Tone(1000, 1).levels(0.4, 0.4).save(folder, format));
        Heard heard = hear(0.5);
        assertThat(List.of(heard.left(440), heard.right(440), heard.left(1000), heard.right(1000)))
                .allSatisfy(level -> assertThat(level).isCloseTo(0.4, within(0.015)));
    }

    /** The channels are in the order of WAV, which oggenc turns into that of Vorbis. */
    @ParameterizedTest
    @CsvSource({
        "wav, 6, 0, 0, 0.5, 0",
        "wav, 6, 0, 2, 0.35, 0.35",
        "wav, 6, 63, 3, 0.25, 0.25",
        "wav, 6, 1551, 5, 0, 0.35",
        "wav, 4, 0, 2, 0.35, 0",
        "wav, 4, 263, 2, 0.35, 0.35",
        "wav, 8, 0, 6, 0.35, 0",
        "wav, 10, 0, 9, 0.25, 0.25",
        "ogg, 3, 7, 2, 0.35, 0.35",
        "ogg, 6, 63, 1, 0, 0.5",
        "ogg, 6, 63, 2, 0.35, 0.35",
        "ogg, 6, 63, 4, 0.35, 0",
        "ogg, 6, 63, 5, 0, 0.35",
        "ogg, 8, 1599, 7, 0, 0.35"
    })
    void everySpeakerOfSurroundSoundIsHeardOnItsSide(
            String format, int channels, int mask, int channel, double left, double right) throws Exception {
        double[] levels = new double[channels];
        levels[channel] = 0.5;
        audio.play(new Tone(440, 0.3).levels(levels).speakers(mask).save(folder, format));
        Heard heard = hear(0.2);
        assertLevel(heard.left(440), left);
        assertLevel(heard.right(440), right);
    }

    @ParameterizedTest
    @CsvSource({"ogg, 0.3", "ogg, 3.1", "mp3 -V2, 0.3"})
    void filesThatWereJoinedAreHeardInTurnWhateverTheirRatesAndChannels(String format, double each) throws Exception {
        Sound joined = file(Tone.join(
                Files.readAllBytes(new Tone(440, each)
                        .rate(22_050)
                        .levels(0.5)
                        .save(folder, format)
                        .file()),
                Files.readAllBytes(new Tone(1000, each).save(folder, format).file())));
        assertThat(joined.duration()).isCloseTo(2 * each, within(1e-9));
        audio.play(joined);
        assertLevel(hear(each).right(440), 0.5);
        assertLevel(hear(each).right(1000), 0.5);
        hear(0.01);
        assertThat(hear(0.1).peak()).isZero();
    }

    /** One of 0.3 s is decoded once, and one of 6.1 s is streamed. A gap of two samples would fail this. */
    @ParameterizedTest
    @CsvSource({"wav, 0.3", "wav, 6.1", "ogg, 0.3", "ogg, 6.1", "mp3 -V2, 0.3", "mp3 -V2, 6.1"})
    void aLoopHasNoGap(String format, double seconds) throws Exception {
        audio.play(new Tone(2000, seconds).save(folder, format), LOOP);
        hear(seconds - 0.1);
        Heard acrossTheSeam = hear(0.2);
        assertThat(acrossTheSeam.left(2000)).isCloseTo(0.5, within(0.015));
        assertThat(acrossTheSeam.largestJump()).isLessThan(0.25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "OggS and then nothing", "RIFF0000WAVEfmt ", "ID3 an MP3"})
    void aDamagedFileIsNamedOnceAndTheRestPlays(String content) throws IOException {
        assertNamedOnce(content.getBytes(StandardCharsets.US_ASCII), "save it again as Ogg Vorbis, WAV or MP3");
    }

    @ParameterizedTest
    @CsvSource({
        "24, 0, samples a second",
        "24, -1, samples a second",
        "24, 2147483647, samples a second",
        "20, 1, 0 channels",
        "20, 131089, ADPCM",
        "32, 0, 0 bits"
    })
    void soIsAWavThatClaimsWhatCannotBePlayed(int offset, int value, String cause) throws IOException {
        assertNamedOnce(patched(offset, value), cause);
    }

    @Test
    void soIsOneThatEndsAfterItsHeader() throws IOException {
        assertNamedOnce(Arrays.copyOf(new Tone(440, 1).wav(), 44), "no samples");
    }

    private void playsFor(double seconds, Sound sound) {
        assertThat(sound.duration()).isCloseTo(seconds, within(1e-4));
        audio.play(sound);
        Heard heard = hear(seconds);
        // LAME turns a file of constant bit rate down by a twentieth.
        assertThat(List.of(heard.left(440), heard.right(440)))
                .allSatisfy(level -> assertThat(level).isBetween(0.465, 0.51));
        assertThat(heard.left(880) + heard.left(1320)).isLessThan(0.01);
        hear(0.02);
        assertThat(hear(0.05).peak()).isZero();
    }

    private void assertNamedOnce(byte[] content, String cause) throws IOException {
        Sound broken = new Sound("broken", Files.write(folder.resolve("broken.ogg"), content));
        assertThatThrownBy(broken::duration).isInstanceOf(AssetException.class).hasMessageContaining(cause);
        audio.play(new Tone(440, 1).save(folder));
        assertThat(StandardError.during(() -> {
                    audio.play(broken);
                    audio.play(broken, LOOP);
                    assertLevel(hear(0.2).left(440), 0.5);
                }))
                .singleElement()
                .asString()
                .contains("broken.ogg", cause);
    }

    private static byte[] patched(int offset, int value) {
        return ByteBuffer.wrap(new Tone(440, 0.3).wav())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(offset, value)
                .array();
    }

    private Sound file(byte[] content) throws IOException {
        return Sound.of(Files.write(Files.createTempFile(folder, "sound", ""), content));
    }
}
