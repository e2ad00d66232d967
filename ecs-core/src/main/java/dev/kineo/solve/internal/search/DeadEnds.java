package dev.kineo.solve.internal.search;

import com.artemis.utils.IntBag;
import dev.kineo.solve.internal.play.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the moves after which neither the goal nor an intended ending can be reached. */
final class DeadEnds {
    private DeadEnds() {}

    /** For each sort of such move, the one nearest to the start; the nearest first. The search must be complete. */
    static List<Edge> in(Positions positions, BitSet endings) {
        BitSet alive = leadingTo(positions, endings);
        Map<Move, Edge> found = new LinkedHashMap<>();
        for (int from = alive.nextSetBit(0); from >= 0; from = alive.nextSetBit(from + 1)) {
            for (int edge = positions.firstEdge(from); edge < positions.endOfEdges(from); edge++) {
                if (!alive.get(positions.target(edge))) {
                    found.putIfAbsent(positions.move(edge).sort(), new Edge(from, positions.move(edge)));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static BitSet leadingTo(Positions positions, BitSet endings) {
        // The edges, sorted by where they lead: those into n stand from firsts[n] up to firsts[n + 1].
        int[] firsts = new int[positions.size() + 1];
        int[] sources = new int[positions.edges()];
        for (int edge = 0; edge < sources.length; edge++) {
            firsts[positions.target(edge)]++;
        }
        Arrays.parallelPrefix(firsts, Integer::sum);
        for (int from = 0; from < positions.size(); from++) {
            for (int edge = positions.firstEdge(from); edge < positions.endOfEdges(from); edge++) {
                sources[--firsts[positions.target(edge)]] = from;
            }
        }
        BitSet alive = (BitSet) endings.clone();
        IntBag left = new IntBag();
        endings.stream().forEach(left::add);
        while (!left.isEmpty()) {
            int to = left.removeIndex(left.size() - 1);
            for (int i = firsts[to]; i < firsts[to + 1]; i++) {
                if (!alive.get(sources[i])) {
                    alive.set(sources[i]);
                    left.add(sources[i]);
                }
            }
        }
        return alive;
    }

    /** A move from a position. */
    record Edge(int from, Move move) {}
}
