package dev.kineo.solve.internal.search;

import com.artemis.utils.IntBag;
import dev.kineo.solve.internal.play.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every position that has been found, by number in the order of finding, with the moves between them. It is all arrays of primitives. */
final class Positions {
    static final int NONE = -1;

    private static final int SEVEN_BITS = 0x7f;
    private static final int MORE = 0x80;

    private final IntBag starts = new IntBag();
    private final IntBag parents = new IntBag();
    private final IntBag arrivals = new IntBag();

    /** For each position that has been expanded, where its edges end. */
    private final IntBag edgeEnds = new IntBag();

    private final IntBag edgeTargets = new IntBag();
    private final IntBag edgeMoves = new IntBag();
    private final List<Move> moves = new ArrayList<>();
    private final Map<Move, Integer> moveNumbers = new HashMap<>();
    private final int width;

    /** The cells of all positions, seven bits to a byte. */
    private byte[] bytes = new byte[1024];

    /** An open hash table of the positions' numbers, each plus 1. */
    private int[] table = new int[256];

    Positions(int width) {
        this.width = width;
        starts.add(0);
    }

    int size() {
        return parents.size();
    }

    /** How many have had all their moves tried. */
    int expanded() {
        return edgeEnds.size();
    }

    /** The number of a position. If it is new, it is added as reached by a move from a parent. */
    int add(int[] position, int parent, @Nullable Move move) {
        int start = starts.get(size());
        int end = write(position, start);
        int slot = slotOf(start, end);
        if (table[slot] == 0) {
            starts.add(end);
            arrivals.add(move == null ? NONE : numberOf(move));
            parents.add(parent);
            table[slot] = size();
            if (size() > table.length / 3 * 2) {
                grow();
            }
            return size() - 1;
        }
        return table[slot] - 1;
    }

    /** Notes a move from the position that is being expanded. */
    void addEdge(Move move, int target) {
        edgeTargets.add(target);
        edgeMoves.add(numberOf(move));
    }

    void finishExpanding() {
        edgeEnds.add(edgeTargets.size());
    }

    int[] get(int number) {
        int[] position = new int[width];
        int at = starts.get(number);
        for (int cell = 0; cell < width; cell++) {
            for (int shift = 0; shift == 0 || bytes[at - 1] < 0; shift += 7) {
                position[cell] |= (bytes[at++] & SEVEN_BITS) << shift;
            }
        }
        return position;
    }

    int parent(int number) {
        return parents.get(number);
    }

    /** The move from its parent. */
    Move arrival(int number) {
        return moves.get(arrivals.get(number));
    }

    /** The numbers of the positions on a shortest way to one, without the start. */
    List<Integer> wayTo(int number) {
        List<Integer> way = new ArrayList<>();
        for (int at = number; at > 0; at = parent(at)) {
            way.add(at);
        }
        Collections.reverse(way);
        return way;
    }

    int firstEdge(int number) {
        return number == 0 ? 0 : edgeEnds.get(number - 1);
    }

    int endOfEdges(int number) {
        return edgeEnds.get(number);
    }

    int edges() {
        return edgeTargets.size();
    }

    int target(int edge) {
        return edgeTargets.get(edge);
    }

    Move move(int edge) {
        return moves.get(edgeMoves.get(edge));
    }

    private int numberOf(Move move) {
        Integer number = moveNumbers.get(move);
        if (number == null) {
            number = moves.size();
            moves.add(move);
            moveNumbers.put(move, number);
        }
        return number;
    }

    private int write(int[] position, int start) {
        if (bytes.length - start < 5 * width) {
            bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE, bytes.length * 3L / 2 + 5L * width));
        }
        int at = start;
        for (int cell : position) {
            int left = cell;
            for (; left > SEVEN_BITS; left >>>= 7) {
                bytes[at++] = (byte) (left | MORE);
            }
            bytes[at++] = (byte) left;
        }
        return at;
    }

    /** Where the table has these bytes, or would. */
    private int slotOf(int start, int end) {
        long hash = 0;
        for (int i = start; i < end; i++) {
            hash = (hash + bytes[i] + 1) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> 29;
        }
        int slot = (int) hash & (table.length - 1);
        while (table[slot] != 0
                && !Arrays.equals(bytes, start, end, bytes, starts.get(table[slot] - 1), starts.get(table[slot]))) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void grow() {
        table = new int[2 * table.length];
        for (int number = 0; number < size(); number++) {
            table[slotOf(starts.get(number), starts.get(number + 1))] = number + 1;
        }
    }
}
