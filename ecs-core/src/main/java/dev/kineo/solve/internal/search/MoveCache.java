package dev.kineo.solve.internal.search;

import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.solve.internal.position.Footprints;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.solve.internal.position.Layout;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spares the engine moves whose result is known. What a move does depends only on the cells of its footprint, and changes only those. So
 * once it has been played, it is known for every position that agrees in those cells. Moves that commute have footprints apart, and each is
 * played once in place of once in every order; yet every position and every edge is still found, so the dead ends stay exact.
 */
final class MoveCache {
    /** A footprint that has had this many entries, and fewer hits, is not worth more. */
    private static final int TRIAL = 8192;

    private static final int MOST_ENTRIES = 1_000_000;

    private final Map<Move, List<Table>> tables = new HashMap<>();
    private final Layout layout;
    private final Footprints footprints;
    private int entries;

    MoveCache(Plan plan) {
        layout = plan.layout;
        footprints = plan.footprints;
    }

    /** Null if it is not known. */
    @Nullable
    Trial find(int[] position, Move move) {
        for (Table table : tables.getOrDefault(move, List.of())) {
            Known known = table.isSpent() ? null : table.known.get(table.project(position));
            if (known != null) {
                table.hits++;
                int[] next = known.cells == null ? null : position.clone();
                for (int i = 0; next != null && known.cells != null && i < table.cells.length; i++) {
                    next[table.cells[i]] = known.cells.get(i);
                }
                return new Trial(known.told, next, Set.of(), List.of(), false, "");
            }
        }
        return null;
    }

    void remember(int[] position, Header header, Move move, Trial outcome) {
        int[] next = outcome.position();
        if (header.irregular()
                || layout.model.isOpen
                || entries >= MOST_ENTRIES
                || !outcome.error().isEmpty()
                || (next != null
                        && (outcome.startedAnew() || layout.header(next).irregular()))) {
            return;
        }
        BitSet footprint = footprint(header, move, outcome);
        if (footprint == null || footprint.cardinality() == layout.width()) {
            return;
        }
        for (int cell = footprint.nextClearBit(0);
                next != null && cell < next.length;
                cell = footprint.nextClearBit(cell + 1)) {
            if (next[cell] != position[cell]) {
                // A module has changed more than it says, so its footprints are no guide.
                return;
            }
        }
        Table table = tableOf(move, footprint);
        if (!table.isSpent()
                && table.known.put(
                                table.project(position),
                                new Known(outcome.move(), next == null ? null : table.project(next)))
                        == null) {
            entries++;
        }
    }

    private @Nullable BitSet footprint(Header header, Move move, Trial outcome) {
        SceneLogic scene = Objects.requireNonNull(layout.model.scene(header.current()));
        BitSet cells = new BitSet();
        cells.set(Layout.HEADER);
        cells.set(Layout.REST);
        cells.or(footprints.ofInput(scene, move.object()));
        if (move.target() != null) {
            cells.or(footprints.ofInput(scene, move.target()));
        }
        outcome.covers().forEach(cover -> cells.or(footprints.ofCover(cover)));
        header.waiting().forEach(run -> cells.or(footprints.ofRun(run)));
        if (!outcome.entered().isEmpty()) {
            header.shown()
                    .forEach(name -> cells.or(footprints.ofLeaving(Objects.requireNonNull(layout.model.scene(name)))));
        }
        for (Trial.Entry entry : outcome.entered()) {
            SceneLogic entered = layout.model.scene(entry.scene());
            if (entered == null) {
                return null;
            }
            cells.or(footprints.ofEntering(entered, entry.afresh()));
            cells.or(footprints.ofLeaving(entered));
        }
        return cells;
    }

    private Table tableOf(Move move, BitSet footprint) {
        List<Table> all = tables.computeIfAbsent(move, unused -> new ArrayList<>(2));
        for (Table table : all) {
            if (table.footprint.equals(footprint)) {
                return table;
            }
        }
        all.add(new Table(footprint));
        return all.get(all.size() - 1);
    }

    /** What is known of one move with one footprint. */
    private static final class Table {
        final Map<IntBuffer, Known> known = new HashMap<>();
        final BitSet footprint;
        final int[] cells;
        long hits;

        Table(BitSet footprint) {
            this.footprint = footprint;
            cells = footprint.stream().toArray();
        }

        boolean isSpent() {
            return known.size() >= TRIAL && hits < known.size() / 4;
        }

        IntBuffer project(int[] position) {
            int[] values = new int[cells.length];
            Arrays.setAll(values, i -> position[cells[i]]);
            return IntBuffer.wrap(values);
        }
    }

    /** The move as it is told, and what it leaves in the cells of its footprint; null if it cannot be made. */
    private record Known(Move told, @Nullable IntBuffer cells) {}
}
