package dev.kineo.action;

import com.artemis.utils.IntBag;
import dev.kineo.action.internal.Shift;
import dev.kineo.scene.Property;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The running leaves that change one kind of property under one easing, as rows of one array, so that sampling them is a
 * tight loop. A lane does what a {@link Track} does for a {@link Shift}, only faster, and a leaf can move between them.
 *
 * <p>A leaf that ends leaves a hole, which the next to start fills. That is mostly its successor on the same entity, so
 * the rows keep their order, and with it their locality. The holes left over are closed before sampling.
 */
abstract class Lane {
    /** A row: the start and duration on the clock, the eased progress last shown, and each property's two ends. */
    static final int START = 0, LENGTH = 1, SHOWN = 2, FROM = 3, TO = 4, SECOND = 2;

    /** Few enough rows to be still in the first-level cache when they are written. */
    static final int BLOCK = 128;

    private static final int HOLE = -1;
    private static final int LEAST_CAPACITY = 16;

    final Ease ease;
    final int stride;

    /** The easing as a polynomial, if it is a quadratic one. */
    final double linearTerm;

    final double squareTerm;
    double[] rows;
    int[] entities = new int[LEAST_CAPACITY];
    int size;
    boolean listed;

    private final boolean isQuadratic;
    private final Property[] properties;
    private final IntBag holes = new IntBag();
    private @Nullable LiveLeaf[] leaves = new LiveLeaf[LEAST_CAPACITY];

    Lane(Ease ease, Property... properties) {
        this.ease = ease;
        this.properties = properties;
        isQuadratic = ease == Ease.LINEAR || ease == Ease.QUAD_IN || ease == Ease.QUAD_OUT;
        linearTerm = ease == Ease.QUAD_IN ? 0 : ease == Ease.QUAD_OUT ? 2 : 1;
        squareTerm = 1 - linearTerm;
        stride = FROM + SECOND * properties.length;
        rows = new double[LEAST_CAPACITY * stride];
    }

    /** The present value of one of this lane's properties. Adds the component if the entity lacks it. */
    abstract double current(int entity, int property);

    /** Shows a row at an eased progress; at exactly 1, its end values. */
    abstract void write(int row, double eased);

    /** Shows the rows from the first up to the end, each at {@link #eased}. */
    abstract void writeRows(int first, int end, double now, double @Nullable [] block);

    /** Starts a shift whose arguments are constants. */
    final void add(LiveLeaf live, Shift shift) {
        int at = take(live);
        rows[at + SHOWN] = 0;
        double from = current(live.target.entity, 0);
        rows[at + FROM] = from;
        rows[at + TO] = shift.firstTarget(from);
        if (stride > FROM + SECOND) {
            from = current(live.target.entity, 1);
            rows[at + SECOND + FROM] = from;
            rows[at + SECOND + TO] = shift.secondTarget(from);
        }
    }

    /** Takes a leaf over from its track. */
    final void add(LiveLeaf live, Track track) {
        int at = take(live);
        rows[at + SHOWN] = ease.at(track.progress);
        for (int i = 0; i < properties.length; i++, at += SECOND) {
            int index = live.leaf.indexOf(properties[i]);
            // Reading adds the component, which the target of a restored leaf may lack.
            double present = current(live.target.entity, i);
            double from = index < 0 ? present : track.numbers[index];
            rows[at + FROM] = from;
            rows[at + TO] = index < 0 ? from : track.numbers[live.leaf.properties.length + index];
        }
    }

    /** Copies a leaf's row into a track. */
    final Track read(LiveLeaf live, Track track) {
        track.reset(live);
        Arrays.fill(track.numbers, 0);
        track.progress = live.progress();
        int at = live.row * stride;
        double shown = rows[at + SHOWN];
        for (int i = 0; i < properties.length; i++, at += SECOND) {
            int index = live.leaf.indexOf(properties[i]);
            if (index >= 0) {
                track.open(index, rows[at + FROM], Shift.between(rows[at + FROM], rows[at + TO], shown));
                track.numbers[live.leaf.properties.length + index] = rows[at + TO];
            }
        }
        return track;
    }

    final void remove(LiveLeaf live) {
        entities[live.row] = HOLE;
        holes.add(live.row);
        live.lane = null;
    }

    final void show(int row, long now) {
        write(row, ease.at(progress(row * stride, (double) now)));
    }

    final void land(int row) {
        write(row, 1);
    }

    /** An easing that needs a call is worked out a block ahead: a loop that makes no call keeps its arrays in registers. */
    final void sample(long now, double[] block) {
        if (!holes.isEmpty()) {
            closeHoles();
        }
        if (isQuadratic) {
            writeRows(0, size, (double) now, null);
            return;
        }
        for (int first = 0; first < size; first += BLOCK) {
            int end = Math.min(first + BLOCK, size);
            for (int row = first; row < end; row++) {
                block[row - first] = ease.at(progress(row * stride, (double) now));
            }
            writeRows(first, end, (double) now, block);
        }
    }

    /** The eased progress of the row that begins at an index of the array. */
    final double eased(int row, int at, double now, double @Nullable [] block) {
        if (block != null) {
            return block[row & (BLOCK - 1)];
        }
        double progress = progress(at, now);
        return progress * (linearTerm + squareTerm * progress);
    }

    private double progress(int at, double now) {
        return (now - rows[at + START]) / rows[at + LENGTH];
    }

    /** Reads a row, so that it is in the cache when it is needed. */
    final int touch(int row) {
        int at = row * stride;
        return entities[row] + (leaves[row] == null ? 0 : 1) + (int) (rows[at] + rows[at + stride - 1]);
    }

    private int take(LiveLeaf live) {
        int row;
        if (holes.isEmpty()) {
            if (size == entities.length) {
                resize(size + size / 4 + LEAST_CAPACITY);
            }
            row = size++;
        } else {
            row = holes.removeIndex(holes.size() - 1);
        }
        entities[row] = live.target.entity;
        if (leaves[row] != live) {
            leaves[row] = live;
        }
        live.lane = this;
        live.row = row;
        int at = row * stride;
        double start = live.timeline.onClock(live.start);
        rows[at + START] = start;
        rows[at + LENGTH] = live.timeline.onClock(live.start + live.length) - start;
        return at;
    }

    private void closeHoles() {
        for (int i = 0; i < holes.size(); i++) {
            while (size > 0 && entities[size - 1] == HOLE) {
                leaves[--size] = null;
            }
            int hole = holes.get(i);
            if (hole < size) {
                size--;
                System.arraycopy(rows, size * stride, rows, hole * stride, stride);
                entities[hole] = entities[size];
                LiveLeaf moved = Objects.requireNonNull(leaves[size]);
                moved.row = hole;
                leaves[hole] = moved;
                leaves[size] = null;
            }
        }
        holes.setSize(0);
    }

    private void resize(int capacity) {
        rows = Arrays.copyOf(rows, capacity * stride);
        entities = Arrays.copyOf(entities, capacity);
        leaves = Arrays.copyOf(leaves, capacity);
    }
}
