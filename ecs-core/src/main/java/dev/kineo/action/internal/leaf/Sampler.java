package dev.kineo.action.internal.leaf;

import dev.kineo.action.Action;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.ease.Curves;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.internal.util.Micros;
import dev.kineo.time.internal.Rows;
import java.util.Objects;

/**
 * Works out how far leaves have got, and has that written: one entity when something looks at it, and all at the end of
 * a step. A lane is sampled a {@link Block} at a time: first its progress, then its easing, and then the writing.
 */
final class Sampler {

    /** With fewer leaves than this, their rows and components stay in the processor's cache. */
    private static final int MANY = 3000;

    private final LeafTable table;
    private final Prefetcher prefetcher;
    private final RunTimes times;
    private final Lanes lanes;
    private final Hooks hooks;
    private final LaneWriter writer;
    private final CombinedWriter combined;
    private final transient Block block = new Block();

    Sampler(
            LeafTable table,
            RunTimes times,
            Lanes lanes,
            Hooks hooks,
            LaneWriter writer,
            CombinedWriter combined,
            Prefetcher prefetcher) {
        this.prefetcher = prefetcher;
        this.table = table;
        this.times = times;
        this.lanes = lanes;
        this.hooks = hooks;
        this.writer = writer;
        this.combined = combined;
    }

    void sampleAll() {
        for (int lane = lanes.used.next(0); lane >= 0; lane = lanes.used.next(lane + 1)) {
            LaneRows members = Objects.requireNonNull(lanes.rows[lane]);
            if (members.count() == 0) {
                lanes.used.remove(lane);
            } else if (Lane.form(lane) != Form.FOLLOW) {
                sample(lane, members);
            }
        }
        for (int entity = lanes.moving.next(0); entity >= 0; entity = lanes.moving.next(entity + 1)) {
            show(entity, Rows.NONE, 0);
        }
        follow();
    }

    /** Applies each camera that runs. */
    void follow() {
        LaneRows cameras = lanes.rows[Lane.of(Form.FOLLOW, Curves.LINEAR)];
        for (int row = cameras == null ? -1 : cameras.next(0);
                cameras != null && row >= 0;
                row = cameras.next(row + 1)) {
            bringUp(table.entity(row));
        }
    }

    void bringUp(int entity) {
        int row = table.first(entity);
        if (row != Rows.NONE && lanes.combined.has(entity)) {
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
            if (!table.has(row, LeafTable.LISTED) && lanes.combined.has(table.entity(row))) {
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
        int first = combined.begin(entity);
        if (first >= 0) {
            for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
                if (table.form(row) != Form.NONE) {
                    combined.add(row, row == forced ? progress : asShown(row, progress(row)));
                }
            }
            combined.write(entity, first);
        }
    }

    private void sample(int lane, LaneRows members) {
        members.age();
        for (int row = members.next(0), taken = 0; row >= 0; ) {
            row = members.fill(block, taken, row);
            taken += block.count;
            block.begin(table, times);
            if (lanes.listed > MANY && !block.isInOrder(table.hot)) {
                prefetcher.beforeSampling(Lane.form(lane), block);
            }
            flush(lane, members.sharesTime());
            // A game's code may have taken that row out meanwhile.
            row = row < 0 ? row : members.next(row);
        }
    }

    private void flush(int lane, boolean sharesTime) {
        int ease = Lane.ease(lane);
        int form = Lane.form(lane);
        if (sharesTime && ease == Curves.LINEAR && Form.isStraight(form)) {
            // One pass does it all, and calls no game.
            for (int i = writer.loop(form, block, null, 0);
                    i < block.count;
                    i = writer.loop(form, block, null, i + 1)) {
                show(block.row(i));
            }
            return;
        }
        block.measure(table.hot, times, sharesTime && form != Form.FRAMES && form != Form.OTHER);
        int changes = table.changes;
        if (ease == Curves.UNNAMED) {
            for (int i = 0; i < block.count && changes == table.changes; i++) {
                block.eased[i] = asShown(block.row(i), block.progresses[i]);
            }
        } else if (ease != Curves.LINEAR) {
            Curves.at(ease, block.progresses, block.eased, block.spare, block.count);
        }
        int written = changes == table.changes
                ? writer.write(form, block, ease == Curves.LINEAR ? block.progresses : block.eased)
                : 0;
        // A game's code has started or ended a leaf, or changed a time, so the rest of the block may be stale.
        for (int i = written; i < block.count; i++) {
            showIfListed(block.row(i));
        }
        for (int i = 0; i < block.otherCount; i++) {
            showIfListed(block.others[i]);
        }
    }

    private void showIfListed(int row) {
        if (table.isInUse(row) && table.has(row, LeafTable.LISTED) && table.form(row) != Form.FOLLOW) {
            show(row);
        }
    }
}
