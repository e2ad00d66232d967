package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What should be heard. It makes no noise itself: a {@link Speaker} does, if one is attached. */
public final class Sounds implements EnginePart {
    private final List<Voice> loops = new ArrayList<>();
    private final List<Voice> unheard = new ArrayList<>();

    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Journal journal;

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

    /** A speaker also gets what was played at this very time, because a scene is loaded before its window opens. */
    public void attach(@Nullable Speaker speaker) {
        this.speaker = speaker;
        if (speaker != null && unheardAt == agenda.now()) {
            unheard.forEach(speaker::playOnce);
        }
        unheard.clear();
    }

    /** The loops of all scenes. Only those of the current one are heard. */
    public List<Voice> loops() {
        return loops;
    }

    /** The game's own master volume, which multiplies the scene's. */
    public void volume(double volume) {
        this.volume = Require.notNegative("volume", volume);
    }

    public double volume() {
        return volume;
    }

    /** What multiplies every voice's volume just now. */
    public double masterVolume() {
        return volume * Math.max(0, entities.current().sceneSettings().volume().get(world, Target.NONE));
    }

    /** A voice's own volume just now; it keeps its last one once its owner is gone. */
    public double volumeOf(Voice voice) {
        if (voice.owner == null || (voice.owner.isAlive() && !voice.owner.isFrozen())) {
            voice.lastVolume =
                    Math.max(0, voice.volume.get(world, voice.owner == null ? Target.NONE : voice.owner.entity()));
        }
        return voice.lastVolume;
    }

    /** Plays a sound. A loop takes the place of a loop of the same sound in this scene, so it is never doubled. */
    public void play(@Nullable Node by, @Nullable Node owner, Sound sound, Value volume, boolean loop) {
        if (quiet && !loop) {
            return;
        }
        Voice voice = new Voice(sound, volume, owner, entities.current());
        voice.began = agenda.now();
        voice.serial = started++;
        volumeOf(voice);
        if (loop) {
            loops.removeIf(other -> other.layer == voice.layer && other.sound.equals(sound));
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
        agenda.asTurn(() -> journal.record(EventKind.PLAY, by, sound.name()));
    }

    /** Puts a loop back, with no event, at the volume that it last had. */
    public void restore(Voice loop, double lastVolume) {
        loop.lastVolume = lastVolume;
        loop.began = agenda.now();
        loops.add(loop);
    }

    /** Stops every voice of a sound. */
    public void stop(@Nullable Node by, Sound sound) {
        silence(voice -> voice.sound.equals(sound));
        agenda.asTurn(() -> journal.record(EventKind.STOP, by, sound.name()));
    }

    /** Stops all that began before now, with no event. The sound of the click that asks for this is still heard. */
    public void stopEarlier() {
        silence(voice -> voice.began < agenda.now());
    }

    /**
     * Stops what should not be playing at the checkpoint that has just been restored.
     *
     * @param fromItsFuture whether the game had gone on from that checkpoint, so that older voices belong to it
     */
    public void restored(boolean fromItsFuture) {
        if (speaker != null) {
            speaker.stop(fromItsFuture ? later : notLooping);
        }
    }

    private boolean isLater(Voice voice) {
        return voice.serial >= started;
    }

    private void silence(Predicate<Voice> which) {
        loops.removeIf(which);
        unheard.removeIf(which);
        if (speaker != null) {
            speaker.stop(which);
        }
    }

    /** Makes the noise. Each frame it also matches what it loops to {@link #loops}, and reads the volumes. */
    public interface Speaker {
        void playOnce(Voice voice);

        void stop(Predicate<Voice> which);
    }

    /** One playing of a sound. */
    public static final class Voice {
        private final Sound sound;
        private final Value volume;
        private final @Nullable Node owner;
        private Layer layer;
        private double lastVolume;
        private long began;
        private long serial;

        public Voice(Sound sound, Value volume, @Nullable Node owner, Layer layer) {
            this.sound = sound;
            this.volume = volume;
            this.owner = owner;
            this.layer = layer;
        }

        public Sound sound() {
            return sound;
        }

        public Value volume() {
            return volume;
        }

        public @Nullable Node owner() {
            return owner;
        }

        public Layer layer() {
            return layer;
        }

        /** Lets a loop play on in another scene. */
        public void moveTo(Layer other) {
            layer = other;
        }
    }
}
