package dev.kineo.audio.internal;

import dev.kineo.audio.internal.decode.Decoder;
import dev.kineo.internal.util.FileVersion;
import dev.kineo.render.internal.Warnings;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.internal.soundfile.SoundFile;
import dev.kineo.sound.internal.Voice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * All that is sounding, and the files that it was read from. A file that cannot be played is reported once, and the
 * rest goes on. The device must be current.
 */
final class Playbacks {
    /** OpenAL Soft has 256 sources. Past this many voices, the oldest that is not a loop gives way. */
    static final int MOST_VOICES = 128;

    private final List<Playback> playing = new ArrayList<>();
    private final Clips clips = new Clips(file -> playing.stream().anyMatch(playback -> playback.isOf(file)));
    private final Map<Path, FileVersion> read = new HashMap<>();
    private final Set<Path> damaged = new HashSet<>();

    /** The oldest first. */
    List<Playback> all() {
        return playing;
    }

    boolean has(Voice voice) {
        for (int i = 0; i < playing.size(); i++) {
            if (playing.get(i).voice == voice) {
                return true;
            }
        }
        return false;
    }

    /** Readies a voice, which is heard from the next {@link #advance} on. */
    void add(Voice voice) {
        Path file = voice.sound().file();
        if (damaged.contains(file) || !makeRoom()) {
            return;
        }
        try {
            Integer clip = clips.buffer(file);
            playing.add(clip == null ? load(voice) : Playback.of(voice, clip));
        } catch (AssetException unreadable) {
            giveUp(voice, unreadable);
        }
    }

    void advance(double seconds) {
        for (int i = playing.size() - 1; i >= 0; i--) {
            if (!goesOn(playing.get(i), seconds)) {
                playing.remove(i).close();
            }
        }
    }

    void stop(Predicate<Voice> which, double fade) {
        if (fade == 0) {
            end(playback -> which.test(playback.voice));
        } else {
            playing.stream().filter(playback -> which.test(playback.voice)).forEach(playback -> playback.fadeOut(fade));
        }
    }

    void end(Predicate<Playback> which) {
        for (int i = playing.size() - 1; i >= 0; i--) {
            if (which.test(playing.get(i))) {
                playing.remove(i).close();
            }
        }
    }

    /** Ends what plays from a file that has changed, which is read again when it is next asked for. */
    void forgetChangedFiles() {
        for (Path file : List.copyOf(read.keySet())) {
            if (!FileVersion.of(file).equals(read.get(file))) {
                read.remove(file);
                damaged.remove(file);
                end(playback -> playback.isOf(file));
                clips.remove(file);
            }
        }
    }

    void clear() {
        end(playback -> true);
        clips.clear();
    }

    private boolean goesOn(Playback playback, double seconds) {
        try {
            return playback.advance(seconds);
        } catch (AssetException unreadable) {
            giveUp(playback.voice, unreadable);
            return false;
        }
    }

    private Playback load(Voice voice) {
        Path file = voice.sound().file();
        read.put(file, FileVersion.of(file));
        Decoder decoder = new Decoder(SoundFile.read(file));
        return Clips.isShort(decoder)
                ? Playback.of(voice, clips.add(decoder))
                : Playback.of(voice, new SoundStream(decoder, voice.isLoop()));
    }

    private boolean makeRoom() {
        for (int i = 0; playing.size() >= MOST_VOICES && i < playing.size(); i++) {
            if (!playing.get(i).voice.isLoop() || playing.get(i).isFadingOut()) {
                playing.remove(i).close();
            }
        }
        return playing.size() < MOST_VOICES;
    }

    private void giveUp(Voice voice, AssetException cause) {
        if (damaged.add(voice.sound().file())) {
            Warnings.warn(String.valueOf(cause.getMessage()));
        }
    }
}
