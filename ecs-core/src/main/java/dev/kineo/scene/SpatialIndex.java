package dev.kineo.scene;

import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.geometry.Quadtree;
import java.util.function.IntToDoubleFunction;

/**
 * Upright boxes, each under a key, that can be searched by place. A point is a box with no size.
 *
 * <p>A search costs about what it finds, however many boxes there are, however their sizes differ and however far
 * apart they lie. Only a long, thin box costs as a square of its longer side would. Results depend on the boxes
 * alone, never on the order in which they were put. Searching allocates nothing, and nor does anything else once the
 * index has grown to its size.
 *
 * <p>An index can be made again from its boxes, so keep it in a {@code transient} field, out of saves and checkpoints.
 */
public final class SpatialIndex {
    /** What {@link #nearest} gives when it finds nothing. */
    public static final int NONE = -1;

    private final Quadtree tree = new Quadtree();

    /** An index with no boxes. */
    public SpatialIndex() {}

    /**
     * Adds a box, or moves the one that has this key. A small move costs next to nothing.
     *
     * @param key 0 or more, and small, as an entity's id is: the index keeps an array as long as the highest
     * @throws IllegalArgumentException if an edge is not finite, or the box is inside out
     */
    public void put(int key, double left, double top, double right, double bottom) {
        Require.atLeast("key", 0, key);
        if (Require.finite("left", left) > Require.finite("right", right)
                || Require.finite("top", top) > Require.finite("bottom", bottom)) {
            throw new IllegalArgumentException(
                    "the box from (%s, %s) to (%s, %s) is inside out; give its left and top first"
                            .formatted(left, top, right, bottom));
        }
        tree.put(key, left, top, right, bottom);
    }

    /** Takes out the box that has this key, if there is one. */
    public void remove(int key) {
        tree.remove(key);
    }

    /** Whether a box has this key. */
    public boolean contains(int key) {
        return tree.contains(key);
    }

    /** How many boxes there are. */
    public int size() {
        return tree.size();
    }

    /** Takes out every box. */
    public void clear() {
        tree.clear();
    }

    /**
     * The keys of the boxes that overlap or touch a rectangle, lowest first, in place of what dest held. An edge may
     * be infinite. Returns dest.
     */
    @CanIgnoreReturnValue
    public IntBag query(double left, double top, double right, double bottom, IntBag dest) {
        dest.setSize(0);
        tree.collect(left, top, right, bottom, dest);
        sort(dest.getData(), dest.size());
        return dest;
    }

    /**
     * The key of what is nearest to a point, and no further than a radius, or {@link #NONE}. Of several that are as
     * near, it is the lowest.
     *
     * @param radius may be infinite
     * @param squaredDistance gives, for a key, the square of the distance from the point to the thing in that box, or
     *     infinity to pass it over. It must not change the index.
     */
    public int nearest(double x, double y, double radius, IntToDoubleFunction squaredDistance) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
        return tree.nearest(Require.finite("x", x), Require.finite("y", y), radius * radius, squaredDistance);
    }

    /** A Shell sort, since the JDK's sort allocates when its input is long and partly in order. */
    private static void sort(int[] keys, int count) {
        for (int gap = count < 24 ? 1 : count / 3; gap > 0; gap = gap == 1 ? 0 : gap / 3 | 1) {
            for (int i = gap; i < count; i++) {
                int key = keys[i];
                int place = i;
                for (; place >= gap && keys[place - gap] > key; place -= gap) {
                    keys[place] = keys[place - gap];
                }
                keys[place] = key;
            }
        }
    }
}
