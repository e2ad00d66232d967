package dev.kineo.audio.internal;

import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.openal.AL10.*;

import dev.kineo.render.internal.Platforms;
import dev.kineo.scene.Sound;
import dev.kineo.testing.OwnJvm;
import dev.kineo.testing.StandardError;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.lwjgl.openal.SOFTXHoldOnDisconnect;

/** Devices come and go, as {@link Loopback} has them. */
class DevicesTest extends LoopbackCase {
    @Test
    void musicMovesToHeadphonesWithoutABreakThoughTheSpeakersStayConnected() throws IOException {
        playHalfOfTheMusic();
        loopback.defaultDevice = "headphones";
        loopback.defaultChanges++;
        assertLevels(hear(0.5), 0, 0.5);
        assertThat(loopback.playingOn).isEqualTo("headphones");
        assertThat(loopback.tries).isEqualTo(2);
    }

    @Test
    void aDeviceThatIsNotReadyIsTriedEverySecondAndTheOldOnePlaysMeanwhile() throws IOException {
        audio.playMusic(new Tone(440, 1).save(folder), 0);
        hear(0.1);
        loopback.defaultDevice = "headphones";
        loopback.defaultChanges++;
        loopback.busy = true;
        assertLevels(hear(2.5), 0.5, 0);
        assertThat(loopback.tries).isEqualTo(1 + 3);
        loopback.busy = false;
        hear(3);
        assertThat(loopback.playingOn).isEqualTo("headphones");
        assertThat(loopback.tries).isEqualTo(1 + 4);
    }

    @Test
    void afterTheOnlyDeviceWasUnpluggedTheMusicGoesOnButNoEffectComesLate() throws IOException {
        Sound effect = new Tone(3000, 2).save(folder);
        audio.play(effect);
        playHalfOfTheMusic();
        loopback.defaultDevice = null;
        loopback.playingOn = null;
        hear(0.5);
        audio.play(effect);
        loopback.defaultDevice = "speakers";
        hear(0.5);

        Heard heard = hear(0.4);
        assertLevels(heard, 0, 0.5);
        assertLevel(heard.left(3000), 0);
    }

    @Test
    void withNoDeviceTheGameRunsWithOneWarningAndIsHeardOnceThereIsOne() throws IOException {
        Sound sound = new Tone(440, 1).save(folder);
        loopback.defaultDevice = null;
        assertThat(StandardError.during(() -> hear(0.1))).isEmpty();
        assertThat(StandardError.during(() -> {
                    audio.play(sound);
                    audio.playMusic(sound, 0);
                    hear(2.5);
                }))
                .containsExactly("warning: there is no sound device, so the game runs silently");

        loopback.defaultDevice = "headphones";
        hear(1);
        assertLevels(hear(0.2), 0.5, 0);
    }

    @Test
    void theLibraryHasWhatTheStandInTakesForGranted() throws Exception {
        assertThat(OwnJvm.run(
                        folder, Map.of("ALSOFT_DRIVERS", "null"), Duration.ofMinutes(1), RealDevice.class.getName()))
                .isEmpty();
    }

    private void playHalfOfTheMusic() throws IOException {
        audio.playMusic(Tone.inTurn(folder, new Tone(440, 0.5), new Tone(1000, 0.5)), 0);
        assertLevels(hear(0.5), 0.5, 0);
    }

    public static final class RealDevice {
        private RealDevice() {}

        public static void main(String[] args) {
            Platforms.prepare();
            OpenAlSystem system = new OpenAlSystem();
            try (Device device = Objects.requireNonNull(system.open())) {
                assertThat(system.defaultChanges()).isZero();
                device.enter();
                assertThat(alIsEnabled(SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT))
                        .isFalse();
                int source = alGenSources();
                double before = device.seconds();

                assertThat(system.reopen(device)).isTrue();
                assertThat(system.isConnected(device)).isTrue();
                assertThat(alIsSource(source)).isTrue();
                assertThat(device.seconds()).isGreaterThanOrEqualTo(before);
                assertThat(alGetError()).isEqualTo(AL_NO_ERROR);
            }
        }
    }
}
