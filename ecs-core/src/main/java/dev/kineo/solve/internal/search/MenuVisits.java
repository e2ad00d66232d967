package dev.kineo.solve.internal.search;

import dev.kineo.solve.internal.model.Menus;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.solve.internal.position.Layout;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out visits to menus, which would otherwise multiply every position by a menu's pages. A menu does the same whatever lies beneath
 * it, so only the first visit from each sort of position is searched. That must show that every page leads back to just where the player
 * was. If it does not, the menu is no longer trusted, and the search begins again.
 */
final class MenuVisits {
    private final Set<IntBuffer> tried = new HashSet<>();
    private final List<Visit> open = new ArrayList<>();
    private final Map<String, BitSet> ownCells = new HashMap<>();
    private final Layout layout;
    private final Menus menus;
    private final Positions positions;
    private final Set<String> distrusted;

    /** @param distrusted the menus to search like any scene; it is added to */
    MenuVisits(Plan plan, Positions positions, Set<String> distrusted) {
        layout = plan.layout;
        menus = plan.menus;
        this.positions = positions;
        this.distrusted = distrusted;
    }

    /** What tells a move that only opens a menu from other such; null if it does anything else. */
    @Nullable
    IntBuffer opening(int[] from, Header before, int[] to) {
        if (from[Layout.HEADER] == to[Layout.HEADER]) {
            return null;
        }
        Header after = layout.header(to);
        if (!isMenu(after)
                || isMenu(before)
                || menus.isListening(before.current())
                || !after.shown().subList(0, after.shown().size() - 1).equals(before.shown())
                || !after.includes().equals(before.includes())
                || !after.waiting().equals(before.waiting())
                || !after.order().equals(before.order())) {
            return null;
        }
        BitSet own = ownCells.computeIfAbsent(
                after.current(), scene -> layout.cellsOf(scene).collect(BitSet::new, BitSet::set, BitSet::or));
        int[] key = new int[2 + own.cardinality()];
        key[0] = from[Layout.HEADER];
        key[1] = to[Layout.HEADER];
        for (int cell = Layout.HEADER + 1, length = 2; cell < from.length; cell++) {
            if (own.get(cell)) {
                key[length++] = to[cell];
            } else if (from[cell] != to[cell]) {
                return null;
            }
        }
        return IntBuffer.wrap(key);
    }

    /** Whether no opening like this has been met before. */
    boolean isFirst(IntBuffer opening) {
        return tried.add(opening);
    }

    /** Has {@link #check} follow a first visit. */
    void watch(int origin, int entry) {
        open.add(new Visit(origin, entry));
    }

    /** Judges the visits that have been searched to their end, and returns whether all have led back. */
    boolean check() {
        int before = distrusted.size();
        open.removeIf(this::isJudged);
        return distrusted.size() == before;
    }

    private boolean isJudged(Visit visit) {
        Set<Integer> pages = new HashSet<>(List.of(visit.entry));
        boolean complete = true;
        for (Deque<Integer> left = new ArrayDeque<>(pages); !left.isEmpty(); ) {
            int page = left.remove();
            if (!isMenu(headerOf(page))) {
                return distrust(visit);
            }
            if (page < positions.expanded()) {
                targets(page)
                        .filter(next -> next != visit.origin && pages.add(next))
                        .forEach(left::add);
            } else {
                complete = false;
            }
        }
        for (boolean fewer = complete; fewer; ) {
            fewer = pages.removeAll(pages.stream()
                    .filter(page -> targets(page).anyMatch(next -> !pages.contains(next)))
                    .toList());
        }
        return complete && (pages.isEmpty() || distrust(visit));
    }

    private boolean distrust(Visit visit) {
        distrusted.add(headerOf(visit.entry).current());
        return true;
    }

    private IntStream targets(int number) {
        return IntStream.range(positions.firstEdge(number), positions.endOfEdges(number))
                .map(positions::target);
    }

    private Header headerOf(int number) {
        return layout.header(positions.get(number));
    }

    private boolean isMenu(Header header) {
        return header.ending() == Header.Ending.NONE
                && menus.isMenu(header.current())
                && !distrusted.contains(header.current());
    }

    /** The position from which a menu was opened, and the one that this led to. */
    private record Visit(int origin, int entry) {}
}
