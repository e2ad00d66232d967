package dev.kineo.game.internal.save.record;

import com.artemis.World;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.Playthrough;
import dev.kineo.game.internal.save.ActionNames;
import dev.kineo.game.internal.save.Assets;
import dev.kineo.game.internal.save.LastingNames;
import dev.kineo.game.internal.save.Purpose;
import dev.kineo.game.internal.save.SavedEntities;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.Machine;
import dev.kineo.machine.internal.MachineSaving;
import dev.kineo.machine.internal.pointer.Hotspots;
import dev.kineo.scene.Property;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.VoiceHandle;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the recorders share while one game is being recorded: which entities go in, under what numbers, and what is lost. */
public final class Recording {
    public final World world;
    public final Purpose purpose;
    public final Playthrough game;
    final Entities entities;
    public final Instantiator instantiator;
    final Registrations registrations;
    final MachineSaving machines;
    final Hotspots hotspots;
    final RunSaving runs;
    public final LastingNames names;
    public final Assets assets;
    final ActionNames scripts;
    final SavedEntities savedEntities;
    final ReferenceWriter references;

    /** The entities that go in, scene by scene in document order. */
    public final List<Node> nodes = new ArrayList<>();

    /** The key of each loop's handle that a field holds. */
    public final Map<VoiceHandle, String> soundHandles = new HashMap<>();

    /** One for each thing that is lost, however many entities share it. */
    final Map<Object, String> warnings = new LinkedHashMap<>();

    /** The entity that is being recorded, for a warning. */
    @Nullable
    Node subject;

    private final Set<Node> savedForJava = new HashSet<>();
    private int[] numbers = new int[0];

    Recording(World world, Purpose purpose) {
        this.world = world;
        this.purpose = purpose;
        game = Parts.get(world, Director.class).game();
        entities = Entities.of(world);
        instantiator = Parts.get(world, Instantiator.class);
        registrations = Parts.get(world, Registrations.class);
        machines = Parts.get(world, MachineSaving.class);
        hotspots = Parts.get(world, Hotspots.class);
        runs = Parts.get(world, RunSaving.class);
        names = new LastingNames(registrations, purpose);
        assets = new Assets(
                game.sceneCache,
                names,
                new LinkedHashMap<>(),
                purpose == Purpose.HASH,
                warning -> warnings.put(warning, warning));
        scripts = new ActionNames(machines, runs);
        savedEntities = new SavedEntities(world);
        references = new ReferenceWriter(this);
    }

    void add(Node node, boolean forJava) {
        nodes.add(node);
        if (node.entity() >= numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * node.entity() + 1);
        }
        numbers[node.entity()] = nodes.size();
        if (forJava) {
            savedForJava.add(node);
        }
    }

    /** 0 if it does not go in. */
    public int numberOf(@Nullable Node node) {
        return node != null && node.isAlive() ? numberOf(node.entity()) : 0;
    }

    int numberOf(int entity) {
        return entity >= 0 && entity < numbers.length ? numbers[entity] : 0;
    }

    /** Whether what Java has run and listens for on an entity goes in too. A game that has not asked for that rebuilds it itself. */
    public boolean savesJavaOn(Node node) {
        return purpose == Purpose.HASH || !registrations.components().isEmpty() || savedForJava.contains(node);
    }

    /** The lasting name of a thing; null, with a warning, if it has none. */
    @Nullable
    String nameOrLose(Object thing, String what) {
        String name = names.any(thing);
        if (name == null) {
            lose(thing, what, "it is not saved");
        }
        return name;
    }

    void lose(Object thing, String what, String consequence) {
        String origin = thing.getClass().isSynthetic() || thing.getClass().isAnonymousClass()
                ? " from " + thing.getClass().getNestHost().getSimpleName()
                : "";
        warn(
                thing instanceof Machine || thing instanceof Property ? thing : thing.getClass(),
                "%s%s%s has no lasting name, so %s; give it one with saves().named(\"name\", ...)"
                        .formatted(what, origin, subject == null ? "" : ", on " + label(subject) + ",", consequence));
    }

    void warn(Object key, String warning) {
        warnings.putIfAbsent(key, warning);
    }

    public static String label(Node node) {
        return node.isBare()
                ? "the scene"
                : node.id().isEmpty() ? "an entity with no name" : "object " + Diagnostics.quote(node.id());
    }
}
