package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.leaf.LeafTable.NUMBERS;
import static dev.kineo.action.internal.leaf.LeafTable.STRIDE;

import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.Splines;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Transform;

/** The part of {@link LaneWriter} for the forms that ask a leaf's description, or a property's, what to write. */
final class ModelWriter {
    private final LeafTable table;
    private final ChannelAccess fields;
    private final Hooks hooks;

    ModelWriter(LeafTable table, ChannelAccess fields, Hooks hooks) {
        this.table = table;
        this.fields = fields;
        this.hooks = hooks;
    }

    /** Returns how many rows it has written before a game's code started or ended a leaf. */
    int write(int form, int[] ats, double[] eased, int count) {
        int changes = table.changes;
        int i = 0;
        switch (form) {
            case Form.PATH -> {
                Transform[] transforms = fields.transforms();
                double[] hot = table.hot;
                double[] numbers = table.pool.numbers;
                for (; i < count; i++) path(transforms, hot, numbers, ats[i], eased[i]);
            }
            case Form.FRAMES -> {
                for (; i < count; i++) frame(ats[i] / STRIDE, LeafTable.entityOf(table.hot, ats[i]), eased[i]);
            }
            case Form.NUMBER -> {
                while (i < count && changes == table.changes) {
                    i = numbers(ats, eased, i, count);
                }
            }
            default -> {
                for (; i < count && changes == table.changes; i++)
                    other(ats[i] / STRIDE, LeafTable.entityOf(table.hot, ats[i]), eased[i]);
            }
        }
        return i;
    }

    void write(int form, int row, int entity, double eased) {
        switch (form) {
            case Form.PATH -> path(fields.transforms(), table.hot, table.pool.numbers, row * STRIDE, eased);
            case Form.FRAMES -> frame(row, entity, eased);
            case Form.NUMBER -> number(row, entity, eased);
            default -> other(row, entity, eased);
        }
    }

    private void path(Transform[] transforms, double[] hot, double[] numbers, int first, double eased) {
        int row = first / STRIDE;
        int entity = LeafTable.entityOf(hot, first);
        int spline = LeafTable.intAt(hot, first + LeafTable.SPLINE);
        int written = first + LeafTable.WRITTEN;
        Transform transform = transforms[entity];
        double shown = hot[first + LeafTable.SHOWN];
        if (transform != null && eased != shown) {
            int at = LeafTable.pooledAt(hot, first);
            if ((transform.x != hot[written] || transform.y != hot[written + 1]) && !fields.unstacked.has(entity)) {
                absorb(table.builtIn(row), 0, transform.x, shown, numbers, at);
                absorb(table.builtIn(row), 1, transform.y, shown, numbers, at);
            }
            double x;
            double y;
            if (spline != 0 && eased != 1 && eased != RunTimes.BEFORE) {
                x = numbers[at] + Splines.offset(spline, 0, eased, numbers, at);
                y = numbers[at + 1] + Splines.offset(spline, 1, eased, numbers, at);
            } else {
                x = valueAt(table.builtIn(row), 0, eased, numbers, at);
                y = valueAt(table.builtIn(row), 1, eased, numbers, at);
            }
            hot[first + LeafTable.SHOWN] = eased;
            hot[written] = x;
            hot[written + 1] = y;
            transform.x = x;
            transform.y = y;
        }
    }

    private void frame(int row, int entity, double eased) {
        Sprite sprite = fields.sprites()[entity];
        if (sprite != null && advances(table.hot, row * STRIDE, eased)) {
            Animate animate = (Animate) table.builtIn(row);
            int at = LeafTable.pooledAt(table.hot, row * STRIDE);
            sprite.column = (int) valueAt(animate, 0, eased, table.pool.numbers, at);
            sprite.row = (int) valueAt(animate, 1, eased, table.pool.numbers, at);
            animate.showPicture(sprite, eased, table.picture(row));
        }
    }

    private void number(int row, int entity, double eased) {
        double[] hot = table.hot;
        int code = LeafTable.intAt(hot, row * STRIDE + LeafTable.ACCESS);
        int line = row * STRIDE + NUMBERS + (code & 1);
        double value = Shift.between(hot[line], hot[line + 1], eased);
        try {
            if (advances(hot, row * STRIDE, eased)) {
                fields.access(code >> 1).setIfPresent(entity, value);
            }
        } catch (RuntimeException | Error thrown) {
            hooks.fail(thrown);
        }
    }

    /** Writes rows for as long as they have one property and no leaf starts or ends. Returns the index of the next. */
    private int numbers(int[] ats, double[] eased, int from, int end) {
        double[] hot = table.hot;
        int changes = table.changes;
        int code = LeafTable.intAt(hot, ats[from] + LeafTable.ACCESS);
        Property.Access access = fields.access(code >> 1);
        int i = from;
        try {
            while (i < end && changes == table.changes && LeafTable.intAt(hot, ats[i] + LeafTable.ACCESS) == code) {
                int at = ats[i];
                double next = eased[i++];
                int entity = LeafTable.entityOf(hot, at);
                int line = at + NUMBERS + (code & 1);
                double value = Shift.between(hot[line], hot[line + 1], next);
                if (advances(hot, at, next)) {
                    access.setIfPresent(entity, value);
                }
            }
        } catch (RuntimeException | Error thrown) {
            hooks.fail(thrown);
        }
        return i;
    }

    /** A custom leaf comes here only if none of its properties stacks. */
    private void other(int row, int entity, double eased) {
        double shown = table.shown(row);
        if (!advances(table.hot, row * STRIDE, eased)) {
            hooks.unchanged(row, eased);
            return;
        }
        LeafModel model = table.sampled(row);
        Channels channels = model.channels();
        int changes = table.changes;
        long order = table.order(row);
        try {
            for (int channel = 0; channel < channels.count(); channel++) {
                Property.Access access = fields.access(fields.numberOf(channels, channel));
                if (access.has(entity)) {
                    if (fields.stacks(channels.property(channel), entity)) {
                        absorb(model, channel, access.get(entity), shown, table.numbers(row), table.at(row));
                    }
                    access.set(entity, hooks.valueAt(row, model, channel, eased));
                }
                if (changes != table.changes && !hooks.stillWrites(row, order)) {
                    return;
                }
            }
        } catch (RuntimeException | Error thrown) {
            hooks.fail(thrown);
        }
        if (model.hasHook()) {
            hooks.call(row, model, eased);
        }
    }

    private static void absorb(LeafModel model, int channel, double current, double shown, double[] numbers, int at) {
        double moved = Stacking.moved(
                current,
                valueAt(model, channel, shown, numbers, at),
                model.channels().slot(channel));
        if (moved != 0) {
            model.rebase(channel, numbers[at + channel] + moved, numbers, at);
        }
    }

    private static double valueAt(LeafModel model, int channel, double eased, double[] numbers, int at) {
        return eased == RunTimes.BEFORE ? numbers[at + channel] : model.valueAt(channel, eased, numbers, at);
    }

    /** Notes what a leaf shows, and returns whether that is new. */
    private static boolean advances(double[] hot, int at, double eased) {
        double shown = hot[at + LeafTable.SHOWN];
        hot[at + LeafTable.SHOWN] = eased;
        return eased != shown;
    }
}
