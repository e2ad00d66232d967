package dev.kineo.scene.internal;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The order in which entities are drawn, and so, backwards, picked: the shown scenes from the lowest up; in each, by {@code z}
 * among siblings, then by {@code y} where their parent asks for that, then in document order, a parent before its children; a raised child after all of its parent's siblings; last, whatever is being dragged. From when it is first asked, it is kept up as the tree changes.
 */
public final class DrawOrder implements EnginePart, OrderListener {
    private final transient Map<Node, Siblings> ofRoots = new HashMap<>();
    /** For a parent most of whose children are cut off: the others, in order. */
    private final transient Map<Node, int[]> onShow = new HashMap<>();

    private final transient IntBag indexes = new IntBag();
    private final transient Consumer<Node> newcomers = this::noteChildren;
    private final transient YSort sorter = new YSort();
    private final transient List<Node> flat = new ArrayList<>();

    /** The nodes with children in the flat list, of which any may come to sort them. */
    private final transient List<Node> parents = new ArrayList<>();

    private final transient List<Node> stack = new ArrayList<>();

    private final Entities entities;
    private final ComponentMapper<Transform> transforms;
    private final ComponentMapper<Compositing> compositings;

    private transient @Nullable Siblings[] ofEntities = {};
    private final transient Bag<Transform> transformStore;
    private transient long revision = -1;
    private transient boolean sorted;
    private transient boolean raising;

    public DrawOrder(World world, Entities entities) {
        this.entities = entities;
        transforms = world.getMapper(Transform.class);
        compositings = world.getMapper(Compositing.class);
        transformStore = ArtemisAccess.storeOf(transforms);
    }

    /** The living nodes of the shown scenes, hidden ones too. The list is reused, and must not be changed. */
    public List<Node> nodes() {
        entities.arrangements().update();
        boolean stale = revision != entities.revision() || sorted || raising;
        for (int i = 0; i < parents.size() && !stale; i++) {
            stale = sortsByY(parents.get(i));
        }
        if (stale) {
            flatten();
        }
        // Raising changes the order of the list, but not who is in it.
        if (raising != isAnyRaised()) {
            raising = !raising;
            flatten();
        }
        return flat;
    }

    /** The ids of a living node's children, in order, up to {@link #count}. Their values must be up to date. The array is reused. */
    public int[] children(Node parent) {
        Siblings siblings = updated(parent);
        int[] few = onShow.isEmpty() ? null : onShow.get(parent);
        return few != null ? few : sortsByY(parent) ? sorter.sort(siblings, transformStore.getData()) : siblings.ids;
    }

    /** Leaves all of a node's children but these, which are in document order, out of the order; with null, none. */
    public void showOnly(Node parent, @Nullable IntBag children) {
        int[] few = children == null
                ? null
                : Arrays.stream(children.getData(), 0, children.size())
                        .mapToObj(this::nodeOf)
                        .sorted(Comparator.comparingDouble(Node::z))
                        .mapToInt(Node::entity)
                        .toArray();
        if (!Arrays.equals(few, few == null ? onShow.remove(parent) : onShow.put(parent, few))) {
            revision = -1;
        }
    }

    public int count(Node parent) {
        int[] few = onShow.isEmpty() ? null : onShow.get(parent);
        return few != null ? few.length : updated(parent).size;
    }

    /** By id, null for an entity that has no children, provided that its parent's have been asked for. It may be too short. */
    public @Nullable Object[] havingChildren() {
        return ofEntities;
    }

    /** A node has come under its parent, or has another {@code z}. */
    @Override
    public void added(Node node) {
        Node parent = Objects.requireNonNull(node.parent);
        noteChildren(parent);
        Siblings siblings = siblingsOf(parent);
        if (siblings != null) {
            siblings.add(node);
        }
    }

    /** A node is about to leave its place, or has died. */
    @Override
    public void removed(Node node) {
        Siblings siblings = node.parent == null ? null : siblingsOf(node.parent);
        if (siblings != null) {
            siblings.remove(node);
        }
        if (!node.alive && !onShow.isEmpty()) {
            onShow.remove(node);
        }
        if (!node.alive && node.entity < ofEntities.length) {
            ofEntities[node.entity] = null;
        }
    }

    /** Other scenes are shown, or the whole tree has been put back. */
    @Override
    public void forget() {
        ofRoots.clear();
        onShow.keySet().removeIf(node -> !node.alive);
        Arrays.fill(ofEntities, null);
    }

    private Siblings updated(Node parent) {
        entities.onOrderChanged(this);
        Siblings siblings = parent.isRoot() ? ofRoots.get(parent) : siblingsOf(parent);
        if (siblings == null) {
            siblings = open(parent);
        }
        siblings.update(newcomers);
        return siblings;
    }

    private @Nullable Siblings siblingsOf(Node parent) {
        if (parent.isRoot()) {
            return ofRoots.get(parent);
        }
        return parent.alive && parent.entity < ofEntities.length ? ofEntities[parent.entity] : null;
    }

    private void noteChildren(Node node) {
        if (node.firstChild != null && node.alive && !node.isRoot() && siblingsOf(node) == null) {
            open(node);
        }
    }

    @CanIgnoreReturnValue
    private Siblings open(Node parent) {
        Siblings siblings = new Siblings(parent, indexes);
        if (parent.isRoot()) {
            ofRoots.put(parent, siblings);
        } else {
            ofEntities =
                    parent.entity < ofEntities.length ? ofEntities : Arrays.copyOf(ofEntities, 2 * parent.entity + 1);
            ofEntities[parent.entity] = siblings;
        }
        return siblings;
    }

    private boolean sortsByY(Node parent) {
        Compositing compositing = parent.isRoot() ? null : compositings.get(parent.entity);
        return compositing != null && compositing.sortByY;
    }

    private void flatten() {
        revision = entities.revision();
        sorted = false;
        flat.clear();
        parents.clear();
        List<Layer> shown = entities.shown();
        Node lifted = entities.lifted();
        for (int i = 0; i < shown.size(); i++) {
            append(shown.get(i).root(), lifted);
        }
        if (lifted != null && lifted.alive) {
            append(lifted, null);
        }
    }

    private void append(Node top, @Nullable Node skipped) {
        pushRaised(top, skipped);
        stack.add(top);
        while (!stack.isEmpty()) {
            Node node = stack.remove(stack.size() - 1);
            if (node != skipped && !node.isRoot()) {
                flat.add(node);
            }
            if (node != skipped && node.firstChild != null) {
                pushChildren(node, skipped);
            }
        }
    }

    private void pushChildren(Node parent, @Nullable Node skipped) {
        parents.add(parent);
        int[] ids = childrenNow(parent);
        for (int i = raising ? count(parent) - 1 : -1; i >= 0; i--) {
            if (!isRaised(nodeOf(ids[i]))) {
                pushRaised(nodeOf(ids[i]), skipped);
            }
        }
        for (int i = count(parent) - 1; i >= 0; i--) {
            if (!raising || !isRaised(nodeOf(ids[i]))) {
                stack.add(nodeOf(ids[i]));
            }
        }
    }

    /** Pushes a node's raised children, each to be followed by its own. */
    private void pushRaised(Node parent, @Nullable Node skipped) {
        if (raising && parent != skipped && parent.firstChild != null) {
            int[] ids = childrenNow(parent);
            for (int i = count(parent) - 1; i >= 0; i--) {
                if (isRaised(nodeOf(ids[i]))) {
                    pushRaised(nodeOf(ids[i]), skipped);
                    stack.add(nodeOf(ids[i]));
                }
            }
        }
    }

    private int[] childrenNow(Node parent) {
        if (sortsByY(parent)) {
            sorted = true;
            for (Node child = parent.firstChild; child != null; child = child.next) {
                entities.bringUp(child);
            }
        }
        return children(parent);
    }

    private Node nodeOf(int entity) {
        return Objects.requireNonNull(entities.peek(entity));
    }

    private boolean isRaised(Node node) {
        return Geometry.isRaised(node, compositings.get(node.entity));
    }

    /** A system may raise an entity without telling anyone. */
    private boolean isAnyRaised() {
        for (int i = 0; i < flat.size(); i++) {
            Compositing compositing = compositings.get(flat.get(i).entity);
            if (compositing != null && compositing.raised) {
                return true;
            }
        }
        return false;
    }
}
