package dev.kineo.scene.internal;

import dev.kineo.scene.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One life of one entity, and its place in the hierarchy. Artemis reuses ids but a node is never reused, so its identity
 * is the generation: whoever holds a node can always ask whether that very entity still lives.
 */
public final class Node {
    /** A name that holds this was made up by the loader, for an object with no id, so that saves can find it. */
    public static final char ANONYMOUS = '#';

    public final int entity;
    public boolean alive = true;
    /** Whether something that arranges entities wants to hear of its changes. */
    public boolean watched;

    boolean frozen;

    /** Whether it is there only for an action to run on. */
    boolean bare;

    boolean acted;

    /** Whether a game has asked for it to be saved. */
    boolean saved;

    private boolean onceSaved;
    private int built;

    /** Whether it has been made the last child of a node, and so no longer stands where its XML puts it. */
    boolean reparented;

    public Layer layer;
    String name = "";
    double z;
    int timeline;

    @Nullable
    TimeScale timeScale;

    /** Higher for one that was made later. */
    long born;

    /** Siblings stand in the document in this order. */
    long serial;

    @Nullable
    Node home;

    public @Nullable Node parent;

    @Nullable
    Node firstChild;

    @Nullable
    Node lastChild;

    @Nullable
    Node previous;

    @Nullable
    Node next;

    private transient @Nullable Target actor;

    Node(int entity, Layer layer) {
        this.entity = entity;
        this.layer = layer;
    }

    /** Compares two nodes by their place in the document: a parent before its children, siblings as they were added. */
    public static int documentOrder(Node first, Node second) {
        return first.parent == second.parent
                ? Long.compare(first.serial, second.serial)
                : Arrays.compare(first.path(), second.path());
    }

    /** Its present place in the document, as a key for {@link Arrays#compare(long[], long[])}. */
    public long[] path() {
        long[] path = new long[depth()];
        Node node = this;
        for (int i = path.length - 1; i >= 0; i--) {
            path[i] = node.serial;
            node = Objects.requireNonNull(node.parent);
        }
        return path;
    }

    /** The Artemis id; {@link Target#NONE} for the root of a layer. */
    public int entity() {
        return entity;
    }

    public long born() {
        return born;
    }

    public boolean isAlive() {
        return alive;
    }

    public boolean isFrozen() {
        return frozen;
    }

    public boolean isBare() {
        return bare;
    }

    /** Whether an action has ever been run on it, or aimed at it. */
    public boolean hasActed() {
        return acted;
    }

    public void setActed() {
        acted = true;
    }

    public boolean isMarkedSaved() {
        return saved;
    }

    public void markSaved(boolean marked) {
        saved = marked;
        onceSaved = false;
    }

    /** Whether a save or a scene's code has left it with a saved component, so that it stays saved without one. */
    public boolean wasOnceSaved() {
        return onceSaved;
    }

    public void noteSaved() {
        onceSaved = true;
    }

    /** Its place, from 1, among what a scene's code made and did not have saved; 0 for any other. */
    public int built() {
        return built;
    }

    public void built(int place) {
        built = place;
    }

    public boolean isReparented() {
        return reparented;
    }

    public boolean isRoot() {
        return entity == Target.NONE;
    }

    public Layer layer() {
        return layer;
    }

    /** The name under which its layer knows it, or an empty string. */
    public String name() {
        return name;
    }

    /** The id that its author gave it, or an empty string. */
    public String id() {
        return name.indexOf(ANONYMOUS) < 0 ? name : "";
    }

    public double z() {
        return z;
    }

    /** The object inside which it was written, which stays the same if it is given another parent. */
    public @Nullable Node home() {
        return home;
    }

    public void home(@Nullable Node written) {
        home = written;
    }

    /** Its {@code Actor}, once a game has asked for one. */
    public @Nullable Target actor() {
        return actor;
    }

    public void actor(Target actor) {
        this.actor = actor;
    }

    /** The timeline that its actions and timers live by. */
    public int timeline() {
        return timeline;
    }

    /** The parent; for an object at the top, the layer's root. */
    public @Nullable Node parent() {
        return parent;
    }

    public @Nullable Node firstChild() {
        return firstChild;
    }

    public @Nullable Node nextSibling() {
        return next;
    }

    /** The node after this one in document order that is still inside the given one, or null. */
    public @Nullable Node following(Node within) {
        if (firstChild != null) {
            return firstChild;
        }
        Node node = this;
        while (node != null && node != within && node.next == null) {
            node = node.parent;
        }
        return node == null || node == within ? null : node.next;
    }

    /** This node and its descendants, in document order. */
    public List<Node> subtree() {
        List<Node> nodes = new ArrayList<>();
        for (Node node = this; node != null; node = node.following(this)) {
            nodes.add(node);
        }
        return nodes;
    }

    public boolean isInside(Node ancestor) {
        Node node = this;
        while (node != null && node != ancestor) {
            node = node.parent;
        }
        return node != null;
    }

    @Override
    public String toString() {
        return name.isEmpty() ? "entity " + entity : "object \"" + name + "\"";
    }

    /** Links a child in at the place that its serial gives it, which is mostly the last. */
    void adopt(Node child) {
        Node before = lastChild;
        while (before != null && before.serial > child.serial) {
            before = before.previous;
        }
        child.parent = this;
        Node after = before == null ? firstChild : before.next;
        join(before, child);
        join(child, after);
    }

    /** Marks it dead without unlinking it from its neighbours, whose links a checkpoint is about to overwrite. */
    void drop() {
        alive = false;
        parent = null;
        firstChild = null;
        lastChild = null;
        previous = null;
        next = null;
    }

    void leaveParent() {
        if (parent != null) {
            parent.join(previous, next);
            parent = null;
            previous = null;
            next = null;
        }
    }

    private void join(@Nullable Node before, @Nullable Node after) {
        if (before == null) {
            firstChild = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            lastChild = before;
        } else {
            after.previous = before;
        }
    }

    private int depth() {
        int depth = 0;
        for (Node node = parent; node != null; node = node.parent) {
            depth++;
        }
        return depth;
    }
}
