package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.Shift.between;
import static dev.kineo.action.internal.leaf.LeafTable.NUMBERS;
import static dev.kineo.action.internal.leaf.LeafTable.SHOWN;
import static dev.kineo.action.internal.leaf.LeafTable.STRIDE;
import static dev.kineo.action.internal.leaf.LeafTable.entityOf;

import com.artemis.ComponentMapper;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Box;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;

/**
 * Writes the values of leaves that have their properties to themselves: a method for each {@link Form}, and a loop round
 * each, which the compiler makes for that form alone.
 *
 * <p>A leaf writes only when its progress has changed, so what a game sets holds for the rest of that microsecond. A
 * stacking property that differs from what the leaf last wrote has been moved by someone else, and the leaf's whole
 * course moves with it. Nothing else carries over from one sample to the next, so the number of samples changes no bit.
 */
final class LaneWriter {
    private final LeafTable table;
    private final Fields fields;
    private final Hooks hooks;

    LaneWriter(LeafTable table, Fields fields, Hooks hooks) {
        this.table = table;
        this.fields = fields;
        this.hooks = hooks;
    }

    /** Writes a block of rows of a form that runs no game code. */
    void write(int form, int[] rows, double[] eased, int count) {
        switch (form) {
            case Form.MOVE -> moves(rows, eased, count);
            case Form.TURN -> turns(rows, eased, count);
            case Form.SCALE -> scalings(rows, eased, count);
            case Form.FADE -> fades(rows, eased, count);
            case Form.TINT -> tints(rows, eased, count);
            case Form.SIZE -> sizes(rows, eased, count);
            case Form.SKEW -> skews(rows, eased, count);
            case Form.MOVE_X, Form.MOVE_Y -> slides(form == Form.MOVE_X, rows, eased, count);
            case Form.PATH -> paths(rows, eased, count);
            default -> frames(rows, eased, count);
        }
    }

    /** Writes one row of any form. {@link RunTimes#BEFORE} gives back the start values of a leaf that reverts. */
    void write(int form, int row, double eased) {
        double[] hot = table.hot;
        switch (form) {
            case Form.MOVE -> move(fields.transforms, hot, row * STRIDE, eased);
            case Form.MOVE_X, Form.MOVE_Y -> slide(form == Form.MOVE_X, fields.transforms, hot, row * STRIDE, eased);
            case Form.TURN -> turn(fields.transforms, hot, row * STRIDE, eased);
            case Form.SCALE -> scale(fields.transforms, hot, row * STRIDE, eased);
            case Form.SKEW -> skew(fields.transforms, hot, row * STRIDE, eased);
            case Form.SIZE -> size(fields.boxes, hot, row * STRIDE, eased);
            case Form.FADE -> fade(fields.tints, hot, row * STRIDE, eased);
            case Form.TINT -> tint(fields.tints, hot, table.pool.numbers, row * STRIDE, eased);
            case Form.PATH -> path(row, eased);
            case Form.FRAMES -> frame(row, eased);
            case Form.OTHER, Form.FOLLOW -> other(row, eased);
            default -> {}
        }
    }

    private void moves(int[] rows, double[] eased, int count) {
        ComponentMapper<Transform> transforms = fields.transforms;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) move(transforms, hot, rows[i] * STRIDE, eased[i]);
    }

    private void move(ComponentMapper<Transform> transforms, double[] hot, int at, double eased) {
        Transform transform = transforms.get(entityOf(hot, at));
        double shown = hot[at + SHOWN];
        if (transform != null && eased != shown) {
            hot[at + SHOWN] = eased;
            transform.x = stacked(transform.x, hot, at, 0, 2, shown, eased);
            transform.y = stacked(transform.y, hot, at, 1, 3, shown, eased);
        }
    }

    private void slides(boolean across, int[] rows, double[] eased, int count) {
        ComponentMapper<Transform> transforms = fields.transforms;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) slide(across, transforms, hot, rows[i] * STRIDE, eased[i]);
    }

    private void slide(boolean across, ComponentMapper<Transform> transforms, double[] hot, int at, double eased) {
        Transform transform = transforms.get(entityOf(hot, at));
        double shown = hot[at + SHOWN];
        if (transform != null && eased != shown) {
            hot[at + SHOWN] = eased;
            if (across) {
                transform.x = stacked(transform.x, hot, at, 0, 1, shown, eased);
            } else {
                transform.y = stacked(transform.y, hot, at, 0, 1, shown, eased);
            }
        }
    }

    private void turns(int[] rows, double[] eased, int count) {
        ComponentMapper<Transform> transforms = fields.transforms;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) turn(transforms, hot, rows[i] * STRIDE, eased[i]);
    }

    private void turn(ComponentMapper<Transform> transforms, double[] hot, int at, double eased) {
        Transform transform = transforms.get(entityOf(hot, at));
        double shown = hot[at + SHOWN];
        if (transform != null && eased != shown) {
            hot[at + SHOWN] = eased;
            transform.rotation = stacked(transform.rotation, hot, at, 0, 1, shown, eased);
        }
    }

    private double stacked(double current, double[] hot, int at, int from, int to, double shown, double eased) {
        double start = hot[at + NUMBERS + from];
        double end = hot[at + NUMBERS + to];
        double moved = current - between(start, end, shown);
        if (moved != 0 && !fields.unstacked.has(entityOf(hot, at))) {
            // As Shift.rebase does it, to the bit.
            end += (start + moved) - start;
            start += moved;
            hot[at + NUMBERS + from] = start;
            hot[at + NUMBERS + to] = end;
        }
        return between(start, end, eased);
    }

    private void scalings(int[] rows, double[] eased, int count) {
        ComponentMapper<Transform> transforms = fields.transforms;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) scale(transforms, hot, rows[i] * STRIDE, eased[i]);
    }

    private static void scale(ComponentMapper<Transform> transforms, double[] hot, int at, double eased) {
        Transform transform = transforms.get(entityOf(hot, at));
        if (transform != null && advances(hot, at, eased)) {
            transform.scaleX = between(hot[at + NUMBERS], hot[at + NUMBERS + 2], eased);
            transform.scaleY = between(hot[at + NUMBERS + 1], hot[at + NUMBERS + 3], eased);
        }
    }

    private void skews(int[] rows, double[] eased, int count) {
        ComponentMapper<Transform> transforms = fields.transforms;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) skew(transforms, hot, rows[i] * STRIDE, eased[i]);
    }

    private static void skew(ComponentMapper<Transform> transforms, double[] hot, int at, double eased) {
        Transform transform = transforms.get(entityOf(hot, at));
        if (transform != null && advances(hot, at, eased)) {
            transform.skewX = between(hot[at + NUMBERS], hot[at + NUMBERS + 2], eased);
            transform.skewY = between(hot[at + NUMBERS + 1], hot[at + NUMBERS + 3], eased);
        }
    }

    private void sizes(int[] rows, double[] eased, int count) {
        ComponentMapper<Box> boxes = fields.boxes;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) size(boxes, hot, rows[i] * STRIDE, eased[i]);
    }

    private static void size(ComponentMapper<Box> boxes, double[] hot, int at, double eased) {
        Box box = boxes.get(entityOf(hot, at));
        if (box != null && advances(hot, at, eased)) {
            box.width = between(hot[at + NUMBERS], hot[at + NUMBERS + 2], eased);
            box.height = between(hot[at + NUMBERS + 1], hot[at + NUMBERS + 3], eased);
        }
    }

    private void fades(int[] rows, double[] eased, int count) {
        ComponentMapper<Tint> tints = fields.tints;
        double[] hot = table.hot;
        for (int i = 0; i < count; i++) fade(tints, hot, rows[i] * STRIDE, eased[i]);
    }

    private static void fade(ComponentMapper<Tint> tints, double[] hot, int at, double eased) {
        Tint tint = tints.get(entityOf(hot, at));
        if (tint != null && advances(hot, at, eased)) {
            tint.alpha = Fields.unit(between(hot[at + NUMBERS], hot[at + NUMBERS + 1], eased));
        }
    }

    private void tints(int[] rows, double[] eased, int count) {
        ComponentMapper<Tint> tints = fields.tints;
        double[] hot = table.hot;
        double[] pool = table.pool.numbers;
        for (int i = 0; i < count; i++) tint(tints, hot, pool, rows[i] * STRIDE, eased[i]);
    }

    private static void tint(ComponentMapper<Tint> tints, double[] hot, double[] pool, int at, double eased) {
        Tint tint = tints.get(entityOf(hot, at));
        if (tint != null && advances(hot, at, eased)) {
            int first = (int) hot[at + NUMBERS];
            tint.red = Fields.unit(between(pool[first], pool[first + 3], eased));
            tint.green = Fields.unit(between(pool[first + 1], pool[first + 4], eased));
            tint.blue = Fields.unit(between(pool[first + 2], pool[first + 5], eased));
        }
    }

    private void paths(int[] rows, double[] eased, int count) {
        for (int i = 0; i < count; i++) path(rows[i], eased[i]);
    }

    private void path(int row, double eased) {
        int entity = table.entity(row);
        Transform transform = fields.transforms.get(entity);
        double shown = table.shown(row);
        if (transform != null && advances(table.hot, row * STRIDE, eased)) {
            LeafModel model = table.model(row);
            double[] numbers = table.numbers(row);
            int at = table.at(row);
            if (!fields.unstacked.has(entity)) {
                absorb(model, 0, transform.x, shown, numbers, at);
                absorb(model, 1, transform.y, shown, numbers, at);
            }
            transform.x = valueAt(model, 0, eased, numbers, at);
            transform.y = valueAt(model, 1, eased, numbers, at);
        }
    }

    private void frames(int[] rows, double[] eased, int count) {
        for (int i = 0; i < count; i++) frame(rows[i], eased[i]);
    }

    private void frame(int row, double eased) {
        Sprite sprite = fields.sprites.get(table.entity(row));
        if (sprite != null && advances(table.hot, row * STRIDE, eased)) {
            Animate animate = (Animate) table.model(row);
            sprite.column = (int) valueAt(animate, 0, eased, table.pool.numbers, table.at(row));
            sprite.row = (int) valueAt(animate, 1, eased, table.pool.numbers, table.at(row));
            animate.showPicture(sprite, eased, table.picture(row));
        }
    }

    /** A custom leaf comes here only if none of its properties stacks. */
    void other(int row, double eased) {
        double shown = table.shown(row);
        if (!advances(table.hot, row * STRIDE, eased)) {
            hooks.unchanged(row, eased);
            return;
        }
        LeafModel model = table.model(row);
        Channels channels = model.channels();
        int entity = table.entity(row);
        int changes = table.changes;
        long order = table.order(row);
        try {
            for (int channel = 0; channel < channels.count(); channel++) {
                if (fields.has(channels, channel, entity)) {
                    if (fields.stacks(channels.property(channel), entity)) {
                        absorb(
                                model,
                                channel,
                                fields.get(channels, channel, entity),
                                shown,
                                table.numbers(row),
                                table.at(row));
                    }
                    fields.set(channels, channel, entity, hooks.valueAt(row, model, channel, eased));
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
        double moved = current - valueAt(model, channel, shown, numbers, at);
        if (moved != 0) {
            model.rebase(channel, numbers[at + channel] + moved, numbers, at);
        }
    }

    private static double valueAt(LeafModel model, int channel, double eased, double[] numbers, int at) {
        return eased == RunTimes.BEFORE ? numbers[at + channel] : model.valueAt(channel, eased, numbers, at);
    }

    private static boolean advances(double[] hot, int at, double eased) {
        double shown = hot[at + SHOWN];
        hot[at + SHOWN] = eased;
        return eased != shown;
    }
}
