package dev.kineo.game.internal.save.restore;

import com.artemis.World;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.save.ActionNames;
import dev.kineo.game.internal.save.Assets;
import dev.kineo.game.internal.save.LastingNames;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.game.internal.save.record.Recording;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.VoiceHandle;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the restorers share while one game is being built from a save. Its scenes have been read by now. */
public final class Restoration {
    public final World world;
    final SaveFile save;
    final Playthrough game;
    final Entities entities;
    public final Instantiator instantiator;
    final Registrations registrations;
    final MachineSaving machines;
    final Hotspots hotspots;
    final RunSaving runs;
    public final Assets assets;
    final ActionNames scripts;
    final ReferenceReader references;

    /** Each edit that the save has met. */
    public final List<String> warnings;

    /** The entity of each saved object; null for one that is gone. */
    final @Nullable Node[] nodes;

    private final LastingNames names;
    private final Map<String, VoiceHandle> soundHandles = new HashMap<>();

    Restoration(World world, SaveFile save, Playthrough game, LastingNames names, List<String> warnings) {
        this.world = world;
        this.save = save;
        this.game = game;
        this.names = names;
        this.warnings = warnings;
        entities = Entities.of(world);
        instantiator = Parts.get(world, Instantiator.class);
        registrations = Parts.get(world, Registrations.class);
        machines = Parts.get(world, MachineSaving.class);
        hotspots = Parts.get(world, Hotspots.class);
        runs = Parts.get(world, RunSaving.class);
        assets = new Assets(game.sceneCache, names, save.assets(), false, warnings::add);
        scripts = new ActionNames(machines, runs);
        references = new ReferenceReader(this);
        nodes = new Node[save.objects().size()];
    }

    /** The living entity of a number, if there is one. */
    public @Nullable Node node(int number) {
        SaveChecks.expect(number >= 0 && number <= nodes.length, "there is no such object");
        Node node = number == 0 ? null : nodes[number - 1];
        return node != null && node.isAlive() ? node : null;
    }

    /** The handle that a key stands for. It has ended, unless a loop of the save has that key too. */
    public VoiceHandle soundHandle(String key) {
        return soundHandles.computeIfAbsent(
                key,
                unused -> Objects.requireNonNullElseGet(
                        names.find(key, VoiceHandle.class), () -> new VoiceHandle(Sounds.of(world))));
    }

    /** What has a lasting name; null, with a warning, if nothing of this type has it any more. */
    <T> @Nullable T named(String name, Class<T> type) {
        T thing = names.find(name, type);
        if (thing == null) {
            warnings.add("no %s is named %s, so what used it is skipped; name it with saves().named before the load"
                    .formatted(type.getSimpleName(), Diagnostics.quote(name)));
        }
        return thing;
    }

    /** An empty name is no picture. If the picture no longer exists, the object keeps its own. */
    @Nullable
    Picture picture(String name, Node node) {
        Instantiator.Made made = instantiator.madeFrom(node);
        Picture picture = assets.find(name, Picture.class, made == null ? null : made.scene());
        return picture != null || name.isEmpty() || made == null
                ? picture
                : made.object().picture();
    }

    void warn(Node node, String what) {
        Instantiator.Made made = instantiator.madeFrom(node);
        if (made == null) {
            warnings.add(Recording.label(node) + " " + what);
        } else {
            warn(
                    Objects.requireNonNullElseGet(
                            made.origin().sharedFile(),
                            () -> game.sceneCache.nameOf(made.scene().file())),
                    made.name(),
                    what);
        }
    }

    void warn(String file, String name, String what) {
        warnings.add(file + ": "
                + (name.indexOf(Node.ANONYMOUS) < 0 ? "object " + Diagnostics.quote(name) : "an object with no id")
                + " " + what);
    }
}
