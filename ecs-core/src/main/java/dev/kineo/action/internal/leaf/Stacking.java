package dev.kineo.action.internal.leaf;

import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Property;
import dev.kineo.time.internal.Rows;

/**
 * Several leaves on one stacking property. Its value is that of the oldest, whose start value is the base, plus the
 * offset of each other from its own start. So it follows from the rows alone, and not from what was sampled before. When
 * a leaf goes, its offset joins the base; so does whatever a game adds to the property.
 */
final class Stacking {
    private final LeafTable table;
    private final ChannelAccess fields;
    private final Hooks hooks;

    Stacking(LeafTable table, ChannelAccess fields, Hooks hooks) {
        this.table = table;
        this.fields = fields;
        this.hooks = hooks;
    }

    /** The channel with which a leaf still writes a property, or -1. */
    int channelOf(int row, Property property) {
        int channel = table.form(row) == Form.NONE ? -1 : channelsOf(row).indexOf(property);
        return channel >= 0 && !Double.isNaN(table.limit(row, channel)) ? channel : -1;
    }

    /** The channels of a leaf that writes. */
    Channels channelsOf(int row) {
        int form = table.form(row);
        return form <= Form.TINT ? Channels.ofForm(form) : table.model(row).channels();
    }

    /** The first leaf that writes a property, from a row of an entity on. */
    int writer(int from, Property property) {
        int row = from;
        while (row != Rows.NONE && channelOf(row, property) < 0) {
            row = table.next(row);
        }
        return row;
    }

    /** What a channel has last shown, as if no other leaf wrote it. */
    double valueOf(int row, int channel) {
        double shown = table.shown(row);
        double eased =
                table.has(row, LeafTable.WARPED) ? hooks.ease(row, Math.min(shown, table.limit(row, channel))) : shown;
        if (Form.isStraight(table.form(row)) && eased != RunTimes.BEFORE) {
            double[] numbers = table.numbers(row);
            int at = table.at(row) + channel;
            return Shift.between(numbers[at], numbers[at + channelsOf(row).count()], eased);
        }
        return hooks.valueAt(row, table.model(row), channel, eased);
    }

    /**
     * If a game has changed a property since its leaves last wrote it, adds that change to the base of the oldest leaf.
     */
    void absorb(int oldest, int channel) {
        Channels channels = channelsOf(oldest);
        int entity = table.entity(oldest);
        if (fields.has(channels, channel, entity)) {
            double moved =
                    moved(fields.get(channels, channel, entity), sum(oldest, channel, true), channels.slot(channel));
            if (moved != 0) {
                rebase(oldest, channel, hooks.startOf(oldest, channel) + moved);
            }
        }
    }

    /** Writes a property, given its oldest leaf. */
    void write(int oldest, int channel) {
        Channels channels = channelsOf(oldest);
        if (fields.has(channels, channel, table.entity(oldest))) {
            fields.set(channels, channel, table.entity(oldest), sum(oldest, channel, true));
        }
    }

    /** Takes a leaf's channel out of its stack, and leaves the value as it is. The leaf writes that channel no more. */
    void withdraw(int row, int channel) {
        Property property = channelsOf(row).property(channel);
        int oldest = writer(table.first(table.entity(row)), property);
        int heir = oldest == row ? writer(table.next(row), property) : oldest;
        if (heir != Rows.NONE) {
            int inherited = channelOf(heir, property);
            absorb(oldest, channelOf(oldest, property));
            double value = valueOf(row, channel);
            rebase(
                    heir,
                    inherited,
                    oldest == row ? value : add(hooks.startOf(heir, inherited), value, hooks.startOf(row, channel)));
            table.setLimit(row, channel, Double.NaN);
            write(heir, inherited);
        } else {
            table.setLimit(row, channel, Double.NaN);
        }
    }

    /** The part of a property's value that leaves will take away again. */
    double borrowed(int entity, Property property) {
        // A plain move, turn or the like borrows nothing, and its form tells so with no look at its description.
        int first = table.first(entity);
        while (first != Rows.NONE && table.form(first) < Form.PATH) {
            first = table.next(first);
        }
        double offset = 0;
        for (int row = writer(first, property); row != Rows.NONE; row = writer(table.next(row), property)) {
            if (table.model(row).reverts() && fields.stacks(property, entity)) {
                offset += valueOf(row, channelOf(row, property)) - hooks.startOf(row, channelOf(row, property));
            }
        }
        return offset;
    }

    /** A property's value without what is {@link #borrowed}, of which there must be some. */
    double atRest(int entity, Property property) {
        int oldest = writer(table.first(entity), property);
        absorb(oldest, channelOf(oldest, property));
        return sum(oldest, channelOf(oldest, property), false);
    }

    /** Sets the value that {@link #atRest} reads. */
    void place(int entity, Property property, double value) {
        double present = atRest(entity, property);
        int oldest = writer(table.first(entity), property);
        int channel = channelOf(oldest, property);
        rebase(oldest, channel, add(hooks.startOf(oldest, channel), value, present));
        write(oldest, channel);
    }

    private double sum(int oldest, int channel, boolean withBorrowed) {
        Property property = channelsOf(oldest).property(channel);
        double sum = withBorrowed || !table.model(oldest).reverts()
                ? valueOf(oldest, channel)
                : hooks.startOf(oldest, channel);
        int form = table.form(oldest);
        int count = channelsOf(oldest).count();
        for (int row = table.next(oldest); row != Rows.NONE; row = table.next(row)) {
            if (Form.isStraight(form) && table.isWholeLine(row, form)) {
                // The same as below, for the thousands of like leaves that a repeat can leave in a warp.
                double[] hot = table.hot;
                int at = row * LeafTable.STRIDE + LeafTable.NUMBERS + channel;
                double eased = table.has(row, LeafTable.WARPED) ? hooks.ease(row, table.shown(row)) : table.shown(row);
                sum = add(
                        sum,
                        eased == RunTimes.BEFORE ? hot[at] : Shift.between(hot[at], hot[at + count], eased),
                        hot[at]);
                continue;
            }
            int other = channelOf(row, property);
            if (other >= 0 && (withBorrowed || !table.model(row).reverts())) {
                sum = add(sum, valueOf(row, other), hooks.startOf(row, other));
            }
        }
        return sum;
    }

    /** A base plus an offset. A leaf that starts on the base gives its very own value, so a To leaf ends exactly. */
    private static double add(double base, double value, double start) {
        return base == start ? value : base + (value - start);
    }

    private void rebase(int row, int channel, double start) {
        LeafModel model = table.model(row);
        if (model.isCustom()) {
            table.setDrift(row, channel, start - table.numbers(row)[table.at(row) + channel]);
        } else {
            model.rebase(channel, start, table.numbers(row), table.at(row));
            table.forgetWritten(row);
        }
    }

    /** How far a game has moved a property since a value was written. Its own property may have rounded that to a float. */
    static double moved(double current, double written, int slot) {
        return current - (slot == Channels.CUSTOM && current == (float) written ? current : written);
    }
}
