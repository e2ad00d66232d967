package dev.kineo.solve.internal.search;

import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.solve.internal.position.Footprints;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.solve.internal.position.Layout;
import java.util.ArrayList;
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
 *
 * <p>Things that move may each cover any other, which would put them all into the footprint of every click. But whether one is in the way depends
 * on it and on the clicked object alone. So that is remembered pair by pair, and a click is known if each of its pairs is known to be clear.
 */
final class MoveCache {
    /** A footprint that has had this many entries, and fewer hits, is not worth more. */
    private static final int TRIAL = 8192;

    private static final int MOST_ENTRIES = 1_000_000;

    private final Map<Move, List<Table>> tables = new HashMap<>();
    private final Map<List<Thing>, CellMap<Boolean>> clearPairs = new HashMap<>();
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
            Known known = table.isSpent() ? null : table.known.get(position);
            if (known != null && known.isClear(position)) {
                table.hits++;
                return Trial.of(known.told, known.apply(position, table.known.cells));
            }
        }
        return null;
    }

    void remember(int[] position, Header header, Move move, Trial trial) {
        int[] next = trial.position();
        if (header.irregular()
                || layout.model.isOpen
                || entries >= MOST_ENTRIES
                || !trial.error().isEmpty()
                || (next != null && (trial.startedAnew() || layout.header(next).irregular()))) {
            return;
        }
        BitSet footprint = footprint(header, move, trial);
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
        if (!table.isSpent()) {
            List<CellMap<Boolean>> pairs = trial.clear()
                    ? trial.covers().entrySet().stream()
                            .flatMap(aimed -> aimed.getValue().stream().map(cover -> pairOf(aimed.getKey(), cover)))
                            .toList()
                    : List.of();
            for (CellMap<Boolean> pair : pairs) {
                entries += pair.put(position, true) ? 1 : 0;
            }
            entries += table.known.put(
                            position, new Known(trial.move(), next == null ? null : table.known.project(next), pairs))
                    ? 1
                    : 0;
        }
    }

    private @Nullable BitSet footprint(Header header, Move move, Trial trial) {
        SceneLogic scene = Objects.requireNonNull(layout.model.scene(header.current()));
        BitSet cells = new BitSet();
        cells.set(Layout.HEADER);
        cells.set(Layout.REST);
        cells.or(footprints.ofInput(scene, move.object()));
        if (move.target() != null) {
            cells.or(footprints.ofInput(scene, move.target()));
        }
        if (!trial.clear()) {
            trial.covers().values().stream().flatMap(Set::stream).forEach(cover -> cells.or(footprints.ofCover(cover)));
        }
        header.waiting().forEach(run -> cells.or(footprints.ofRun(run)));
        if (!trial.entered().isEmpty()) {
            header.shown()
                    .forEach(name -> cells.or(footprints.ofLeaving(Objects.requireNonNull(layout.model.scene(name)))));
        }
        for (Trial.Entry entry : trial.entered()) {
            SceneLogic entered = layout.model.scene(entry.scene());
            if (entered == null) {
                return null;
            }
            cells.or(footprints.ofEntering(entered, entry.afresh()));
            cells.or(footprints.ofLeaving(entered));
        }
        return footprints.settle(cells, trial.tested()::contains);
    }

    private CellMap<Boolean> pairOf(Thing clicked, Thing cover) {
        return clearPairs.computeIfAbsent(List.of(clicked, cover), unused -> {
            BitSet cells = (BitSet) footprints.ofCover(clicked).clone();
            cells.or(footprints.ofCover(cover));
            cells.set(Layout.HEADER);
            return new CellMap<>(cells);
        });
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
        final CellMap<Known> known;
        final BitSet footprint;
        long hits;

        Table(BitSet footprint) {
            this.footprint = footprint;
            known = new CellMap<>(footprint);
        }

        boolean isSpent() {
            return known.size() >= TRIAL && hits < known.size() / 4;
        }
    }

    /**
     * What a move does.
     *
     * @param told the move as it is told
     * @param values what it leaves in the cells of its footprint; null if it cannot be made
     * @param pairs for each object that may be in its way, where that is known not to be
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Known(Move told, int @Nullable [] values, List<CellMap<Boolean>> pairs) {
        boolean isClear(int[] position) {
            for (int i = 0; i < pairs.size(); i++) {
                if (pairs.get(i).get(position) == null) {
                    return false;
                }
            }
            return true;
        }

        int @Nullable [] apply(int[] position, int[] cells) {
            if (values == null) {
                return null;
            }
            int[] next = position.clone();
            for (int i = 0; i < cells.length; i++) {
                next[cells[i]] = values[i];
            }
            return next;
        }
    }
}
