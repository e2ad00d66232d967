package dev.kineo.audio.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.scene.Sound;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Makes the file of a sine tone. By default that is a WAV of 16 bits in stereo, at half of full scale. */
final class Tone {
    private final int hertz;
    private final double seconds;
    private int rate = Loopback.RATE;
    private int bits = 16;
    private boolean floating;
    private int speakers;
    private double[] levels = {0.5, 0.5};

    Tone(int hertz, double seconds) {
        this.hertz = hertz;
        this.seconds = seconds;
    }

    Tone rate(int rate) {
        this.rate = rate;
        return this;
    }

    Tone samples(int bits, boolean floating) {
        this.bits = bits;
        this.floating = floating;
        return this;
    }

    /** One amplitude for each channel. */
    Tone levels(double... levels) {
        this.levels = levels;
        return this;
    }

    Tone speakers(int mask) {
        speakers = mask;
        return this;
    }

    Sound save(Path folder) throws IOException {
        return Sound.of(Files.write(folder.resolve(hertz + ".wav"), wav()));
    }

    /** The format is wav, ogg or mp3, and then any options of its encoder. */
    Sound save(Path folder, String format) throws IOException, InterruptedException {
        Path wav = save(folder).file();
        if (format.equals("wav")) {
            return Sound.of(wav);
        }
        List<String> words = List.of(format.split(" "));
        Path file = folder.resolve(hertz + "." + words.get(0));
        boolean ogg = words.get(0).equals("ogg");
        List<String> command = Stream.of(
                        List.of(ogg ? "oggenc" : "lame", "--quiet"),
                        words.subList(1, words.size()),
                        ogg
                                ? List.of("-s1", "-o", file.toString(), wav.toString())
                                : List.of(wav.toString(), file.toString()))
                .flatMap(List::stream)
                .toList();
        assertThat(new ProcessBuilder(command).inheritIO().start().waitFor()).isZero();
        return Sound.of(file);
    }

    byte[] wav() {
        return riff(format(), data());
    }

    byte[] format() {
        int codec = floating ? 3 : 1;
        int frame = levels.length * bits / 8;
        ByteBuffer format = ByteBuffer.allocate(speakers == 0 ? 16 : 40);
        format.order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) (speakers == 0 ? codec : 0xfffe))
                .putShort((short) levels.length)
                .putInt(rate)
                .putInt(rate * frame)
                .putShort((short) frame)
                .putShort((short) bits);
        if (speakers != 0) {
            format.putShort((short) 22)
                    .putShort((short) bits)
                    .putInt(speakers)
                    .putInt(codec)
                    .putInt(0x00100000)
                    .putLong(0x719b3800aa000080L);
        }
        return chunk("fmt ", format.array());
    }

    byte[] data() {
        int frames = (int) Math.round(seconds * rate);
        ByteBuffer data = ByteBuffer.allocate(frames * levels.length * bits / 8);
        data.order(ByteOrder.LITTLE_ENDIAN);
        for (int frame = 0; frame < frames; frame++) {
            double wave = Math.sin(2 * Math.PI * hertz * frame / rate);
            for (double level : levels) {
                put(data, level * wave);
            }
        }
        return chunk("data", data.array());
    }

    /** Saves two tones of one format as both.wav. */
    static Sound inTurn(Path folder, Tone first, Tone second) throws IOException {
        byte[] samples = join(Stream.of(first.data(), second.data())
                .map(data -> Arrays.copyOfRange(data, 8, data.length))
                .toArray(byte[][]::new));
        return Sound.of(Files.write(folder.resolve("both.wav"), riff(first.format(), chunk("data", samples))));
    }

    static byte[] chunk(String id, byte[] content) {
        return join(
                id.getBytes(StandardCharsets.US_ASCII),
                ByteBuffer.allocate(4)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(content.length)
                        .array(),
                content);
    }

    static byte[] riff(byte[]... chunks) {
        return chunk("RIFF", join("WAVE".getBytes(StandardCharsets.US_ASCII), join(chunks)));
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private void put(ByteBuffer data, double sample) {
        if (floating && bits == 32) {
            data.putFloat((float) sample);
        } else if (floating) {
            data.putDouble(sample);
        } else {
            int whole = (int) (sample * 0x1p31) ^ (bits == 8 ? Integer.MIN_VALUE : 0);
            for (int shift = 32 - bits; shift < 32; shift += 8) {
                data.put((byte) (whole >> shift));
            }
        }
    }
}
