package dev.kineo.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alIsSource;
import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.EXTThreadLocalContext.alcGetThreadContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTLoopback.*;

import dev.kineo.Kineo;
import dev.kineo.scene.Sound;
import dev.kineo.testing.OwnJvm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;

class SoundPlayerTest {
    @TempDir
    Path folder;

    /** OpenAL writes what the default device plays to a file. */
    @ParameterizedTest
    @ValueSource(strings = {"process", "thread"})
    void aHostWithNoWindowHearsTheGameAndKeepsItsOwnOpenAlContext(String scope) throws Exception {
        Files.copy(Path.of("../docs/assets/chime.ogg"), folder.resolve("chime.ogg"));
        Files.writeString(
                folder.resolve("game.xml"),
                "<scene><res id='chime' src='chime.ogg'/><obj><run><play res='chime'/></run></obj></scene>");
        Files.writeString(folder.resolve("al.conf"), "[general]\nsample-type=int16\n[wave]\nfile=heard.wav\n");
        OwnJvm.run(
                folder,
                Map.of("ALSOFT_CONF", "al.conf", "ALSOFT_DRIVERS", "wave"),
                Duration.ofMinutes(1),
                Host.class.getName(),
                scope);

        assertThat(loudSamples()).isGreaterThan(1000);
    }

    /** As on Windows while the player holds the title bar. A stream has a second and a half queued at most. */
    @Test
    void musicPlaysOnWhileTheGamesThreadIsHeldUp() throws Exception {
        byte[] drone = new byte[8 * 44_100];
        Arrays.fill(drone, (byte) 64);
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(drone), new AudioFormat(44_100, 8, 1, true, false), drone.length),
                AudioFileFormat.Type.WAVE,
                folder.resolve("drone.wav").toFile());
        Files.writeString(
                folder.resolve("al.conf"),
                "[general]\nsample-type=int16\nchannels=mono\nfrequency=44100\n[wave]\nfile=heard.wav\n");

        OwnJvm.run(
                folder,
                Map.of("ALSOFT_CONF", "al.conf", "ALSOFT_DRIVERS", "wave"),
                Duration.ofMinutes(1),
                HeldUp.class.getName());

        assertThat(loudSamples()).isGreaterThan(2 * 44_100);
    }

    @Test
    void aClosedOneSaysSo() {
        SoundPlayer sound = new SoundPlayer(Kineo.builder().build().world());
        sound.close();
        sound.close();
        assertThatIllegalStateException().isThrownBy(sound::update).withMessageContaining("closed");
    }

    private long loudSamples() throws IOException {
        ShortBuffer heard = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("heard.wav")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(0, heard.limit())
                .filter(i -> Math.abs(heard.get(i)) > 500)
                .count();
    }

    public static final class HeldUp {
        private HeldUp() {}

        public static void main(String[] args) throws InterruptedException {
            Kineo kineo = Kineo.builder().build();
            try (SoundPlayer sound = new SoundPlayer(kineo.world())) {
                kineo.audio().playMusic(Sound.of(Path.of("drone.wav")), 0);
                sound.update();
                Thread.sleep(2500);
            }
        }
    }

    /** Has a context of its own, for the whole process or for its thread, and looks for its source after each call. */
    public static final class Host {
        private Host() {}

        public static void main(String[] scope) throws InterruptedException {
            long device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
            long context = alcCreateContext(device, new int[] {
                ALC_FORMAT_CHANNELS_SOFT, ALC_MONO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, 44_100, 0
            });
            assertThat(scope[0].equals("thread") ? alcSetThreadContext(context) : alcMakeContextCurrent(context))
                    .isTrue();
            AL.createCapabilities(ALC.createCapabilities(device));
            long ofThread = alcGetThreadContext();
            int source = alGenSources();
            Runnable check = () -> assertThat(alcGetThreadContext() == ofThread && alIsSource(source))
                    .isTrue();

            Kineo kineo = Kineo.builder().build();
            kineo.load(Path.of("game.xml"));
            try (SoundPlayer sound = new SoundPlayer(kineo.world())) {
                for (int frame = 0; frame < 30; frame++) {
                    check.run();
                    kineo.step(0.02);
                    sound.update();
                    Thread.sleep(20);
                }
                sound.switchTo(Kineo.builder().build().world());
                check.run();
            }
            check.run();
        }
    }
}
