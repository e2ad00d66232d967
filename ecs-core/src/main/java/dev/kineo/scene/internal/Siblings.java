package dev.kineo.scene.internal;

import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * The children of one node, by {@code z} and then in document order. A change only leaves a hole or notes a node; the next
 * reader merges those in with one pass over arrays, and visits no other node.
 */
final class Siblings {
    /** In place of an index: the node waits to be merged in. */
    private static final int PENDING = -1;

    private static final int HOLE = -1;
    private static final Comparator<Node> IN_ORDER =
            (a, b) -> a.z < b.z ? -1 : a.z > b.z ? 1 : Long.compare(a.serial, b.serial);

    int size;
    int[] ids = {};
    double[] zs = {};

    /** Where {@link YSort} puts them. */
    int[] byY = {};

    private final List<Node> pending = new ArrayList<>(0);
    private final Node parent;

    /** For each entity of the world, its index among its siblings. */
    private final IntBag indexes;

    private long[] serials = {};
    private boolean holes;

    /** Whether all must be read from the tree. */
    private boolean stale = true;

    Siblings(Node parent, IntBag indexes) {
        this.parent = parent;
        this.indexes = indexes;
    }

    void add(Node child) {
        // Merge now and then even if nothing reads it, as when it is hidden, so that the pending changes stay few.
        stale |= pending.size() > size + 64;
        if (stale) {
            pending.clear();
        } else {
            note(child);
        }
    }

    void remove(Node child) {
        if (!stale && indexes.get(child.entity) != PENDING) {
            ids[indexes.get(child.entity)] = HOLE;
            holes = true;
        }
    }

    /** Brings the arrays up to date, and tells of each child that is new to them. */
    void update(Consumer<Node> newcomers) {
        if (stale) {
            stale = false;
            size = 0;
            for (Node child = parent.firstChild; child != null; child = child.next) {
                note(child);
            }
        }
        if (holes) {
            closeHoles();
        }
        if (!pending.isEmpty()) {
            merge(newcomers);
        }
    }

    private void note(Node child) {
        pending.add(child);
        indexes.set(child.entity, PENDING);
    }

    private void closeHoles() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (ids[i] != HOLE) {
                put(kept++, ids[i], zs[i], serials[i]);
            }
        }
        size = kept;
        holes = false;
    }

    /** From the back, since most newcomers belong there. */
    private void merge(Consumer<Node> newcomers) {
        int count = 0;
        for (int i = 0; i < pending.size(); i++) {
            Node node = pending.get(i);
            if (node.alive && node.parent == parent && indexes.get(node.entity) == PENDING) {
                indexes.set(node.entity, 0);
                pending.set(count++, node);
                newcomers.accept(node);
            }
        }
        while (pending.size() > count) {
            pending.remove(pending.size() - 1);
        }
        pending.sort(IN_ORDER);
        if (size + count > ids.length) {
            ids = Arrays.copyOf(ids, size + size / 2 + count);
            zs = Arrays.copyOf(zs, ids.length);
            serials = Arrays.copyOf(serials, ids.length);
        }
        int old = size - 1;
        size += count;
        for (int to = size - 1; count > 0; to--) {
            Node node = pending.get(count - 1);
            if (old >= 0 && (zs[old] > node.z || (zs[old] == node.z && serials[old] > node.serial))) {
                put(to, ids[old], zs[old], serials[old]);
                old--;
            } else {
                put(to, node.entity, node.z, node.serial);
                count--;
            }
        }
        pending.clear();
    }

    private void put(int index, int entity, double z, long serial) {
        ids[index] = entity;
        zs[index] = z;
        serials[index] = serial;
        indexes.getData()[entity] = index;
    }
}
