package dev.kineo.game.internal;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Voice;
import dev.kineo.time.internal.Parts;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The objects of one shared include. They stand in the topmost shown scene that includes them, and otherwise in a
 * hidden, frozen layer of their own.
 */
public final class SharedInclude {
    public final String file;

    /** The scene that met the include first, and its name. */
    public final SceneDefinition origin;

    public final String originName;
    public final Layer hiddenLayer;

    /** By name; one that has been removed stays here, dead. */
    final Map<String, Node> tops = new LinkedHashMap<>();

    private final Set<String> names = new HashSet<>();
    private final Entities entities;
    private final Instantiator instantiator;
    private final Sounds sounds;
    private Layer at;

    public SharedInclude(World world, String file, String originName, SceneDefinition origin) {
        this.file = file;
        this.originName = originName;
        this.origin = origin;
        entities = Entities.of(world);
        instantiator = Parts.get(world, Instantiator.class);
        sounds = Parts.get(world, Sounds.class);
        hiddenLayer = instantiator.open(origin);
        entities.freeze(hiddenLayer, true);
        at = hiddenLayer;
    }

    /** Makes one of its objects. All are made in the same layer. */
    @CanIgnoreReturnValue
    public Node make(SceneDefinition.Top top, Layer layer, List<Node> nodes) {
        int before = nodes.size();
        Node node = instantiator.instantiate(top, layer.root(), nodes);
        nodes.subList(before, nodes.size()).forEach(made -> names.add(made.name()));
        instantiator.kindFactory().share(node);
        tops.put(top.name(), node);
        at = layer;
        return node;
    }

    /**
     * Moves the objects to the layer where they belong while these scenes are shown. Their looping sounds go along, and
     * so do the last values of removed objects.
     */
    void follow(List<VisitedScene> shown) {
        Layer from = at;
        Map<String, Long> places = Map.of();
        at = hiddenLayer;
        for (VisitedScene visited : shown) {
            if (visited.sharedPlaces().containsKey(file)) {
                at = visited.layer();
                places = visited.sharedPlaces().get(file);
            }
        }
        if (at == from) {
            return;
        }
        for (Map.Entry<String, Node> top : tops.entrySet()) {
            if (top.getValue().isAlive()) {
                Long place = places.get(top.getKey());
                entities.move(top.getValue(), at.root(), place == null ? entities.reservePlaces(1) : place);
            }
        }
        from.departed().handOver(at.departed(), names);
        for (Voice voice : sounds.loops()) {
            if (voice.layer() == from && voice.owner() != null && voice.owner().layer() == at) {
                voice.moveTo(at);
            }
        }
    }
}
