package dev.kineo.audio.internal;

import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.EXTThreadLocalContext.alcGetThreadContext;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTDeviceClock.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.SOFTXHoldOnDisconnect;

/** An OpenAL device and its context. The context is set for one thread only, so games can sound side by side. */
final class Device implements AutoCloseable {
    private final long device;
    private final long context;
    private final ALCapabilities capabilities;

    private final long[] nanos = {0};
    private long outerContext;
    private @Nullable ALCapabilities outerCapabilities;
    private boolean entered;

    private Device(long device, long context) {
        this.device = device;
        this.context = context;
        ALCCapabilities ofDevice = ALC.createCapabilities(device);
        takeThread();
        capabilities = AL.createCapabilities(ofDevice);
        // What plays then waits for the device to be reopened, and goes on from where it was.
        AL10.alDisable(SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
        leave();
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

    /** A device that is unplugged stays open, but never plays again. */
    long handle() {
        return device;
    }

    /** The seconds of sound that it has put out. They stand still while it is unplugged. */
    double seconds() {
        alcGetInteger64vSOFT(device, ALC_DEVICE_CLOCK_SOFT, nanos);
        return (double) nanos[0] / 1e9;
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
