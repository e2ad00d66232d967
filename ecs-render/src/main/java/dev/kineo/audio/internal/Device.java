package dev.kineo.audio.internal;

import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcGetThreadContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** An OpenAL device and its context. The context is set for one thread only, so games can sound side by side. */
final class Device implements AutoCloseable {
    private final long device;
    private final long context;
    private final ALCapabilities capabilities;
    private final int[] connected = {ALC_TRUE};

    private long outerContext;
    private @Nullable ALCapabilities outerCapabilities;
    private boolean entered;

    private Device(long device, long context) {
        this.device = device;
        this.context = context;
        ALCCapabilities ofDevice = ALC.createCapabilities(device);
        takeThread();
        capabilities = AL.createCapabilities(ofDevice);
        leave();
    }

    /** The system's default device, or null if it has none. */
    static @Nullable Device standard() {
        if (Platform.get() == Platform.LINUX) {
            silenceAlsa();
        }
        try {
            // A flat game has no directions, and the headphone filter would only colour its sounds.
            return of(alcOpenDevice((ByteBuffer) null), ALC_HRTF_SOFT, ALC_FALSE, 0);
        } catch (LinkageError noLibrary) {
            return null;
        }
    }

    /** Takes over an open device; null if that is 0 or refuses a context. */
    static @Nullable Device of(long device, int... attributes) {
        if (device == 0) {
            return null;
        }
        long context = alcCreateContext(device, attributes);
        if (context == 0) {
            alcCloseDevice(device);
            return null;
        }
        return new Device(device, context);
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

    /** A device that is unplugged stays open, but never plays again. */
    boolean isConnected() {
        alcGetIntegerv(device, ALC_CONNECTED, connected);
        return connected[0] != ALC_FALSE;
    }

    /** Makes it the thread's context, until {@link #leave}. */
    void enter() {
        if (!entered) {
            takeThread();
            AL.setCurrentThread(capabilities);
        }
    }

    /** Gives the thread back the context that it had, for a host may play sounds of its own. */
    void leave() {
        if (entered) {
            entered = false;
            alcSetThreadContext(outerContext);
            AL.setCurrentThread(outerCapabilities);
        }
    }

    @Override
    public void close() {
        leave();
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    private void takeThread() {
        outerContext = alcGetThreadContext();
        outerCapabilities = outerContext == 0 ? null : AL.getCapabilities();
        alcSetThreadContext(context);
        entered = true;
    }
}
