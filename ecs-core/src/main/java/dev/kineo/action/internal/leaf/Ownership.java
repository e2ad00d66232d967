package dev.kineo.action.internal.leaf;

import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Property;
import dev.kineo.time.internal.Rows;

/**
 * Which leaf writes a property. Position and rotation stack, except that a To leaf takes over from an older To leaf.
 * Every other property has one owner, the leaf that started last. A leaf that is taken over keeps its timing.
 */
final class Ownership {
    private final LeafTable table;
    private final RetimeTable retimes;
    private final ChannelAccess fields;
    private final Stacking stacking;
    private final Lanes lanes;

    Ownership(LeafTable table, RetimeTable retimes, ChannelAccess fields, Stacking stacking, Lanes lanes) {
        this.table = table;
        this.retimes = retimes;
        this.fields = fields;
        this.stacking = stacking;
        this.lanes = lanes;
    }

    /**
     * Undoes the effect of a leaf that restores its property at the end, such as a blink, so that a new owner starts
     * from the true value.
     */
    void giveBack(int entity, Property property) {
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            int channel = stacking.channelOf(row, property);
            if (channel >= 0 && table.model(row).reverts() && isUnderWay(row, channel)) {
                fields.set(stacking.channelsOf(row), channel, entity, table.numbers(row)[table.at(row) + channel]);
                if (table.model(row) instanceof Animate animate) {
                    animate.showPicture(fields.sprites()[entity], RunTimes.BEFORE, table.picture(row));
                }
            }
        }
    }

    /** Takes the properties of a leaf that is about to start on a timeline from the older leaves of its entity. */
    void claim(int entity, LeafModel model, int timeline) {
        int warp = retimes.outermostWarp(timeline);
        for (int row = table.first(entity); row != Rows.NONE; row = table.next(row)) {
            for (int own = 0; own < model.channels().count(); own++) {
                Property property = model.channels().property(own);
                int channel = stacking.channelOf(row, property);
                if (channel < 0 || !displaces(model, own, row, channel)) {
                    continue;
                }
                if (warp != Rows.NONE
                        && warp == retimes.outermostWarp(table.timeline(row))
                        && (table.shown(row) > 0 || !fields.stacks(property, entity))) {
                    // Time may go back to before this moment.
                    table.setLimit(row, channel, Math.min(table.limit(row, channel), table.shown(row)));
                } else {
                    lose(row, channel);
                }
            }
        }
    }

    /** Takes a property from every leaf that writes it. */
    void seize(int entity, Property property) {
        int row = stacking.writer(table.first(entity), property);
        if (row != Rows.NONE) {
            for (; row != Rows.NONE; row = stacking.writer(table.next(row), property)) {
                lose(row, stacking.channelOf(row, property));
            }
            lanes.relist(entity);
        }
    }

    /** Lets the other leaves of its entity go on without a leaf that is about to be removed. */
    void release(int row) {
        Channels channels = stacking.channelsOf(row);
        int entity = table.entity(row);
        for (int channel = 0; channel < channels.count(); channel++) {
            if (!Double.isNaN(table.limit(row, channel)) && fields.stacks(channels.property(channel), entity)) {
                stacking.withdraw(row, channel);
            }
        }
        confirm(row);
    }

    /**
     * Makes it permanent that a leaf has taken over from older ones in its warp, since time will not go back any more.
     */
    void confirm(int row) {
        Channels channels = stacking.channelsOf(row);
        int entity = table.entity(row);
        for (int own = 0; own < channels.count() && table.shown(row) != RunTimes.BEFORE; own++) {
            Property property = channels.property(own);
            for (int older = table.first(entity); older != row; older = table.next(older)) {
                int channel = stacking.channelOf(older, property);
                if (channel >= 0 && !fields.stacks(property, entity) && Double.isFinite(table.limit(older, channel))) {
                    lose(older, channel);
                }
            }
        }
    }

    private boolean isUnderWay(int row, int channel) {
        return table.limit(row, channel) == Double.POSITIVE_INFINITY
                && !table.has(row, LeafTable.LINGERS)
                && fields.has(stacking.channelsOf(row), channel, table.entity(row));
    }

    private boolean displaces(LeafModel model, int own, int row, int channel) {
        return fields.stacks(model.channels().property(own), table.entity(row))
                ? model.aims(own) && table.model(row).aims(channel)
                : !loops(row);
    }

    /** Whether it is a looping draw, which gives way to a newer leaf only while that runs. */
    boolean loops(int row) {
        return table.form(row) == Form.FRAMES && ((Animate) table.model(row)).loops();
    }

    private void lose(int row, int channel) {
        Channels channels = stacking.channelsOf(row);
        lanes.unlist(row);
        if (fields.stacks(channels.property(channel), table.entity(row))) {
            stacking.withdraw(row, channel);
        } else {
            table.setLimit(row, channel, Double.NaN);
        }
        boolean idle = !table.model(row).hasHook();
        for (int other = 0; other < channels.count(); other++) {
            idle &= Double.isNaN(table.limit(row, other));
        }
        if (idle) {
            table.mute(row);
        }
    }
}
