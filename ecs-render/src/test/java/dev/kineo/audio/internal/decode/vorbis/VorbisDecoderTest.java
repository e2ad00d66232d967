package dev.kineo.audio.internal.decode.vorbis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.Equipment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reference encoder makes the files, and the reference decoder says what they hold. */
@ExtendWith(Equipment.Encoders.class)
class VorbisDecoderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "1, 8000, -1",
        "1, 32000, 2",
        "2, 22050, 4",
        "2, 44100, -1",
        "2, 48000, 10",
        "2, 96000, 5",
        "4, 44100, 3",
        "6, 22050, 3",
        "6, 44100, 1",
        "6, 48000, 3",
        "6, 48000, 7",
        "8, 48000, 3"
    })
    void everySampleIsThatOfTheReferenceDecoder(int channels, int rate, int quality) throws Exception {
        byte[] ogg = encode(channels, rate, quality, rate / 2);
        run("oggdec", "-Q", "-R", "-o", "decoded.raw", "sound.ogg");
        ShortBuffer expected = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("decoded.raw")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        FloatBuffer decoded = decode(ogg);

        assertThat(expected.remaining()).isEqualTo(rate / 2 * channels).isLessThanOrEqualTo(decoded.remaining());
        double worst = 0;
        while (expected.hasRemaining()) {
            worst = Math.max(worst, Math.abs(decoded.get() * 32_768.0 - expected.get()));
        }
        assertThat(worst).isLessThan(1);
    }

    @Test
    void aDamagedPageIsPassedOver() throws Exception {
        byte[] ogg = encode(1, 44_100, 5, 4 * 44_100);
        int whole = decode(ogg).remaining();
        ogg[ogg.length / 2] ^= 1;
        assertThat(decode(ogg).remaining()).isBetween(whole / 2, whole - 1);
    }

    /** Each channel has a tone of its own and bursts of noise, which call for short blocks; and each is silent for a time. */
    private byte[] encode(int channels, int rate, int quality, int frames) throws IOException, InterruptedException {
        Random noise = new Random(1);
        ByteBuffer raw = ByteBuffer.allocate(2 * channels * frames);
        raw.order(ByteOrder.LITTLE_ENDIAN);
        for (int frame = 0; frame < frames; frame++) {
            for (int channel = 0; channel < channels; channel++) {
                double sample = 6000 * Math.sin(frame * 0.01 * (channel + 1))
                        + (frame % 5000 < 300 ? noise.nextDouble(-8000, 8000) : 0);
                raw.putShort((short) ((frame / 6000 + channel) % 3 == 2 ? 0 : sample));
            }
        }
        Files.write(folder.resolve("sound.raw"), raw.array());
        run("oggenc", "-Q", "-r", "-C" + channels, "-R" + rate, "-q" + quality, "-o", "sound.ogg", "sound.raw");
        return Files.readAllBytes(folder.resolve("sound.ogg"));
    }

    private static FloatBuffer decode(byte[] ogg) throws IOException {
        VorbisDecoder decoder = new VorbisDecoder(new ByteArrayInputStream(ogg));
        FloatBuffer all = FloatBuffer.allocate(1 << 18);
        for (FloatBuffer block = decoder.next(); block.hasRemaining(); block = decoder.next()) {
            all.put(block);
        }
        return all.flip();
    }

    private void run(String... command) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
    }
}
