package dev.kineo.load.internal.instance;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.machine.internal.MachineQueue;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Makes instances of kinds during play: names them, and stops a kind that is created without end. */
public final class KindFactory {
    /** How many objects may be made at one microsecond by objects that were themselves made during play. */
    private static final int LONGEST_CHAIN = 100_000;

    private static final int MEMORY_CHECK_INTERVAL = 2048;

    /** The share of the heap beyond which a runaway kind is named, while there is still room to say so. */
    private static final double FULL = 0.85;

    /** The same for a kind that creates itself. Its numbers double, and so in one go do the tables that hold them. */
    private static final double FULL_IF_BREEDING = 0.5;

    /** Fewer objects than this are not what fills the heap. */
    private static final int MANY = 10_000;

    private final Set<Node> shared = new HashSet<>();
    private final World world;
    private final Instantiator instantiator;
    private final GameLoader gameLoader;
    private final Agenda agenda;
    private final Entities entities;
    private long chainTime = -1;
    private int chainLength;
    private int queued;
    private int untilMemoryCheck = MEMORY_CHECK_INTERVAL;

    /** The turn in which a kind ran away. For the rest of it nothing more is made, so that the step can end. */
    private long refusingTurn = -1;

    KindFactory(World world, Instantiator instantiator, GameLoader gameLoader) {
        this.world = world;
        this.instantiator = instantiator;
        this.gameLoader = gameLoader;
        agenda = world.getSystem(Agenda.class);
        entities = Entities.of(world);
    }

    /** Makes and starts an instance of a kind, at once. */
    public Node create(String kind, Map<String, ?> attributes, Node parent) {
        if (instantiator.sceneInstanceOf(parent.layer()) == null
                && !sceneOf(parent).kinds().contains(kind)) {
            throw new IllegalStateException(
                    "the kind %s is not built in, and no scene is loaded; call Kineo.load first, or %s"
                            .formatted(
                                    Diagnostics.quote(kind),
                                    Diagnostics.choices(sceneOf(parent).kinds(), "name one that is")));
        }
        ObjectDefinition object = sceneOf(parent).instance(kind, attributes);
        return make(object, new Instantiator.Instance(kind, Map.copyOf(attributes)), parent, FULL, object.spot());
    }

    /** Notes that an object travels from scene to scene, so that no instance made inside it takes a name from one. */
    public void share(Node top) {
        shared.add(top);
    }

    void forget(Node removed) {
        if (!shared.isEmpty()) {
            shared.remove(removed);
        }
    }

    /** Queues the making of an instance, as a {@code set} is queued. */
    public void createLater(Element create, List<AttributeValue> attributes, Node parent, Node by) {
        if (refusingTurn == agenda.turn()) {
            return;
        }
        Map<String, Object> values = new HashMap<>();
        attributes.forEach(given -> values.put(given.name(), given.argument()));
        values.remove("kn");
        Instantiator.Instance instance = new Instantiator.Instance(
                Objects.requireNonNull(AttributeValue.find(attributes, "kn")).text(), values);
        chainLength = chainTime == agenda.now() ? chainLength : 0;
        chainTime = agenda.now();
        if (by.name().indexOf(':') >= 0 && ++chainLength > LONGEST_CHAIN) {
            throw runaway(create.spot(), instance.kind(), "there are over 100,000 instances at one moment");
        }
        boolean breeding = entities.count() > MANY && by.name().startsWith(instance.kind() + ':');
        double full = breeding ? FULL_IF_BREEDING : FULL;
        refuseOverLimits(1, 0, full, create.spot(), instance.kind());
        queued++;
        Parts.get(world, MachineQueue.class).enqueue(() -> {
            queued--;
            if (refusingTurn != agenda.turn()
                    && parent.isAlive()
                    && instantiator.sceneInstanceOf(parent.layer()) != null) {
                make(sceneOf(parent).instance(create, attributes), instance, parent, full, create.spot());
            }
        });
    }

    @CanIgnoreReturnValue
    private Node make(
            ObjectDefinition object, Instantiator.Instance instance, Node parent, double full, SourceLocation spot) {
        int depth = object.height();
        for (Node above = parent; above != null && !above.isRoot(); above = above.parent()) {
            depth++;
        }
        refuseOverLimits(object.size(), depth, full, spot, instance.kind());
        String name = nextName(instance.kind(), parent);
        List<Node> nodes = new ArrayList<>();
        agenda.asTurn(() -> {
            try {
                instantiator.instantiate(sceneOf(parent), object, instance, name, parent, nodes);
                instantiator.initialise(nodes);
                instantiator.equip(nodes);
            } catch (RuntimeException failed) {
                nodes.stream().limit(1).forEach(entities::discard);
                throw failed;
            }
            instantiator.start(nodes);
        });
        return nodes.get(0);
    }

    private void refuseOverLimits(long objects, int depth, double full, SourceLocation spot, String kind) {
        if (depth > Document.MAX_DEPTH) {
            throw runaway(spot, kind, "another would pass the limit of 200 nested objects");
        }
        if (entities.count() + queued + objects > Loader.MAX_OBJECTS) {
            throw runaway(spot, kind, "another would pass the limit of 2,000,000 objects");
        }
        untilMemoryCheck -= (int) objects;
        if (untilMemoryCheck <= 0) {
            untilMemoryCheck = MEMORY_CHECK_INTERVAL;
            if (usedShareOfHeap() > full && liveShareOfHeap() > full) {
                throw runaway(spot, kind, "memory is running out with " + entities.count() + " objects");
            }
        }
    }

    private IllegalStateException runaway(SourceLocation spot, String kind, String sign) {
        refusingTurn = agenda.turn();
        return new IllegalStateException(
                "%s: error: the kind \"%s\" is created without end: %s; remove its instances, or put a delay or a condition before the <create>"
                        .formatted(spot, kind, sign));
    }

    private static double usedShareOfHeap() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }

    private static double liveShareOfHeap() {
        System.gc();
        return usedShareOfHeap();
    }

    /** Counts on past any name that a shared object and a scene would both come to hold. */
    private String nextName(String kind, Node parent) {
        Instantiator.SceneInstance loaded = instantiator.sceneInstanceOf(parent.layer());
        if (loaded == null) {
            // A scene with no file keeps no count, since a load runs its code again.
            int number = parent.layer().names().size() + 1;
            while (parent.layer().find(kind + ':' + number) != null) {
                number++;
            }
            return kind + ':' + number;
        }
        while (true) {
            String name = kind + ':' + loaded.created().merge(kind, 1L, Long::sum);
            if (shared.isEmpty()
                    || instantiator.layers().stream()
                            .map(layer -> layer.find(name))
                            .noneMatch(holder -> holder != null && (isShared(holder) || isShared(parent)))) {
                return name;
            }
        }
    }

    private boolean isShared(Node node) {
        Node above = node;
        while (above != null && !shared.contains(above)) {
            above = above.parent();
        }
        return above != null;
    }

    private SceneDefinition sceneOf(Node node) {
        Instantiator.SceneInstance loaded = instantiator.sceneInstanceOf(node.layer());
        return loaded == null ? gameLoader.emptyScene() : loaded.scene();
    }
}
