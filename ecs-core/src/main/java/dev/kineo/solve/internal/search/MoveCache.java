package dev.kineo.solve.internal.search;

import com.artemis.utils.Bag;
import dev.kineo.solve.internal.model.SceneLogic;
import dev.kineo.solve.internal.model.Thing;
import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.Moves;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.solve.internal.position.Footprints;
import dev.kineo.solve.internal.position.Header;
import dev.kineo.solve.internal.position.Layout;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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

    /** By the number of a header, and then by move. */
    private final Bag<List<List<Table>>> tables = new Bag<>();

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
    Trial find(Expansion from, int move) {
        List<Table> all = isCacheable(from) ? tablesOf(from, move) : List.of();
        for (int i = 0; i < all.size(); i++) {
            Table table = all.get(i);
            Known known = table.isSpent() ? null : table.known.get(from.position);
            if (known != null && known.isClear(from.position)) {
                table.hits++;
                return known.apply(from.position, table.known.cells);
            }
        }
        return null;
    }

    /** Something that is equal for moves which are not known, where playing one will probably make the others known. */
    Object likeness(Expansion from, int move) {
        List<Table> all = isCacheable(from) ? tablesOf(from, move) : null;
        Table likely = all == null
                ? null
                : all.stream()
                        .max(Comparator.comparingLong(table -> table.hits))
                        .orElse(null);
        if (all == null || (likely != null && likely.isSpent())) {
            return new Object();
        }
        return List.of(
                move,
                likely == null ? from.position[Layout.HEADER] : IntBuffer.wrap(likely.known.project(from.position)));
    }

    void remember(Expansion from, int move, Trial trial) {
        int[] position = from.position;
        int[] next = trial.position();
        if (!isCacheable(from)
                || entries >= MOST_ENTRIES
                || !trial.error().isEmpty()
                || (next != null && (trial.startedAnew() || layout.header(next).irregular()))) {
            return;
        }
        BitSet footprint = footprint(from.header, from.moves.get(move), trial);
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
        Table table = tableOf(tablesOf(from, move), footprint);
        if (!table.isSpent()) {
            int[] values = next == null || Arrays.equals(next, position) ? null : table.known.project(next);
            // A move that leads nowhere does so too if its object is covered. A covered target may send a drop
            // elsewhere.
            List<CellMap<Boolean>> pairs = trial.clear().entrySet().stream()
                    .filter(aimed ->
                            values != null || aimed.getKey().equals(trial.move().target()))
                    .flatMap(aimed -> aimed.getValue().stream().map(cover -> pairOf(aimed.getKey(), cover)))
                    .toList();
            for (CellMap<Boolean> pair : pairs) {
                entries += pair.put(position, true) ? 1 : 0;
            }
            entries += table.known.put(position, new Known(Trial.of(trial.move(), null), values, pairs)) ? 1 : 0;
        }
    }

    private boolean isCacheable(Expansion from) {
        return !from.header.irregular() && !layout.model.isOpen;
    }

    private List<Table> tablesOf(Expansion from, int move) {
        List<List<Table>> byMove = tables.safeGet(from.position[Layout.HEADER]);
        if (byMove == null) {
            byMove = from.moves.stream()
                    .<List<Table>>map(unused -> new ArrayList<>(1))
                    .toList();
            tables.set(from.position[Layout.HEADER], byMove);
        }
        return byMove.get(move);
    }

    private @Nullable BitSet footprint(Header header, Move move, Trial trial) {
        SceneLogic scene = Objects.requireNonNull(layout.model.scene(header.current()));
        BitSet cells = new BitSet();
        cells.set(Layout.HEADER);
        cells.set(Layout.REST);
        Stream.of(move.object(), trial.fed() ? move.target() : null)
                .filter(Objects::nonNull)
                .forEach(thing -> cells.or(footprints.ofCover(thing)));
        trial.covers().forEach(cover -> cells.or(footprints.ofCover(cover)));
        if (!trial.fed() && move.object() != null) {
            // It could not be hit. What a module has put in its way belongs to a run that waits, as a list of options
            // does.
            if (trial.obscured()) {
                header.waiting().forEach(run -> cells.or(footprints.ofCover(run.thing())));
            }
            return cells;
        }
        cells.or(footprints.ofInput(scene, move, rule -> Moves.setsOff(move, rule)));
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
            cells.or(footprints.ofEntering(
                    entered, entry.afresh(), header, trial.entered().size() == 1));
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

    private static Table tableOf(List<Table> all, BitSet footprint) {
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
     * @param idle a trial of it that leads nowhere
     * @param values what it leaves in the cells of its footprint; null if it cannot be made, or changes nothing
     * @param pairs for each object that may be in its way, where that is known not to be
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Known(Trial idle, int @Nullable [] values, List<CellMap<Boolean>> pairs) {
        boolean isClear(int[] position) {
            for (int i = 0; i < pairs.size(); i++) {
                if (pairs.get(i).get(position) == null) {
                    return false;
                }
            }
            return true;
        }

        Trial apply(int[] position, int[] cells) {
            if (values == null) {
                return idle;
            }
            int[] next = position.clone();
            for (int i = 0; i < cells.length; i++) {
                next[cells[i]] = values[i];
            }
            return Trial.of(idle.move(), next);
        }
    }
}
