package dev.kineo.audio.internal;

import com.artemis.World;
import dev.kineo.internal.util.FileVersion;
import dev.kineo.render.internal.Warnings;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.scene.internal.Sounds;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a world's {@link Sounds}. With no device it stays silent, and says so at the first sound. A file that cannot be
 * played is reported once, and the game goes on. A file that has changed is read again once the scene changes or is
 * reloaded.
 */
public final class Mixer implements Sounds.Speaker, AutoCloseable {
    /** OpenAL Soft has 256 sources. Past this many voices, the oldest that is not a loop gives way. */
    static final int MOST_VOICES = 128;

    private final List<Playback> playing = new ArrayList<>();
    private final Clips clips = new Clips(file -> playing.stream().anyMatch(playback -> playback.isOf(file)));
    private final Map<Path, FileVersion> read = new HashMap<>();
    private final Set<Path> damaged = new HashSet<>();
    private final Supplier<@Nullable Device> opener;
    private Sounds sounds;
    private Entities entities;
    private @Nullable SceneSettings lastScene;
    private @Nullable Device device;
    private boolean opened;
    private boolean muted;

    /** Attaches itself to a world. The default device is opened at the first sound. */
    public Mixer(World world) {
        this(world, Device::standard);
    }

    Mixer(World world, Supplier<@Nullable Device> opener) {
        this.opener = opener;
        sounds = Parts.get(world, Sounds.class);
        entities = Entities.of(world);
        sounds.attach(this);
    }

    /** Leaves its world silent, and plays another on the same device. */
    public void serve(World world) {
        sounds.attach(null);
        stop(voice -> true);
        sounds = Parts.get(world, Sounds.class);
        entities = Entities.of(world);
        sounds.attach(this);
    }

    @Override
    public void playOnce(Sounds.Voice voice) {
        try {
            forgetChangedFiles();
            start(voice, false);
        } finally {
            leave();
        }
    }

    @Override
    public void stop(Predicate<Sounds.Voice> which) {
        try {
            end(playback -> which.test(playback.voice));
        } finally {
            leave();
        }
    }

    /** Turns all sound down or up again, from the next {@link #update} on, and unknown to the game. */
    public void mute(boolean mute) {
        muted = mute;
    }

    /** Call once a frame: starts and ends loops, follows the volumes, and feeds the streams. */
    public void update() {
        try {
            mix();
        } finally {
            leave();
        }
    }

    private void mix() {
        if (device != null && !device.isConnected()) {
            // Headphones were pulled out, say. The loops start again below, on whatever is the default device now.
            closeDevice();
            opened = false;
        }
        forgetChangedFiles();
        List<Sounds.Voice> loops = sounds.loops();
        for (int i = 0; i < loops.size(); i++) {
            if (!isPlaying(loops.get(i))) {
                start(loops.get(i), true);
            }
        }
        if (playing.isEmpty() || !enter()) {
            return;
        }
        double master = muted ? 0 : sounds.masterVolume();
        for (int i = playing.size() - 1; i >= 0; i--) {
            if (!advance(playing.get(i), master)) {
                playing.remove(i).close();
            }
        }
    }

    /** Falls silent, and frees everything native. */
    @Override
    public void close() {
        sounds.attach(null);
        closeDevice();
    }

    private void closeDevice() {
        if (device != null) {
            device.enter();
            end(playback -> true);
            clips.clear();
            device.close();
            device = null;
        }
    }

    private void end(Predicate<Playback> which) {
        for (int i = playing.size() - 1; i >= 0; i--) {
            if (which.test(playing.get(i)) && enter()) {
                playing.remove(i).close();
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A scene that is reloaded has an equal backdrop, but never the same.
    private void forgetChangedFiles() {
        SceneSettings scene = entities.current().sceneSettings();
        if (scene != lastScene) {
            lastScene = scene;
            read.keySet().stream().filter(this::hasChanged).toList().forEach(this::forget);
        }
    }

    private boolean hasChanged(Path file) {
        return !FileVersion.of(file).equals(read.get(file));
    }

    private void forget(Path file) {
        read.remove(file);
        damaged.remove(file);
        end(playback -> playback.isOf(file));
        if (enter()) {
            clips.remove(file);
        }
    }

    private boolean advance(Playback playback, double master) {
        Sounds.Voice voice = playback.voice;
        if (playback.loop && !sounds.loops().contains(voice)) {
            return false;
        }
        if (playback.loop && voice.layer() != entities.current()) {
            playback.pause();
            return true;
        }
        try {
            return playback.play(master * sounds.volumeOf(voice));
        } catch (AssetException unreadable) {
            giveUp(voice, unreadable);
            return false;
        }
    }

    private void start(Sounds.Voice voice, boolean loop) {
        Path file = voice.sound().file();
        if (damaged.contains(file) || !enter() || !makeRoom()) {
            return;
        }
        try {
            Integer clip = clips.buffer(file);
            playing.add(clip == null ? load(voice, loop) : Playback.of(voice, loop, clip));
        } catch (AssetException unreadable) {
            giveUp(voice, unreadable);
        }
    }

    private Playback load(Sounds.Voice voice, boolean loop) {
        Path file = voice.sound().file();
        read.put(file, FileVersion.of(file));
        Decoder decoder = Decoder.open(file);
        return decoder.length() > Clips.LONGEST
                ? Playback.streamed(voice, loop, decoder)
                : Playback.of(voice, loop, clips.add(file, decoder));
    }

    private boolean makeRoom() {
        for (int i = 0; playing.size() >= MOST_VOICES && i < playing.size(); i++) {
            if (!playing.get(i).loop) {
                playing.remove(i).close();
            }
        }
        return playing.size() < MOST_VOICES;
    }

    private boolean isPlaying(Sounds.Voice voice) {
        for (int i = 0; i < playing.size(); i++) {
            if (playing.get(i).voice == voice) {
                return true;
            }
        }
        return false;
    }

    private void giveUp(Sounds.Voice voice, AssetException cause) {
        if (damaged.add(voice.sound().file())) {
            Warnings.warn(String.valueOf(cause.getMessage()));
        }
    }

    /** Makes the device current, and says whether there is one. */
    private boolean enter() {
        if (!opened) {
            opened = true;
            device = opener.get();
            if (device == null) {
                Warnings.warn("there is no sound device, so the game runs silently");
            }
        }
        if (device != null) {
            device.enter();
        }
        return device != null;
    }

    private void leave() {
        if (device != null) {
            device.leave();
        }
    }
}
