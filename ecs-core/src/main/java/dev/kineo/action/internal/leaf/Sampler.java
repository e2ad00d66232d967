package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.leaf.LeafTable.LENGTH;
import static dev.kineo.action.internal.leaf.LeafTable.START;
import static dev.kineo.action.internal.leaf.LeafTable.STRIDE;

import dev.kineo.action.Action;
import dev.kineo.action.internal.Curves;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.time.internal.Micros;
import dev.kineo.time.internal.Rows;
import dev.kineo.time.internal.Timelines;
import java.util.Objects;

/**
 * Works out how far leaves have got, and has that written: one entity when something looks at it, and all at the end of
 * a step. A lane is sampled a block at a time, in three tight loops that stay in the first-level cache: progress, easing,
 * and writing.
 */
final class Sampler {
    private static final int BLOCK = 256;

    private final LeafTable table;
    private final RunTimes times;
    private final Lanes lanes;
    private final Hooks hooks;
    private final LaneWriter writer;
    private final EntangledWriter entangled;
    private final int[] rows = new int[BLOCK + Long.SIZE];
    private final double[] progresses = new double[rows.length];
    private final double[] eased = new double[rows.length];

    /** Rows that are at one of their ends or have none, and so are sampled one by one. */
    private final int[] others = new int[rows.length];

    private int count;
    private int otherCount;

    Sampler(LeafTable table, RunTimes times, Lanes lanes, Hooks hooks, LaneWriter writer, EntangledWriter entangled) {
        this.table = table;
        this.times = times;
        this.lanes = lanes;
        this.hooks = hooks;
        this.writer = writer;
        this.entangled = entangled;
    }

    void sampleAll() {
        for (int lane = lanes.used.next(0); lane >= 0; lane = lanes.used.next(lane + 1)) {
            Bits members = Objects.requireNonNull(lanes.rows[lane]);
            if (members.count == 0) {
                lanes.used.remove(lane);
            } else if (Lane.form(lane) != Form.FOLLOW) {
                for (int word = 0; word < members.words.length; ) {
                    word = gather(members.words, word);
                    flush(lane);
                }
            }
        }
        for (int entity = lanes.moving.next(0); entity >= 0; entity = lanes.moving.next(entity + 1)) {
            show(entity, Rows.NONE, 0);
        }
        follow();
    }

    /** Applies each camera that runs. */
    void follow() {
        Bits cameras = lanes.rows[Lane.of(Form.FOLLOW, Curves.LINEAR)];
        for (int row = cameras == null ? -1 : cameras.next(0);
                cameras != null && row >= 0;
                row = cameras.next(row + 1)) {
            bringUp(table.entity(row));
        }
    }

    void bringUp(int entity) {
        int row = table.first(entity);
        if (row != Rows.NONE && lanes.entangled.has(entity)) {
            show(entity, Rows.NONE, 0);
            return;
        }
        for (int changes = table.changes; row != Rows.NONE; row = table.next(row)) {
            show(row);
            if (changes != table.changes) {
                bringUp(entity);
                return;
            }
        }
    }

    /** Shows a leaf at a progress: 1 as it lands, or {@link RunTimes#BEFORE} as it reverts. */
    void showAt(int row, double progress) {
        int form = table.form(row);
        if (form != Form.NONE) {
            if (!table.has(row, LeafTable.LISTED) && lanes.entangled.has(table.entity(row))) {
                show(table.entity(row), row, progress);
            } else {
                writer.write(form, row, progress);
            }
        }
    }

    /** A leaf's progress before its easing; for an endless one, the seconds since it started. */
    double progress(int row) {
        double length = table.length(row);
        if (table.has(row, LeafTable.WARPED)) {
            double elapsed = times.elapsedIn(table.timeline(row), table.start(row), length);
            return elapsed == RunTimes.BEFORE ? elapsed : length == 0 ? 1 : elapsed / length;
        }
        double elapsed = Math.max(0, times.now(table.timeline(row)) - table.start(row));
        return length == Action.ENDLESS ? Micros.toSeconds(elapsed) : elapsed >= length ? 1 : elapsed / length;
    }

    /** What a leaf keeps of a progress that it has shown. */
    double asShown(int row, double progress) {
        return table.has(row, LeafTable.WARPED) || table.length(row) == Action.ENDLESS
                ? progress
                : hooks.ease(row, progress);
    }

    private void show(int row) {
        int form = table.form(row);
        if (form != Form.NONE) {
            writer.write(form, row, asShown(row, progress(row)));
        }
    }

    private void show(int entity, int forced, double progress) {
        int first = entangled.begin(entity);
        if (first >= 0) {
            for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
                if (table.form(row) != Form.NONE) {
                    entangled.add(row, row == forced ? progress : asShown(row, progress(row)));
                }
            }
            entangled.write(entity, first);
        }
    }

    /** Fills the block with rows from a word of a lane on, and returns the word at which to go on. */
    private int gather(long[] words, int first) {
        double[] hot = table.hot;
        int[] rows = this.rows;
        double[] progresses = this.progresses;
        int timeline = Timelines.CLOCK;
        double now = 0;
        int gathered = 0;
        int word = first;
        otherCount = 0;
        for (; word < words.length && gathered + otherCount < BLOCK; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int row = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                int at = row * STRIDE;
                if (LeafTable.timelineOf(hot, at) != timeline) {
                    timeline = LeafTable.timelineOf(hot, at);
                    now = times.now(timeline);
                }
                double progress = (now - hot[at + START]) / hot[at + LENGTH];
                if (progress > 0 && progress < 1) {
                    rows[gathered] = row;
                    progresses[gathered++] = progress;
                } else {
                    others[otherCount++] = row;
                }
            }
        }
        count = gathered;
        return word;
    }

    private void flush(int lane) {
        int ease = Lane.ease(lane);
        int changes = table.changes;
        if (ease == Curves.UNNAMED) {
            for (int i = 0; i < count && changes == table.changes; i++) {
                eased[i] = hooks.ease(rows[i], progresses[i]);
            }
        } else if (ease != Curves.LINEAR) {
            Curves.at(ease, progresses, eased, count);
        }
        double[] values = ease == Curves.LINEAR ? progresses : eased;
        int written = 0;
        if (Lane.form(lane) == Form.OTHER) {
            for (; written < count && changes == table.changes; written++) {
                writer.other(rows[written], values[written]);
            }
        } else if (changes == table.changes) {
            writer.write(Lane.form(lane), rows, values, count);
            written = count;
        }
        // A game's code has started or ended a leaf, or changed a time, so the rest of the block may be stale.
        showEach(rows, written, count);
        showEach(others, 0, otherCount);
    }

    private void showEach(int[] block, int first, int end) {
        for (int i = first; i < end; i++) {
            if (table.isInUse(block[i])
                    && table.has(block[i], LeafTable.LISTED)
                    && table.form(block[i]) != Form.FOLLOW) {
                show(block[i]);
            }
        }
    }
}
