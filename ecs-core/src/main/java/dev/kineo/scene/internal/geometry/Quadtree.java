package dev.kineo.scene.internal.geometry;

import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The inside of a spatial index: a loose, compressed quadtree.
 *
 * <p><b>Loose.</b> A box goes to the cell that holds its centre, and may stick out of it by a margin. So it is in one
 * cell only, and stays there while it moves a little. A leaf that grows too full is split, and then keeps just the
 * boxes that are too large for its quarters.
 *
 * <p><b>Compressed.</b> A cell with no boxes and one child is left out, so a child may be far smaller than a quarter
 * of its parent. The tree is thus as deep as its boxes are many, and not as they are far apart. Cells are aligned to
 * powers of two, which keeps their arithmetic exact. The root also holds whatever lies beyond it.
 */
public final class Quadtree {
    private static final double REACH = 0x1p64;
    private static final int LEAF_SIZE = 24;

    private final Deque<Cell> spare = new ArrayDeque<>();
    private final Cell root = new Cell();
    private @Nullable Cell[] cellOf = new Cell[16];
    private int[] slotOf = new int[16];
    private int size;
    private int nearest;
    private double nearestDistance;

    public Quadtree() {
        root.reset(-REACH, -REACH, 2 * REACH, true);
    }

    public int size() {
        return size;
    }

    public boolean contains(int key) {
        return key >= 0 && key < cellOf.length && cellOf[key] != null;
    }

    public void put(int key, double left, double top, double right, double bottom) {
        if (key >= cellOf.length) {
            cellOf = Arrays.copyOf(cellOf, Math.max(key + 1, 2 * cellOf.length));
            slotOf = Arrays.copyOf(slotOf, cellOf.length);
        }
        Cell cell = cellOf[key];
        if (cell != null && cell.keeps(left, top, right, bottom)) {
            cell.write(slotOf[key], left, top, right, bottom);
            return;
        }
        remove(key);
        size++;
        Cell home = insert(key, left, top, right, bottom);
        if (home.isOverfull()) {
            split(home);
        }
    }

    public void remove(int key) {
        Cell cell = key >= 0 && key < cellOf.length ? cellOf[key] : null;
        if (cell != null) {
            size--;
            takeOut(cell, slotOf[key]);
            tidy(cell);
        }
    }

    public void clear() {
        Arrays.fill(cellOf, null);
        size = 0;
        recycleChildren(root);
        root.count = 0;
    }

    /** Adds the keys of the boxes that touch a rectangle, in any order. */
    public void collect(double left, double top, double right, double bottom, IntBag dest) {
        root.collect(left, top, right, bottom, dest);
    }

    /** The lowest key of those whose squared distance is least and within a limit, or -1. */
    public int nearest(double x, double y, double limit, IntToDoubleFunction distances) {
        nearest = -1;
        nearestDistance = Math.min(limit, Double.MAX_VALUE);
        search(root, x, y, distances);
        return nearest;
    }

    private void search(Cell cell, double x, double y, IntToDoubleFunction distances) {
        // The quarter that holds the point comes first, so that most of the others are ruled out.
        int first = cell.quarterOf(x, y);
        for (int i = 0; i < 4; i++) {
            Cell child = cell.children[first ^ i];
            if (child != null && distance(x, y, child.minX, child.minY, child.maxX, child.maxY) <= nearestDistance) {
                search(child, x, y, distances);
            }
        }
        double[] edges = cell.edges;
        for (int slot = 0, at = 0; slot < cell.count; slot++, at += 4) {
            if (distance(x, y, edges[at], edges[at + 1], edges[at + 2], edges[at + 3]) <= nearestDistance) {
                int key = cell.keys[slot];
                double distance = distances.applyAsDouble(key);
                if (distance < nearestDistance || (distance == nearestDistance && (nearest < 0 || key < nearest))) {
                    nearest = key;
                    nearestDistance = distance;
                }
            }
        }
    }

    private static double distance(double x, double y, double left, double top, double right, double bottom) {
        double dx = x < left ? left - x : x > right ? x - right : 0;
        double dy = y < top ? top - y : y > bottom ? y - bottom : 0;
        return dx * dx + dy * dy;
    }

    @CanIgnoreReturnValue
    private Cell insert(int key, double left, double top, double right, double bottom) {
        double x = left / 2 + right / 2;
        double y = top / 2 + bottom / 2;
        double side = Math.max(right - left, bottom - top);
        Cell cell = root;
        while (cell.split && side <= cell.side / 4 && cell.holds(x, y)) {
            int quarter = cell.quarterOf(x, y);
            Cell child = cell.children[quarter];
            if (child == null) {
                double half = cell.side / 2;
                child = newCell(cell.x + (quarter & 1) * half, cell.y + (quarter >> 1) * half, half, false);
                cell.adopt(child);
            } else if (!child.takes(x, y, side)) {
                child = enclose(cell, child, x, y, side);
            }
            cell = child;
        }
        add(cell, key, left, top, right, bottom);
        return cell;
    }

    /** Puts the smallest cell that takes a box between a parent and a child that does not. */
    private Cell enclose(Cell parent, Cell child, double x, double y, double side) {
        Cell cell = newCell(child.x, child.y, child.side, true);
        while (!cell.takes(x, y, side)) {
            double larger = 2 * cell.side;
            cell.reset(Math.floor(cell.x / larger) * larger, Math.floor(cell.y / larger) * larger, larger, true);
        }
        parent.adopt(cell);
        cell.adopt(child);
        return cell;
    }

    private void split(Cell cell) {
        cell.split = true;
        for (int slot = cell.count - 1; slot >= 0; slot--) {
            int key = cell.keys[slot];
            double left = cell.edges[4 * slot];
            double top = cell.edges[4 * slot + 1];
            double right = cell.edges[4 * slot + 2];
            double bottom = cell.edges[4 * slot + 3];
            takeOut(cell, slot);
            // From the root, since the box may have drifted into a neighbour.
            insert(key, left, top, right, bottom);
        }
        Cell fullest = null;
        for (Cell child : cell.children) {
            fullest = child != null && child.isOverfull() ? child : fullest;
        }
        skipIfNeedless(cell);
        if (fullest != null) {
            split(fullest);
        }
    }

    /** After a cell has lost a box: leaves that have few boxes between them become one. */
    private void tidy(Cell cell) {
        Cell parent = cell.parent;
        if (parent == null) {
            return;
        }
        if (parent.parent != null && parent.boxesInLeaves() <= LEAF_SIZE / 2) {
            for (Cell child : parent.children) {
                for (int slot = 0; child != null && slot < child.count; slot++) {
                    double[] edges = child.edges;
                    add(
                            parent,
                            child.keys[slot],
                            edges[4 * slot],
                            edges[4 * slot + 1],
                            edges[4 * slot + 2],
                            edges[4 * slot + 3]);
                }
            }
            recycleChildren(parent);
            parent.split = false;
            tidy(parent);
        } else {
            skipIfNeedless(cell);
        }
    }

    private void skipIfNeedless(Cell cell) {
        Cell parent = cell.parent;
        if (parent == null || cell.count > 0) {
            return;
        }
        Cell only = null;
        for (Cell child : cell.children) {
            if (child != null && only != null) {
                return;
            }
            only = child != null ? child : only;
        }
        spare.push(cell);
        if (only != null) {
            parent.adopt(only);
        } else {
            parent.children[parent.quarterOf(cell.x, cell.y)] = null;
            skipIfNeedless(parent);
        }
    }

    private void add(Cell cell, int key, double left, double top, double right, double bottom) {
        if (cell.count == cell.keys.length) {
            cell.keys = Arrays.copyOf(cell.keys, 2 * cell.count);
            cell.edges = Arrays.copyOf(cell.edges, 8 * cell.count);
        }
        cellOf[key] = cell;
        slotOf[key] = cell.count;
        cell.keys[cell.count] = key;
        cell.write(cell.count++, left, top, right, bottom);
    }

    private void takeOut(Cell cell, int slot) {
        int last = --cell.count;
        cellOf[cell.keys[slot]] = null;
        cell.keys[slot] = cell.keys[last];
        slotOf[cell.keys[slot]] = slot;
        System.arraycopy(cell.edges, 4 * last, cell.edges, 4 * slot, 4);
    }

    private Cell newCell(double x, double y, double side, boolean split) {
        Cell cell = spare.isEmpty() ? new Cell() : spare.pop();
        cell.reset(x, y, side, split);
        return cell;
    }

    private void recycleChildren(Cell cell) {
        for (Cell child : cell.children) {
            if (child != null) {
                recycleChildren(child);
                spare.push(child);
            }
        }
        Arrays.fill(cell.children, null);
    }

    /** A square, with its boxes side by side in memory. */
    private static final class Cell {
        /** As a share of the side. A box that is taken sticks out by a quarter at most; the rest is room to move. */
        private static final double MARGIN = 0.3;

        final @Nullable Cell[] children = new Cell[4];

        @Nullable
        Cell parent;

        int[] keys = new int[LEAF_SIZE + 1];
        double[] edges = new double[4 * keys.length];
        int count;
        boolean split;
        double x;
        double y;
        double side;
        double minX;
        double minY;
        double maxX;
        double maxY;

        void reset(double left, double top, double length, boolean branch) {
            x = left;
            y = top;
            side = length;
            split = branch;
            count = 0;
            minX = x - MARGIN * side;
            minY = y - MARGIN * side;
            maxX = x + side + MARGIN * side;
            maxY = y + side + MARGIN * side;
            Arrays.fill(children, null);
        }

        void adopt(Cell child) {
            children[quarterOf(child.x, child.y)] = child;
            child.parent = this;
        }

        int quarterOf(double px, double py) {
            return (px < x + side / 2 ? 0 : 1) | (py < y + side / 2 ? 0 : 2);
        }

        boolean holds(double px, double py) {
            return px >= x && px < x + side && py >= y && py < y + side;
        }

        boolean takes(double px, double py, double boxSide) {
            return boxSide <= side / 2 && holds(px, py);
        }

        /** Whether a box that is here may stay. One that has shrunk a lot belongs further down. */
        boolean keeps(double left, double top, double right, double bottom) {
            return left >= minX
                    && top >= minY
                    && right <= maxX
                    && bottom <= maxY
                    && (!split || Math.max(right - left, bottom - top) > side / 8);
        }

        /** Boxes in one spot cannot be parted, so splitting stops well before the numbers run out of digits. */
        boolean isOverfull() {
            return !split && count > LEAF_SIZE && side > 0x1p-20 && side > 0x1p-40 * (Math.abs(x) + Math.abs(y));
        }

        /** How many boxes it and its children have, or a great many if any child is split. */
        int boxesInLeaves() {
            int boxes = count;
            for (Cell child : children) {
                if (child != null && child.split) {
                    return Integer.MAX_VALUE;
                }
                boxes += child == null ? 0 : child.count;
            }
            return boxes;
        }

        void write(int slot, double left, double top, double right, double bottom) {
            edges[4 * slot] = left;
            edges[4 * slot + 1] = top;
            edges[4 * slot + 2] = right;
            edges[4 * slot + 3] = bottom;
        }

        void collect(double left, double top, double right, double bottom, IntBag dest) {
            for (int slot = 0, at = 0; slot < count; slot++, at += 4) {
                if (edges[at] <= right && edges[at + 1] <= bottom && edges[at + 2] >= left && edges[at + 3] >= top) {
                    dest.add(keys[slot]);
                }
            }
            for (int i = 0; split && i < 4; i++) {
                Cell child = children[i];
                if (child != null
                        && child.minX <= right
                        && child.minY <= bottom
                        && child.maxX >= left
                        && child.maxY >= top) {
                    child.collect(left, top, right, bottom, dest);
                }
            }
        }
    }
}
