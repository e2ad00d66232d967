package dev.kineo.action.internal.leaf;

import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Property;
import java.util.Arrays;

/**
 * Writes all leaves of an entity together, where they share properties or live in a warp. Stacks are summed. Any other property shows the newest leaf that has started, which is an older one again where time has gone back.
 */
final class CombinedWriter {
    private final LeafTable table;
    private final ChannelAccess fields;
    private final Hooks hooks;
    private final Stacking stacking;
    private final Ownership ownership;

    // A game's code may sample another entity meanwhile, so these arrays are used as a stack.
    private int[] rows = new int[16];
    private long[] orders = new long[16];
    private double[] progresses = new double[16];
    private int size;

    /** The entities being written. A property of a game's own may read its entity again. */
    private final Bits busy = new Bits();

    CombinedWriter(LeafTable table, ChannelAccess fields, Hooks hooks, Stacking stacking, Ownership ownership) {
        this.table = table;
        this.fields = fields;
        this.hooks = hooks;
        this.stacking = stacking;
        this.ownership = ownership;
    }

    /** Begins to gather the leaves of an entity, and returns what {@link #write} needs; -1 if it is being written. */
    int begin(int entity) {
        return busy.has(entity) ? -1 : size;
    }

    /** Adds a leaf with what it is to show: its eased progress or, in a warp, the plain one. Older leaves come first. */
    void add(int row, double progress) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
            orders = Arrays.copyOf(orders, 2 * size);
            progresses = Arrays.copyOf(progresses, 2 * size);
        }
        rows[size] = row;
        orders[size] = table.order(row);
        progresses[size++] = progress;
    }

    void write(int entity, int first) {
        int end = size;
        busy.add(entity);
        try {
            writeStacks(entity, first, end, false);
            for (int i = first; i < end; i++) {
                // From here on the array holds what was shown before.
                double shown = table.shown(rows[i]);
                table.setShown(rows[i], progresses[i]);
                progresses[i] = shown;
            }
            writeStacks(entity, first, end, true);
            for (int i = first; i < end; i++) {
                writeOwned(entity, i, first, end);
            }
        } catch (RuntimeException | Error thrown) {
            hooks.fail(thrown);
        }
        busy.remove(entity);
        for (int i = first; i < end; i++) {
            callHook(i);
        }
        size = first;
    }

    /** Goes through the stacks in which something has changed: first to take up a game's writes, and then to write. */
    private void writeStacks(int entity, int first, int end, boolean writing) {
        // The built-in properties whose oldest leaf has been met, since a warp may hold thousands on one property.
        long met = 0;
        for (int i = first; i < end; i++) {
            Channels channels = stacking.channelsOf(rows[i]);
            for (int channel = 0; (channels.mask() & ~met) != 0 && channel < channels.count(); channel++) {
                Property property = channels.property(channel);
                if (!fields.stacks(property, entity) || stacking.writer(rows[first], property) != rows[i]) {
                    continue;
                }
                met |= channels.slot(channel) == Channels.CUSTOM ? 0 : 1L << channels.slot(channel);
                if (hasChanged(property, i, end)) {
                    if (writing) {
                        stacking.write(rows[i], channel);
                    } else {
                        stacking.absorb(rows[i], channel);
                    }
                }
            }
        }
    }

    private boolean hasChanged(Property property, int first, int end) {
        for (int i = first; i < end; i++) {
            if (progresses[i] != table.shown(rows[i]) && stacking.channelOf(rows[i], property) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void writeOwned(int entity, int index, int first, int end) {
        int row = rows[index];
        if (!hooks.stillWrites(row, orders[index])) {
            return;
        }
        Channels channels = stacking.channelsOf(row);
        boolean covered = false;
        for (int channel = 0; channel < channels.count(); channel++) {
            Property property = channels.property(channel);
            if (fields.stacks(property, entity) || !fields.has(channels, channel, entity)) {
                continue;
            }
            if (owner(property, first, end, false) != index) {
                covered |= ownership.loops(row);
            } else if (table.shown(row) != progresses[index] || owner(property, first, end, true) != index) {
                double eased = eased(row, table.shown(row));
                fields.set(channels, channel, entity, hooks.valueAt(row, table.model(row), channel, eased));
                if (property == Property.COLUMN && table.model(row) instanceof Animate animate) {
                    animate.showPicture(fields.sprites()[entity], eased, table.picture(row));
                }
            }
        }
        if (covered) {
            // Mark it as not written, so that the next sample writes it.
            table.setShown(row, RunTimes.BEFORE);
        }
    }

    /** Which leaf a property shows now, or showed before: the newest that has started, or else the oldest. */
    private int owner(Property property, int first, int end, boolean before) {
        int owner = -1;
        for (int i = first; i < end; i++) {
            if (hooks.stillWrites(rows[i], orders[i])
                    && stacking.channelOf(rows[i], property) >= 0
                    && (owner < 0 || (before ? progresses[i] : table.shown(rows[i])) != RunTimes.BEFORE)) {
                owner = i;
            }
        }
        return owner;
    }

    private void callHook(int index) {
        int row = rows[index];
        if (hooks.stillWrites(row, orders[index]) && table.form(row) >= Form.OTHER) {
            LeafModel model = table.model(row);
            if (table.shown(row) == progresses[index]) {
                hooks.unchanged(row, table.shown(row));
            } else if (model.hasHook()) {
                hooks.call(row, model, eased(row, table.shown(row)));
            }
        }
    }

    private double eased(int row, double shown) {
        return table.has(row, LeafTable.WARPED) ? hooks.ease(row, shown) : shown;
    }
}
