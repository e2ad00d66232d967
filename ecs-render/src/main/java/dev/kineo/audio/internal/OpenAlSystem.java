package dev.kineo.audio.internal;

import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.*;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** The machine's own sound devices, through OpenAL Soft. */
final class OpenAlSystem implements SoundSystem {
    /**
     * A flat game has no directions, so the headphone filter would only colour its sounds. The limiter turns down
     * what adds up to more than full scale; by default a device that takes floats has none, and cracks.
     */
    private final int[] attributes = {ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};

    private final int[] connected = {ALC_TRUE};
    private boolean loaded;

    @Override
    public @Nullable Device open() {
        if (Platform.get() == Platform.LINUX && !loaded) {
            silenceAlsa();
        }
        try {
            long device = alcOpenDevice((ByteBuffer) null);
            loaded = true;
            return Device.of(device, attributes);
        } catch (LinkageError noLibrary) {
            return null;
        }
    }

    @Override
    public boolean reopen(Device device) {
        return alcReopenDeviceSOFT(device.handle(), (ByteBuffer) null, attributes);
    }

    @Override
    public boolean isConnected(Device device) {
        alcGetIntegerv(device.handle(), ALC_CONNECTED, connected);
        return connected[0] != ALC_FALSE;
    }

    @Override
    public int defaultChanges() {
        return loaded ? SystemEvents.DEFAULT_CHANGES.get() : 0;
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    /** ALSA prints eight lines where there is no sound card, unless it has another function to call: any harmless one. */
    private static void silenceAlsa() {
        try {
            SharedLibrary alsa = APIUtil.apiCreateLibrary("libasound.so.2");
            JNI.invokePI(
                    APIUtil.apiGetFunctionAddress(alsa, "snd_asoundlib_version"),
                    APIUtil.apiGetFunctionAddress(alsa, "snd_lib_error_set_handler"));
        } catch (UnsatisfiedLinkError noAlsa) {
            // Then it prints nothing either.
        }
    }

    /**
     * OpenAL has one listener for the whole process, so all games share this count. It is called on a thread of the
     * system's, which may not call OpenAL.
     */
    private static final class SystemEvents {
        static final AtomicInteger DEFAULT_CHANGES = new AtomicInteger();

        static {
            alcEventCallbackSOFT(
                    (event, deviceType, device, length, message, unused) -> {
                        if (event == ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT
                                && deviceType == ALC_PLAYBACK_DEVICE_SOFT) {
                            DEFAULT_CHANGES.incrementAndGet();
                        }
                    },
                    0);
            alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }

        private SystemEvents() {}
    }
}
