package dev.kineo.audio.internal;

import com.artemis.World;
import dev.kineo.internal.tools.Display;
import dev.kineo.internal.tools.ReloadWatch;
import dev.kineo.sound.internal.Soundtrack;
import dev.kineo.sound.internal.Speaker;
import dev.kineo.sound.internal.Voice;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays a world's {@link Soundtrack}. With no device it stays silent, says so at the first sound, and plays once there is one.
 *
 * <p>Two threads take turns at it, under its lock. The game's starts and stops voices, and reads their levels. A thread
 * of its own feeds the streams, moves the fades on and follows the default device, and never touches the game. So
 * music plays on while the game's thread is held up, as it is on Windows for as long as the player holds the title bar.
 */
public final class Mixer implements Speaker, AutoCloseable {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Playbacks playbacks = new Playbacks();
    private final ReloadWatch reloads = new ReloadWatch();
    private final SoundSystem system;
    private final boolean ticks;

    /** Held through a whole tick, so that the device is not closed while it is being moved. */
    private final Object ticking = new Object();

    private Display display;
    private Soundtrack sounds;
    private volatile @Nullable DefaultOutput output;

    private double tickedAt;
    private boolean muted;

    /** Attaches itself to a world. The default device is opened at the first sound. */
    public Mixer(World world) {
        this(world, new OpenAlSystem(), true);
    }

    /** Unless it is to tick by itself, the caller calls {@link #tick}. */
    Mixer(World world, SoundSystem system, boolean ticks) {
        this.system = system;
        this.ticks = ticks;
        display = new Display(world);
        sounds = display.soundtrack();
        sounds.attach(this);
    }

    /** Leaves its world silent, and plays another on the same device. */
    public synchronized void serve(World world) {
        sounds.attach(null);
        stop(voice -> true, 0);
        display = new Display(world);
        sounds = display.soundtrack();
        sounds.attach(this);
    }

    @Override
    public synchronized void playOnce(Voice voice) {
        open();
        if (enter()) {
            try {
                forgetChangedFiles();
                if (isAudible()) {
                    playbacks.add(voice);
                }
            } finally {
                leave();
            }
        }
    }

    @Override
    public synchronized void stop(Predicate<Voice> which, double fade) {
        if (!playbacks.all().isEmpty() && enter()) {
            try {
                playbacks.stop(which, fade);
            } finally {
                leave();
            }
        }
    }

    /** Turns all sound down or up again, from the next {@link #update} on, and unknown to the game. */
    public void mute(boolean mute) {
        muted = mute;
    }

    /** Call once a frame: starts and ends loops, and follows the levels. */
    public synchronized void update() {
        List<Voice> loops = sounds.loops();
        if (!loops.isEmpty()) {
            open();
        }
        if (!enter()) {
            return;
        }
        try {
            forgetChangedFiles();
            for (int i = 0; i < loops.size(); i++) {
                if (!playbacks.has(loops.get(i))) {
                    playbacks.add(loops.get(i));
                }
            }
            for (int i = 0; i < playbacks.all().size(); i++) {
                follow(playbacks.all().get(i));
            }
            playbacks.advance(0);
        } finally {
            leave();
        }
    }

    /** Falls silent, and frees everything native. */
    @Override
    public void close() {
        sounds.attach(null);
        synchronized (ticking) {
            if (enter()) {
                playbacks.clear();
                Objects.requireNonNull(device()).close();
            }
            output = null;
        }
    }

    void tick() {
        DefaultOutput open = output;
        if (open != null) {
            open.follow();
            Device device = open.device();
            if (device != null) {
                advanceTo(device.seconds());
            }
        }
    }

    private synchronized void advanceTo(double now) {
        if (!playbacks.all().isEmpty() && enter()) {
            try {
                if (!isAudible()) {
                    // These would be out of place by the time that there is a device again.
                    playbacks.end(playback -> !playback.voice.isLoop() || playback.isFadingOut());
                }
                playbacks.advance(Math.max(0, now - tickedAt));
            } finally {
                leave();
            }
        }
        tickedAt = now;
    }

    private void keepTicking() {
        while (output != null) {
            synchronized (ticking) {
                tick();
            }
            LockSupport.parkNanos(TICK_NANOS);
        }
    }

    private void follow(Playback playback) {
        Voice voice = playback.voice;
        if (voice.isLoop() && sounds.loops().contains(voice)) {
            if (playback.isFadingOut()) {
                // A checkpoint has brought it back.
                playback.cancelFadeOut();
            }
        } else if (voice.isLoop() && !playback.isFadingOut()) {
            playback.fadeOut(0);
        }
        sounds.readLevels(voice);
        playback.follow(muted ? 0 : sounds.volumeThrough(voice.bus()), sounds.isHeard(voice));
    }

    private void forgetChangedFiles() {
        if (reloads.hasReloaded(display)) {
            playbacks.forgetChangedFiles();
        }
    }

    private void open() {
        if (output == null) {
            output = new DefaultOutput(system);
            if (ticks) {
                Thread ticker = new Thread(this::keepTicking, "kineo-sound");
                ticker.setDaemon(true);
                ticker.start();
            }
        }
    }

    private boolean isAudible() {
        DefaultOutput open = output;
        return open != null && open.isAudible();
    }

    private @Nullable Device device() {
        DefaultOutput open = output;
        return open == null ? null : open.device();
    }

    /** Makes the device current, and says whether there is one. */
    private boolean enter() {
        Device device = device();
        if (device != null) {
            device.enter();
        }
        return device != null;
    }

    private void leave() {
        Objects.requireNonNull(device()).leave();
    }
}
