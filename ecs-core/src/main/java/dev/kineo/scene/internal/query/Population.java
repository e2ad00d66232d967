package dev.kineo.scene.internal.query;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The living entities of the current scene that have one class of component. It hears at once of each that gains the
 * component, and drops one that has died or lost it when it next meets that. Few are searched by a plain loop, and
 * many through a {@link PivotIndex}.
 */
final class Population {
    /** Up to so many, a loop takes a few microseconds, and has no limits. */
    static final int FEW = 512;

    private final List<Node> members = new ArrayList<>();
    private final Bag<@Nullable Node> listed = new Bag<>();
    /** The entities that may have joined since the last query, in order and as a set. */
    private final IntBag arrivals = new IntBag();

    private final BitVector arrived = new BitVector();
    private final Vector2d point = new Vector2d();
    private final World world;
    private final Entities entities;
    private final Geometry geometry;
    private final ComponentMapper<?> mapper;
    private final Bag<? extends Component> store;
    private @Nullable PivotIndex index;
    private long era = -1;
    /** How many members there were when the stale ones were last dropped. */
    private int kept;

    private int searching;

    Population(World world, Entities entities, ComponentMapper<?> mapper) {
        this.world = world;
        this.entities = entities;
        this.mapper = mapper;
        geometry = Parts.get(world, Geometry.class);
        store = ArtemisAccess.storeOf(mapper);
        ArtemisAccess.watch(mapper).onAdded(this::arrive);
        entities.onMoved(this::moved);
    }

    /** Sorts nodes by their age. They mostly are in order, and the JDK's sort would allocate. */
    static void sort(List<Node> nodes) {
        int ordered = 1;
        while (ordered < nodes.size()
                && nodes.get(ordered - 1).born() < nodes.get(ordered).born()) {
            ordered++;
        }
        for (int gap = ordered >= nodes.size() ? 0 : nodes.size() / 3 | 1; gap > 0; gap = gap == 1 ? 0 : gap / 3 | 1) {
            for (int i = gap; i < nodes.size(); i++) {
                Node node = nodes.get(i);
                int place = i;
                for (; place >= gap && nodes.get(place - gap).born() > node.born(); place -= gap) {
                    nodes.set(place, nodes.get(place - gap));
                }
                nodes.set(place, node);
            }
        }
    }

    /** The oldest first. The list is reused, and must not be changed. */
    List<Node> members() {
        takeArrivals();
        dropStale();
        return members;
    }

    /** The member that has an id, if any has. */
    @Nullable
    Node member(int entity) {
        Node node = entities.peek(entity);
        return node != null && belongs(node) ? node : null;
    }

    /** The components by id, for a loop that only asks whether there is one. */
    @Nullable
    Object[] components() {
        return store.getData();
    }

    void within(double x, double y, double radius, List<Node> dest) {
        PivotIndex usable = indexIfMany();
        searching++;
        try {
            if (usable != null) {
                usable.within(x, y, radius, dest);
                sort(dest);
                return;
            }
            List<Node> all = members();
            for (int i = 0; i < all.size(); i++) {
                if (geometry.pivot(all.get(i), point).distanceSquared(x, y) <= radius * radius) {
                    dest.add(all.get(i));
                }
            }
        } finally {
            searching--;
        }
    }

    @Nullable
    Node nearest(double x, double y, double radius) {
        PivotIndex usable = indexIfMany();
        searching++;
        try {
            if (usable != null) {
                return usable.nearest(x, y, radius);
            }
            List<Node> all = members();
            Node nearest = null;
            double least = radius * radius;
            for (int i = 0; i < all.size(); i++) {
                double distance = geometry.pivot(all.get(i), point).distanceSquared(x, y);
                if (distance < least || (distance == least && nearest == null)) {
                    nearest = all.get(i);
                    least = distance;
                }
            }
            return nearest;
        } finally {
            searching--;
        }
    }

    /** It may have come from another scene, with all under it. */
    private void moved(Node top) {
        for (Node node = top; node != null; node = node.following(top)) {
            entities.touch(node.entity());
            if (mapper.has(node.entity())) {
                arrive(node.entity());
            }
        }
    }

    /** A query from a game's code in the middle of another finds the index half done, and so goes without. */
    private @Nullable PivotIndex indexIfMany() {
        if (searching > 0) {
            return null;
        }
        takeArrivals();
        if (index == null && members.size() > FEW && members().size() > FEW) {
            index = new PivotIndex(world, this);
        }
        if (index == null) {
            return null;
        }
        searching++;
        try {
            index.update();
        } finally {
            searching--;
        }
        return index.size() > FEW ? index : null;
    }

    private void arrive(int entity) {
        if (!arrived.get(entity)) {
            arrived.set(entity);
            arrivals.add(entity);
        }
    }

    private void takeArrivals() {
        if (era != entities.era()) {
            era = entities.era();
            members.clear();
            listed.clear();
            for (int entity = 0; entity < components().length; entity++) {
                if (components()[entity] != null) {
                    arrive(entity);
                }
            }
        }
        for (int i = 0; i < arrivals.size(); i++) {
            int entity = arrivals.get(i);
            arrived.clear(entity);
            // One that was composed through Artemis joins the scene here.
            Node node = mapper.has(entity) ? entities.node(entity) : null;
            entities.touch(entity);
            if (node != null && belongs(node) && listed.safeGet(entity) != node) {
                listed.set(entity, node);
                members.add(node);
            }
        }
        arrivals.setSize(0);
        if (members.size() > 2 * kept + FEW) {
            dropStale();
        }
    }

    private void dropStale() {
        kept = 0;
        for (int i = 0; i < members.size(); i++) {
            Node node = members.get(i);
            if (belongs(node)) {
                members.set(kept++, node);
            } else if (listed.get(node.entity()) == node) {
                listed.set(node.entity(), null);
            }
        }
        while (members.size() > kept) {
            members.remove(members.size() - 1);
        }
        sort(members);
    }

    private boolean belongs(Node node) {
        return node.isAlive()
                && node.layer() == entities.current()
                && !node.isBare()
                && mapper.has(node.entity())
                && !entities.freeIds().isDeleted(node.entity());
    }
}
