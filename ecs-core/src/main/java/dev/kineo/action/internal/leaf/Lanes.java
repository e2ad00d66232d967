package dev.kineo.action.internal.leaf;

import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.time.internal.Rows;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is sampled at the end of a step. A leaf that has its properties to itself is a bit in the set of its {@link
 * Lane}, so it joins and leaves without any row being moved. An entity whose leaves share a property, or live in a
 * warp, is <em>combined</em>: all its leaves are sampled together. What only waits or stands still is in no set, and
 * costs nothing.
 */
final class Lanes {
    /** By lane. One that has never been used is null. */
    final @Nullable LaneRows[] rows = new LaneRows[Lane.COUNT];

    /** The lanes that have had a row since they were last found empty. */
    final Bits used = new Bits();

    final Bits combined = new Bits();

    /** The combined entities that have a moving leaf. */
    final Bits moving = new Bits();

    /** How many rows are listed in all. */
    int listed;

    private final transient long[] straightMasks = IntStream.rangeClosed(Form.NONE, Form.TINT)
            .mapToLong(form -> Channels.ofForm(form).mask())
            .toArray();
    private final LeafTable table;
    private final RunTimes times;

    Lanes(LeafTable table, RunTimes times) {
        this.table = table;
        this.times = times;
    }

    /** Whether a new leaf would have the properties of a mask to itself. */
    boolean isClear(int entity, long mask) {
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            if ((maskOf(row) & mask) != 0 || combined.has(entity)) {
                return false;
            }
        }
        return true;
    }

    /** The same for a straight form or a path. */
    boolean isClearFor(int entity, int form) {
        return table.first(entity) == Rows.NONE || isClear(entity, straightMasks[form == Form.PATH ? Form.MOVE : form]);
    }

    /** Adds a leaf that is sampled alone to its lane, unless its time stands still. */
    void list(int row) {
        if (times.speed(table.timeline(row)) > 0) {
            int lane = table.lane(row);
            LaneRows members = rows[lane];
            if (members == null) {
                members = new LaneRows();
                rows[lane] = members;
            }
            if (members.count() == 0) {
                used.set(lane, true);
            }
            members.add(row, table.timeline(row));
            listed++;
            table.mark(row, LeafTable.LISTED, true);
        }
    }

    void unlist(int row) {
        if (table.has(row, LeafTable.LISTED)) {
            Objects.requireNonNull(rows[table.lane(row)]).remove(row, table.timeline(row));
            listed--;
            table.mark(row, LeafTable.LISTED, false);
        }
    }

    /** Works out anew how an entity's leaves are sampled. */
    void relist(int entity) {
        boolean tangled = false;
        boolean moves = false;
        long taken = 0;
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            if (table.form(row) != Form.NONE) {
                long mask = tangled ? 0 : maskOf(row);
                tangled |= (taken & mask) != 0 || table.has(row, LeafTable.WARPED | LeafTable.EXTENDED);
                taken |= mask;
                moves = moves || times.speed(table.timeline(row)) > 0;
            }
        }
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            unlist(row);
            table.forgetWritten(row);
            // A camera is listed in any case, since it is applied once more after a game's systems.
            if (table.form(row) != Form.NONE && (!tangled || table.form(row) == Form.FOLLOW)) {
                list(row);
            }
        }
        combined.set(entity, tangled);
        moving.set(entity, tangled && moves);
    }

    /** Visits the entities of the leaves that may write a transform as time passes. */
    void forEachMoving(IntConsumer visit) {
        for (int lane = used.next(0); lane >= 0; lane = used.next(lane + 1)) {
            int form = Lane.form(lane);
            if (form != Form.SIZE && form != Form.FADE && form != Form.TINT && form != Form.FRAMES) {
                LaneRows members = Objects.requireNonNull(rows[lane]);
                for (int row = members.next(0); row >= 0; row = members.next(row + 1)) {
                    visit.accept(table.entity(row));
                }
            }
        }
        for (int entity = moving.next(0); entity >= 0; entity = moving.next(entity + 1)) {
            visit.accept(entity);
        }
    }

    void forget(int entity) {
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            unlist(row);
        }
        combined.set(entity, false);
        moving.set(entity, false);
    }

    private long maskOf(int row) {
        int form = table.form(row);
        return form <= Form.TINT
                ? straightMasks[form]
                : table.model(row).channels().mask();
    }
}
