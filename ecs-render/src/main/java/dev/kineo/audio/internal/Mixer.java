package dev.kineo.audio.internal;

import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import com.artemis.World;
import dev.kineo.render.internal.Warnings;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Sound;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Sounds;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Plays a world's {@link Sounds}. With no device it stays silent, and says so at the first sound. A file that cannot be
 * played is reported once, and the game goes on.
 */
public final class Mixer implements Sounds.Speaker, AutoCloseable {
    /** OpenAL Soft has 256 sources. Past this many voices, the oldest that is not a loop gives way. */
    static final int MOST_VOICES = 128;

    /** A sound of more samples is streamed: about six seconds of stereo. */
    static final int LONGEST_CLIP = 1 << 19;

    /** How many short sounds are kept decoded. It is above the number of voices, so one is always idle. */
    private static final int MOST_CLIPS = 256;

    private final List<Playback> playing = new ArrayList<>();
    private final Map<Path, Integer> clips = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<Path> damaged = new HashSet<>();
    private final Sounds sounds;
    private final Entities entities;
    private final Supplier<@Nullable Device> opener;
    private @Nullable Device device;
    private boolean opened;

    /** Attaches itself to a world. The default device is opened at the first sound. */
    public Mixer(World world) {
        this(world, Device::standard);
    }

    Mixer(World world, Supplier<@Nullable Device> opener) {
        this.opener = opener;
        sounds = world.getSystem(Sounds.class);
        entities = Entities.of(world);
        sounds.attach(this);
    }

    @Override
    public void playOnce(Sounds.Voice voice) {
        start(voice, false);
    }

    @Override
    public void stop(Sound sound) {
        for (int i = playing.size() - 1; i >= 0; i--) {
            if (playing.get(i).voice.sound().equals(sound) && enter()) {
                playing.remove(i).close();
            }
        }
    }

    /** Call once a frame: starts and ends loops, follows the volumes, and feeds the streams. */
    public void update() {
        List<Sounds.Voice> loops = sounds.loops();
        for (int i = 0; i < loops.size(); i++) {
            if (!isPlaying(loops.get(i))) {
                start(loops.get(i), true);
            }
        }
        if (playing.isEmpty() || !enter()) {
            return;
        }
        double master = sounds.masterVolume();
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
        if (device != null) {
            device.enter();
            playing.forEach(Playback::close);
            playing.clear();
            clips.values().forEach(clip -> alDeleteBuffers(clip));
            device.close();
            device = null;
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
            Integer clip = clips.get(file);
            playing.add(clip == null ? load(voice, loop) : Playback.of(voice, loop, clip));
        } catch (AssetException unreadable) {
            giveUp(voice, unreadable);
        }
    }

    private Playback load(Sounds.Voice voice, boolean loop) {
        Path file = voice.sound().file();
        Decoder decoder = Decoder.open(file);
        if (decoder.length() > LONGEST_CLIP) {
            return Playback.streamed(voice, loop, decoder);
        }
        ShortBuffer samples = MemoryUtil.memAllocShort(LONGEST_CLIP);
        try (decoder) {
            if (!decoder.read(samples)) {
                throw Decoder.damaged(file, "it holds no samples");
            }
            forgetAClip();
            int clip = alGenBuffers();
            decoder.upload(clip, samples);
            clips.put(file, clip);
            return Playback.of(voice, loop, clip);
        } finally {
            MemoryUtil.memFree(samples);
        }
    }

    private void forgetAClip() {
        if (clips.size() >= MOST_CLIPS) {
            clips.keySet().stream()
                    .filter(file -> playing.stream()
                            .noneMatch(playback -> playback.voice.sound().file().equals(file)))
                    .findFirst()
                    .ifPresent(file -> alDeleteBuffers(Objects.requireNonNull(clips.remove(file))));
        }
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
}
