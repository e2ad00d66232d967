package dev.kineo.sound.internal;

import com.artemis.World;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Reloads;
import dev.kineo.sound.Bus;
import dev.kineo.sound.PlayOptions;
import dev.kineo.sound.SoundHandle;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What should be heard. It makes no noise itself: a {@link Speaker} does, if one is attached.
 *
 * <p>A sound that is played once is handed to the speaker and forgotten. Loops, of which the music is one, are the
 * game's state: they are listed here, and the speaker matches itself to the list. Nothing comes back from the speaker,
 * so a game plays the same with none.
 */
public final class Sounds implements EnginePart, Soundtrack {
    private final List<Voice> loops = new ArrayList<>();

    /** Those that are played once and have a handle, until they end. */
    private final List<Voice> handled = new ArrayList<>();

    private final List<Voice> unheard = new ArrayList<>();
    private final Map<Bus, Double> busVolumes = new EnumMap<>(Bus.class);
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Journal journal;
    private final transient Map<Sound, Double> durations = new HashMap<>();
    private transient @Nullable Object durationsReadAt;
    private transient ToDoubleFunction<Bus> sceneVolumes = bus -> 1;
    private transient @Nullable Speaker speaker;
    private double volume = 1;
    private long unheardAt;
    private boolean quiet;

    /** How many voices have been started. */
    private long started;

    private final Predicate<Voice> later = this::isLater;
    private final Predicate<Voice> notLooping = Predicate.not(loops::contains);

    public Sounds(World world, Agenda agenda, Entities entities, Journal journal) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.journal = journal;
    }

    public static Sounds of(World world) {
        return Parts.get(world, Sounds.class);
    }

    /** Does some work with single sounds muted. Loops still start, since they are part of the game's state. */
    public void quietly(Runnable work) {
        boolean before = quiet;
        quiet = true;
        try {
            work.run();
        } finally {
            quiet = before;
        }
    }

    /** Does some work that the speaker hears nothing of. The game plays as it would with none. */
    public void muted(Runnable work) {
        Speaker before = speaker;
        speaker = null;
        try {
            work.run();
        } finally {
            speaker = before;
            unheard.clear();
        }
    }

    @Override
    public void attach(@Nullable Speaker speaker) {
        this.speaker = speaker;
        if (speaker != null && unheardAt == agenda.now()) {
            unheard.forEach(speaker::playOnce);
        }
        unheard.clear();
    }

    @Override
    public List<Voice> loops() {
        return loops;
    }

    @Override
    public boolean isHeard(Voice voice) {
        return !voice.isLoop() || voice.layer() == null || voice.layer() == entities.current();
    }

    /** The game's own master volume, which multiplies the scene's. */
    public void volume(double volume) {
        this.volume = Require.notNegative("volume", volume);
    }

    public double volume() {
        return volume;
    }

    /** The game's own volume of a bus, which multiplies the scene's. */
    public void volume(Bus bus, double volume) {
        agenda.checkThread();
        busVolumes.put(bus, volume);
    }

    public double volume(Bus bus) {
        Double set = busVolumes.get(Objects.requireNonNull(bus, "bus"));
        return set == null ? 1 : set;
    }

    /** Says what gives the buses the volumes that scenes ask for. */
    public void sceneVolumes(ToDoubleFunction<Bus> volumes) {
        sceneVolumes = volumes;
    }

    @Override
    public double volumeThrough(Bus bus) {
        return volume
                * volume(bus)
                * sceneVolumes.applyAsDouble(bus)
                * Math.max(0, entities.current().sceneSettings().volume().get(world, Target.NONE));
    }

    @Override
    public void readLevels(Voice voice) {
        voice.readLevels(world);
    }

    /** Plays a sound. A loop takes the place of a loop of the same sound in this scene, so it is never doubled. */
    public void play(@Nullable Node by, @Nullable Node owner, PlaySound play) {
        Voice voice = new Voice(play, owner, entities.current());
        if (play.loop()) {
            loops.removeIf(other -> other.layer() == voice.layer()
                    && other.handle == null
                    && other.sound().equals(play.sound()));
        }
        if (!quiet || play.loop()) {
            add(voice);
            record(EventKind.PLAY, by, play.sound());
        }
    }

    public SoundHandle playWithHandle(PlaySound play) {
        agenda.checkThread();
        VoiceHandle handle = new VoiceHandle(this);
        if (!quiet || play.loop()) {
            Voice voice = new Voice(play, null, entities.current());
            voice.readLevels(world);
            voice.playedAt = agenda.now();
            handle.attach(voice);
            if (!play.loop()) {
                handled.removeIf(this::hasEnded);
                handled.add(voice);
            }
            add(voice);
        }
        return handle;
    }

    /** Cross-fades to a music, or to none. */
    public void music(@Nullable Sound next, double fade) {
        agenda.checkThread();
        if (!isSameFile(music(), next)) {
            silence(Sounds::isMusic, fade);
            if (next != null) {
                add(musicVoice(next, fade));
            }
        }
    }

    public @Nullable Sound music() {
        return loops.stream()
                .filter(Sounds::isMusic)
                .map(Voice::sound)
                .findFirst()
                .orElse(null);
    }

    /** Puts a loop back, with no event. */
    public void restore(Voice loop) {
        loop.began = agenda.now();
        loop.serial = started++;
        loops.add(loop);
    }

    /** Puts a music back, or none, with no event. If it may play on, the one that is playing is not begun again. */
    public void restoreMusic(@Nullable Sound music, boolean mayPlayOn) {
        if (!mayPlayOn || !isSameFile(music(), music)) {
            loops.removeIf(Sounds::isMusic);
            if (music != null) {
                restore(musicVoice(music, 0));
            }
        }
    }

    /** Fades every voice of a sound out. */
    public void stop(@Nullable Node by, Sound sound, double fade) {
        agenda.checkThread();
        silence(voice -> voice.sound().equals(sound), fade);
        record(EventKind.STOP, by, sound);
    }

    /** Stops all that began before now, with no event. The sound of the click that asks for this is still heard. */
    public void stopEarlier() {
        silence(voice -> voice.began < agenda.now(), 0);
    }

    /**
     * Stops what should not be playing at the checkpoint that has just been restored.
     *
     * @param fromItsFuture whether the game had gone on from that checkpoint, so that older voices belong to it
     */
    public void restored(boolean fromItsFuture) {
        if (speaker != null) {
            speaker.stop(fromItsFuture ? later : notLooping, 0);
        }
    }

    void stop(Voice voice, double fade) {
        agenda.checkThread();
        silence(voice::equals, fade);
    }

    boolean isPlaying(Voice voice) {
        return voice.isLoop() ? loops.contains(voice) : handled.contains(voice) && !hasEnded(voice);
    }

    /** Call it before a voice's pitch changes. */
    void notePlayed(Voice voice) {
        voice.played = played(voice);
        voice.playedAt = agenda.now();
    }

    /** Only a play and a stop are rows of a trace; music and voices are not. */
    private void record(EventKind event, @Nullable Node by, Sound sound) {
        agenda.asTurn(() -> journal.record(event, by, sound.name()));
    }

    private void add(Voice voice) {
        voice.began = agenda.now();
        voice.serial = started++;
        voice.readLevels(world);
        if (voice.isLoop()) {
            loops.add(voice);
        } else if (speaker != null) {
            speaker.playOnce(voice);
        } else {
            if (unheardAt != agenda.now()) {
                unheardAt = agenda.now();
                unheard.clear();
            }
            unheard.add(voice);
        }
    }

    private void silence(Predicate<Voice> which, double fade) {
        loops.removeIf(which);
        handled.removeIf(which);
        unheard.removeIf(which);
        if (speaker != null) {
            speaker.stop(which, fade);
        }
    }

    private double played(Voice voice) {
        return voice.played + (double) (agenda.now() - voice.playedAt) / 1e6 * voice.pitch();
    }

    private boolean hasEnded(Voice voice) {
        Object reload = Parts.get(world, Reloads.class).latest();
        if (reload != durationsReadAt) {
            durationsReadAt = reload;
            durations.clear();
        }
        return played(voice) >= durations.computeIfAbsent(voice.sound(), Sounds::durationOf);
    }

    private boolean isLater(Voice voice) {
        return voice.serial >= started;
    }

    /** The speaker reports a damaged file, and the game goes on. */
    private static double durationOf(Sound sound) {
        try {
            return sound.duration();
        } catch (AssetException damaged) {
            return 0;
        }
    }

    private static Voice musicVoice(Sound music, double fade) {
        return new Voice(
                PlaySound.of(
                        music,
                        PlayOptions.DEFAULT.withLoop(true).withBus(Bus.MUSIC).withFadeIn(fade)),
                null,
                null);
    }

    private static boolean isMusic(Voice voice) {
        return voice.layer() == null;
    }

    /** Two scenes may give one file different ids, and reach it by different paths. */
    private static boolean isSameFile(@Nullable Sound one, @Nullable Sound other) {
        return (one == null || other == null)
                ? one == null && other == null
                : one.file()
                        .toAbsolutePath()
                        .normalize()
                        .equals(other.file().toAbsolutePath().normalize());
    }
}
