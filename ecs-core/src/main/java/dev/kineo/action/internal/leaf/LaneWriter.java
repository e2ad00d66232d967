package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.Shift.between;
import static dev.kineo.action.internal.leaf.LeafTable.NUMBERS;
import static dev.kineo.action.internal.leaf.LeafTable.SHOWN;
import static dev.kineo.action.internal.leaf.LeafTable.STRIDE;
import static dev.kineo.action.internal.leaf.LeafTable.entityOf;

import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Box;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import org.jspecify.annotations.Nullable;

/**
 * Writes the values of leaves that have their properties to themselves.
 *
 * <p>A leaf writes only when its progress has changed, so what a game sets holds for the rest of that microsecond. A
 * stacking property that differs from what the leaf last wrote has been moved by someone else, and the leaf's whole
 * course moves with it. Nothing else carries over from one sample to the next, so the number of samples changes no bit.
 */
final class LaneWriter {
    private final LeafTable table;
    private final ChannelAccess fields;
    private final ModelWriter models;

    LaneWriter(LeafTable table, ChannelAccess fields, Hooks hooks) {
        this.table = table;
        this.fields = fields;
        models = new ModelWriter(table, fields, hooks);
    }

    /** Writes a block, until a game's code starts or ends a leaf. Returns how many rows it has written. */
    int write(int form, Block block, double[] eased) {
        if (!Form.isStraight(form)) {
            return models.write(form, block.ats, eased, block.count);
        }
        for (int i = loop(form, block, eased, 0); i < block.count; i = loop(form, block, eased, i + 1)) {
            writeStraight(form, block.row(i), eased[i]);
        }
        return block.count;
    }

    /** Writes one row of any form. {@link RunTimes#BEFORE} gives back the start values of a leaf that reverts. */
    void write(int form, int row, double eased) {
        if (Form.isStraight(form)) {
            writeStraight(form, row, eased);
        } else {
            models.write(form, row, table.entity(row), eased);
        }
    }

    void writeStraight(int form, int row, double eased) {
        double[] hot = table.hot;
        int at = row * STRIDE;
        int entity = entityOf(hot, at);
        if (eased != hot[at + SHOWN]) {
            if (form <= Form.SKEW) {
                transform(form, fields.transforms()[entity], hot, at, eased);
            } else if (form == Form.SIZE) {
                size(fields.boxes()[entity], hot, at + NUMBERS, eased);
            } else {
                tint(form, fields.tints()[entity], hot, at, eased);
            }
            hot[at + SHOWN] = eased;
        }
    }

    /** See {@link StraightLoop#write}. */
    int loop(int form, Block block, double @Nullable [] eased, int from) {
        return StraightLoop.of(form).write(fields, table, block, eased, from);
    }

    private void transform(int form, @Nullable Transform transform, double[] hot, int at, double eased) {
        if (transform == null) {
            return;
        }
        int first = at + NUMBERS;
        switch (form) {
            case Form.MOVE -> {
                transform.x = stacked(transform.x, hot, at, 0, 2, eased);
                transform.y = stacked(transform.y, hot, at, 1, 3, eased);
            }
            case Form.MOVE_X -> transform.x = stacked(transform.x, hot, at, 0, 1, eased);
            case Form.MOVE_Y -> transform.y = stacked(transform.y, hot, at, 0, 1, eased);
            case Form.TURN -> transform.rotation = stacked(transform.rotation, hot, at, 0, 1, eased);
            case Form.SCALE -> {
                transform.scaleX = between(hot[first], hot[first + 2], eased);
                transform.scaleY = between(hot[first + 1], hot[first + 3], eased);
            }
            default -> {
                transform.skewX = between(hot[first], hot[first + 2], eased);
                transform.skewY = between(hot[first + 1], hot[first + 3], eased);
            }
        }
    }

    /**
     * If other code has changed a property, shifts the leaf's course by that much, with the same rounding as {@link
     * Shift#rebase}. Returns the value.
     */
    private double stacked(double current, double[] hot, int at, int from, int to, double eased) {
        double start = hot[at + NUMBERS + from];
        double moved = current - between(start, hot[at + NUMBERS + to], hot[at + SHOWN]);
        if (moved != 0 && !fields.unstacked.has(entityOf(hot, at))) {
            hot[at + NUMBERS + to] += (start + moved) - start;
            hot[at + NUMBERS + from] = start + moved;
        }
        return between(hot[at + NUMBERS + from], hot[at + NUMBERS + to], eased);
    }

    private static void size(@Nullable Box box, double[] hot, int first, double eased) {
        if (box != null) {
            box.width = between(hot[first], hot[first + 2], eased);
            box.height = between(hot[first + 1], hot[first + 3], eased);
        }
    }

    private void tint(int form, @Nullable Tint tint, double[] hot, int at, double eased) {
        if (tint != null && form == Form.FADE) {
            tint.alpha = ChannelAccess.unit(between(hot[at + NUMBERS], hot[at + NUMBERS + 1], eased));
        } else if (tint != null) {
            double[] pool = table.pool.numbers;
            int first = LeafTable.pooledAt(hot, at);
            tint.red = ChannelAccess.unit(between(pool[first], pool[first + 3], eased));
            tint.green = ChannelAccess.unit(between(pool[first + 1], pool[first + 4], eased));
            tint.blue = ChannelAccess.unit(between(pool[first + 2], pool[first + 5], eased));
        }
    }
}
