package dev.kineo.game.internal.save;

import dev.kineo.game.internal.save.record.Recording;
import dev.kineo.game.internal.save.restore.Restoration;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Sounds;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sounds that loop, into a save and out of it. */
public final class LoopingSounds {
    private LoopingSounds() {}

    /** A loop that Java started with no entity is left out of a save, unless the game has asked for Java to be saved. */
    public static Map<Layer, List<SaveFile.Loop>> record(Recording recording) {
        Sounds sounds = Parts.get(recording.world, Sounds.class);
        Map<Layer, List<SaveFile.Loop>> loops = new HashMap<>();
        for (Sounds.Voice voice : sounds.loops()) {
            Node owner = voice.owner();
            if (owner != null
                    || recording.purpose == Purpose.RELOAD
                    || recording.savesJavaOn(voice.layer().root())) {
                Instantiator.Made made =
                        owner != null && owner.isAlive() ? recording.instantiator.madeFrom(owner) : null;
                int place = volumes(made, voice.sound()).indexOf(voice.volume());
                loops.computeIfAbsent(voice.layer(), unused -> new ArrayList<>())
                        .add(new SaveFile.Loop(
                                recording.assets.nameOf(
                                        voice.sound(), home(recording.instantiator, made, voice.layer())),
                                sounds.volumeOf(voice),
                                place < 0 ? 0 : recording.numberOf(owner),
                                Math.max(0, place)));
            }
        }
        return loops;
    }

    public static void restore(Restoration load, SaveFile.Scene scene, Layer layer) {
        Sounds sounds = Parts.get(load.world, Sounds.class);
        for (SaveFile.Loop loop : scene.loops()) {
            Node owner = load.node(loop.owner());
            Instantiator.Made made = owner == null ? null : load.instantiator.madeFrom(owner);
            Sound sound = load.assets.find(loop.sound(), Sound.class, home(load.instantiator, made, layer));
            if (sound != null) {
                List<Value> volumes = volumes(made, sound);
                Value volume = loop.place() >= 0 && loop.place() < volumes.size()
                        ? volumes.get(loop.place())
                        : Value.of(loop.volume());
                sounds.restore(
                        new Sounds.Voice(sound, volume, owner == null ? layer.root() : owner, layer), loop.volume());
            } else if (!loop.sound().startsWith(Assets.OWN)) {
                load.warnings.add("%s: the sound %s is gone, and is skipped"
                        .formatted(scene.file(), Diagnostics.quote(loop.sound())));
            }
        }
    }

    private static List<Value> volumes(Instantiator.@Nullable Made made, Sound sound) {
        return made == null ? List.of() : made.object().body().loopVolumes(sound.name());
    }

    private static @Nullable SceneDefinition home(
            Instantiator instantiator, Instantiator.@Nullable Made made, Layer layer) {
        Instantiator.SceneInstance sceneInstance = instantiator.sceneInstanceOf(layer);
        return made != null ? made.scene() : sceneInstance == null ? null : sceneInstance.scene();
    }
}
