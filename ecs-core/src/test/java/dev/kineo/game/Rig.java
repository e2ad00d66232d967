package dev.kineo.game;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.DrawOrder;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Voice;
import dev.kineo.time.internal.Parts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game in a folder of its own, with all that happens in it written down. */
final class Rig {
    final Kineo kineo;
    final List<String> events = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    private final Path folder;

    /** With its slots in memory. */
    Rig(Path folder) {
        this(folder, Kineo.builder());
    }

    Rig(Path folder, KineoBuilder builder) {
        this.folder = folder;
        kineo = builder.build();
        kineo.onWarning(warnings::add);
        for (EventKind kind : EventKind.values()) {
            Parts.get(kineo.world(), Journal.class)
                    .listen(
                            kind,
                            (node, name) -> events.add("%s %s %s %s"
                                    .formatted(
                                            Math.round(kineo.time() * 1e6),
                                            node == null ? "" : node.name(),
                                            kind,
                                            name)));
        }
    }

    /** With its slots in the folder's {@code saves}, where the next one finds them. */
    static Rig onDisk(Path folder) {
        return new Rig(folder, Kineo.builder().saveFolder(folder.resolve("saves")));
    }

    /** Writes a scene file. Without a root of its own, the text gets a plain one. */
    @CanIgnoreReturnValue
    Rig write(String file, String xml) {
        try {
            Files.writeString(folder.resolve(file), xml.startsWith("<scene") ? xml : "<scene>" + xml + "</scene>");
            return this;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Writes main.xml and loads it. */
    @CanIgnoreReturnValue
    Rig play(String xml) {
        write("main.xml", xml).kineo.load(folder.resolve("main.xml"));
        return this;
    }

    Actor actor(String id) {
        return kineo.scene().orElseThrow().actor(id);
    }

    double x(String id) {
        return actor(id).get(Property.X);
    }

    List<String> names() {
        return Entities.of(kineo.world()).current().root().subtree().stream()
                .skip(1)
                .map(Node::name)
                .toList();
    }

    /** The name and the volume of each loop that can be heard. */
    List<String> heard() {
        Sounds sounds = Parts.get(kineo.world(), Sounds.class);
        return sounds.loops().stream()
                .filter(voice -> voice.layer() == Entities.of(kineo.world()).current())
                .map(voice -> voice.sound().name() + " " + volumeOf(sounds, voice))
                .toList();
    }

    /** For each object that is drawn, by its name, state, picture and text: its properties. */
    Map<String, double[]> sight() {
        Map<String, double[]> sight = new LinkedHashMap<>();
        for (Node node : Parts.get(kineo.world(), DrawOrder.class).nodes()) {
            Actor actor = kineo.actor(node.entity());
            double[] values = Property.BUILT_IN.stream().mapToDouble(actor::get).toArray();
            Sprite sprite = kineo.world().getMapper(Sprite.class).get(node.entity());
            String picture = sprite == null || sprite.picture == null ? "" : sprite.picture.name();
            sight.put(
                    String.join("|", Integer.toString(sight.size()), node.name(), actor.state(), picture, actor.text()),
                    values);
        }
        return sight;
    }

    private static double volumeOf(Sounds sounds, Voice voice) {
        sounds.readLevels(voice);
        return voice.volume();
    }
}
