package dev.kineo.action.internal.leaf;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.artemis.World;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.Box;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.scene.internal.geometry.Boxes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Adds the component that a leaf needs, unless the game has removed that since the leaf's run began. In that case the
 * leaf still runs for its duration, but writes nothing.
 */
final class ComponentRemovals {
    private final World world;
    private final Entities entities;
    private final RunTable runs;
    private final Map<Class<? extends Component>, EntitySubscription> watched = new HashMap<>();

    /** A listener stays when a checkpoint from before it is restored, and is idle until its class is watched again. */
    private final transient Set<Class<? extends Component>> listenedFor = new HashSet<>();

    /** For each entity and class, the serial number of the first run that may bring the component back. */
    private final Map<Node, Map<Class<? extends Component>, Long>> removed = new HashMap<>();

    ComponentRemovals(World world, Entities entities, RunTable runs) {
        this.world = world;
        this.entities = entities;
        this.runs = runs;
    }

    /** Makes sure of hearing when a class is removed through Artemis. Only those that leaves use are listened for. */
    void watch(Class<? extends Component> type) {
        if (!watched.containsKey(type)) {
            watched.put(type, world.getAspectSubscriptionManager().get(Aspect.all(type)));
        }
        if (listenedFor.add(type)) {
            Subscriptions.onRemoved(world, Aspect.all(type), entity -> {
                Node node = entities.peek(entity);
                if (node != null
                        && node.isAlive()
                        && watched.containsKey(type)
                        && !removed.getOrDefault(node, Map.of()).containsKey(type)) {
                    note(node, type);
                }
            });
        }
    }

    void note(Node node, Class<? extends Component> type) {
        if (runs.live() > 0) {
            removed.computeIfAbsent(node, unused -> new HashMap<>(2)).put(type, runs.nextSerial());
        }
    }

    void forget(Node node) {
        if (!removed.isEmpty()) {
            removed.remove(node);
        }
    }

    /**
     * Gives an entity a component that it lacks, if a run may.
     *
     * @param fresh whether the run has begun at this very time
     */
    void add(Node node, Class<? extends Component> type, int run, boolean fresh) {
        Map<Class<? extends Component>, Long> lost = removed.getOrDefault(node, Map.of());
        // Artemis tells of a removal only between systems.
        boolean justRemoved = !lost.containsKey(type)
                && Objects.requireNonNull(watched.get(type))
                        .getActiveEntityIds()
                        .get(node.entity());
        if ((justRemoved && !fresh) || runs.serial(run) < lost.getOrDefault(type, 0L)) {
            return;
        }
        if (lost.containsKey(type)) {
            lost.remove(type);
        }
        if (type == Box.class) {
            Boxes.of(world, node.entity());
        } else {
            Entities.provide(world, node.entity(), type);
        }
    }
}
