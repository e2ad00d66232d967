package dev.kineo.game.internal.save;

import dev.kineo.game.internal.save.record.Recording;
import dev.kineo.game.internal.save.restore.Restoration;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Sound;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.Bus;
import dev.kineo.sound.PlayOptions;
import dev.kineo.sound.SoundHandle;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Voice;
import dev.kineo.sound.internal.VoiceHandle;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sounds that loop and the music, into a save and out of it. */
public final class LoopingSounds {
    private LoopingSounds() {}

    /** A loop that Java started with no entity is left out of a save, unless the game has asked for Java to be saved. */
    public static Map<Layer, List<SaveFile.Loop>> record(Recording recording) {
        Sounds sounds = Sounds.of(recording.world);
        Map<Layer, List<SaveFile.Loop>> loops = new HashMap<>();
        for (Voice voice : sounds.loops()) {
            Layer layer = voice.layer();
            if (layer != null
                    && (voice.owner() != null
                            || recording.purpose == Purpose.RELOAD
                            || recording.savesJavaOn(layer.root())
                            || recording.soundHandles.containsKey(voice.handle()))) {
                sounds.readLevels(voice);
                loops.computeIfAbsent(layer, unused -> new ArrayList<>()).add(record(recording, voice, layer));
            }
        }
        return loops;
    }

    /** It goes by its file if it has outlasted the scene that gave it an id, since that id may mean another sound here. */
    public static String recordMusic(Recording recording) {
        Sound music = Sounds.of(recording.world).music();
        SceneDefinition home =
                home(recording.instantiator, null, Entities.of(recording.world).current());
        return music != null && home != null && music.equals(home.asset(music.name()))
                ? music.name()
                : recording.assets.keyOf(music);
    }

    /** What a field holds in place of a handle: empty if its sound will have ended once the save is loaded. */
    public static String keyOf(SoundHandle handle, Recording recording) {
        String name = recording.names.any(handle);
        if (name == null && handle instanceof VoiceHandle own && own.isLooping()) {
            return recording.soundHandles.computeIfAbsent(own, unused -> "#" + (recording.soundHandles.size() + 1));
        }
        return Objects.requireNonNullElse(name, "");
    }

    public static void restore(Restoration load, SaveFile.Scene scene, Layer layer) {
        for (SaveFile.Loop loop : scene.loops()) {
            Node owner = load.node(loop.owner());
            Instantiator.Made made = owner == null ? null : load.instantiator.madeFrom(owner);
            Sound sound = load.assets.find(loop.sound(), Sound.class, home(load.instantiator, made, layer));
            if (sound != null) {
                Voice voice = new Voice(playOf(loop, sound, made), owner == null ? layer.root() : owner, layer);
                voice.levels(loop.volume(), loop.pitch(), loop.pan());
                if (!loop.handle().isEmpty()) {
                    load.soundHandle(loop.handle()).attach(voice);
                }
                Sounds.of(load.world).restore(voice);
            } else if (!loop.sound().startsWith(Assets.OWN)) {
                load.warnings.add("%s: the sound %s is gone, and is skipped"
                        .formatted(scene.file(), Diagnostics.quote(loop.sound())));
            }
        }
    }

    /** Through a reload the music plays on; a load begins it again. */
    public static void restoreMusic(Restoration load, String name, boolean reloading) {
        Sound music = name.isEmpty()
                ? null
                : load.assets.find(
                        name,
                        Sound.class,
                        home(load.instantiator, null, Entities.of(load.world).current()));
        if (music == null && !name.isEmpty() && !name.startsWith(Assets.OWN)) {
            load.warnings.add("the music %s is gone, and is skipped".formatted(Diagnostics.quote(name)));
        }
        Sounds.of(load.world).restoreMusic(music, reloading);
    }

    private static SaveFile.Loop record(Recording recording, Voice voice, Layer layer) {
        Node owner = voice.owner();
        Instantiator.Made made = owner != null && owner.isAlive() ? recording.instantiator.madeFrom(owner) : null;
        int place = written(made, voice.sound()).stream()
                .map(PlaySound::withoutFade)
                .toList()
                .indexOf(voice.play().withoutFade());
        VoiceHandle handle = voice.handle();
        return new SaveFile.Loop(
                recording.assets.nameOf(voice.sound(), home(recording.instantiator, made, layer)),
                voice.volume(),
                place < 0 ? 0 : recording.numberOf(owner),
                Math.max(0, place),
                voice.pitch(),
                voice.pan(),
                voice.bus() == Bus.EFFECTS ? null : voice.bus(),
                handle == null
                        ? ""
                        : Objects.requireNonNullElse(
                                recording.names.any(handle), recording.soundHandles.getOrDefault(handle, "")));
    }

    /** What its owner's XML says now, so that live levels stay live; or else the levels that it had. */
    private static PlaySound playOf(SaveFile.Loop loop, Sound sound, Instantiator.@Nullable Made made) {
        List<PlaySound> written = written(made, sound);
        if (loop.place() >= 0 && loop.place() < written.size()) {
            return written.get(loop.place()).withoutFade();
        }
        return PlaySound.of(
                sound,
                PlayOptions.DEFAULT
                        .withLoop(true)
                        .withVolume(loop.volume())
                        .withPitch(loop.pitch())
                        .withPan(loop.pan())
                        .withBus(Objects.requireNonNullElse(loop.bus(), Bus.EFFECTS)));
    }

    private static List<PlaySound> written(Instantiator.@Nullable Made made, Sound sound) {
        return made == null ? List.of() : made.object().body().loopsOf(sound.name());
    }

    private static @Nullable SceneDefinition home(
            Instantiator instantiator, Instantiator.@Nullable Made made, Layer layer) {
        Instantiator.SceneInstance sceneInstance = instantiator.sceneInstanceOf(layer);
        return made != null ? made.scene() : sceneInstance == null ? null : sceneInstance.scene();
    }
}
