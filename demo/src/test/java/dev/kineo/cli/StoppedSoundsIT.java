package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.testing.NeedsDisplay;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays a game in a window while OpenAL writes what is heard to a file. A speech is on the left, a click on the right. */
@NeedsDisplay
class StoppedSoundsIT {
    private static final int RATE = 22_050;
    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"<load slot='start'/>", "<goto scene='game.xml' reset='all'/>"})
    void whatBeganEarlierStopsAndTheClickThatAskedIsHeard(String restart) throws Exception {
        tone("speech.wav", 60, LEFT);
        tone("click.wav", 0.6, RIGHT);
        Files.writeString(folder.resolve("game.xml"), """
                <scene id="g" w="64" h="64">
                  <res id="speech" src="speech.wav"/> <res id="click" src="click.wav"/>
                  <obj>
                    <key name="s"><save slot="start"/><play res="speech"/></key>
                    <key name="r"><play res="click"/>%s</key>
                    <key name="q"><quit/></key>
                  </obj>
                </scene>""".formatted(restart));
        Files.writeString(folder.resolve("play.txt"), "100 key s\n700 key r\n1900 key q");
        Files.writeString(
                folder.resolve("al.conf"),
                "[general]\nchannels=stereo\nstereo-mode=speakers\nsample-type=int16\nfrequency=" + RATE
                        + "\n[wave]\nfile=heard.wav\n");

        Jar.kineo(
                        folder,
                        Map.of("ALSOFT_CONF", "al.conf", "ALSOFT_DRIVERS", "wave"),
                        "run",
                        "game.xml",
                        "--input",
                        "play.txt")
                .success();

        IntSummaryStatistics speech = loudFrames(LEFT);
        IntSummaryStatistics click = loudFrames(RIGHT);
        assertThat(speech.getCount()).isPositive();
        assertThat(click.getCount()).isGreaterThan(RATE / 2);
        assertThat(speech.getMax()).isLessThan(click.getMax());
    }

    private IntSummaryStatistics loudFrames(int channel) throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve("heard.wav"));
        int start = new String(file, StandardCharsets.ISO_8859_1).indexOf("data") + 8;
        ShortBuffer samples = ByteBuffer.wrap(file, start, file.length - start)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(0, samples.limit() / 2)
                .filter(frame -> Math.abs(samples.get(2 * frame + channel)) > 4000)
                .summaryStatistics();
    }

    /** A square wave, so that nearly every frame of it is loud. */
    private void tone(String name, double seconds, int channel) throws IOException {
        int frames = (int) (seconds * RATE);
        ByteBuffer samples = ByteBuffer.allocate(4 * frames);
        for (int frame = 0; frame < frames; frame++) {
            samples.putShort(4 * frame + 2 * channel, (short) (frame / 50 % 2 == 0 ? 16_000 : -16_000));
        }
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()), new AudioFormat(RATE, 16, 2, true, true), frames),
                AudioFileFormat.Type.WAVE,
                folder.resolve(name).toFile());
    }
}
