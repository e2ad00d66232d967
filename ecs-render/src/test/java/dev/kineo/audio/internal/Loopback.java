package dev.kineo.audio.internal;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import dev.kineo.Kineo;
import dev.kineo.render.internal.Platforms;
import dev.kineo.sound.Audio;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A game that is heard through OpenAL's loopback device, which needs no sound card. It stands in for the machine's
 * devices as OpenAL Soft's alc.cpp has them behave: an unplugged one renders nothing, a reopen that fails leaves the old
 * one as it was, and one that succeeds keeps every source.
 */
final class Loopback implements SoundSystem, AutoCloseable {
    static final int RATE = 44_100;

    private static final int FRAME = RATE / 100;

    static {
        Platforms.prepare();
    }

    final Kineo game = Kineo.builder().build();
    final Audio audio = game.audio();
    final Mixer mixer = new Mixer(game.world(), this, false);

    /** The system's default device; null if it has none. */
    @Nullable
    String defaultDevice = "speakers";

    /** The one that sound goes to; null once that is unplugged. */
    @Nullable
    String playingOn;

    int defaultChanges;
    int tries;
    boolean busy;

    private long handle;
    private long nanos;

    @Override
    public @Nullable Device open() {
        if (!connect()) {
            return null;
        }
        handle = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        return Device.of(
                handle,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                ALC_FREQUENCY,
                RATE,
                0);
    }

    @Override
    public boolean reopen(Device device) {
        return connect();
    }

    @Override
    public boolean isConnected(Device device) {
        return playingOn != null;
    }

    @Override
    public int defaultChanges() {
        return defaultChanges;
    }

    @Override
    public long nanoTime() {
        return nanos;
    }

    void load(Path folder, String scene) throws IOException {
        game.load(Files.writeString(folder.resolve("game.xml"), scene));
    }

    /** Plays the game for so long, at 100 frames a second. */
    Heard hear(double seconds) {
        return hear(seconds, () -> {
            game.step(0.01);
            mixer.update();
            mixer.tick();
        });
    }

    /** Lets time pass in which only this is done, 100 times a second. */
    Heard hear(double seconds, Runnable work) {
        int frames = (int) Math.round(seconds * 100);
        float[] heard = new float[2 * FRAME * frames];
        float[] frame = new float[2 * FRAME];
        for (int i = 0; i < frames; i++) {
            work.run();
            nanos += 10_000_000;
            if (playingOn != null) {
                alcRenderSamplesSOFT(handle, frame, FRAME);
                System.arraycopy(frame, 0, heard, i * frame.length, frame.length);
            }
        }
        return new Heard(heard);
    }

    @Override
    public void close() {
        mixer.close();
    }

    private boolean connect() {
        tries++;
        if (defaultDevice == null || busy) {
            return false;
        }
        playingOn = defaultDevice;
        return true;
    }
}
