package dev.kineo.action.internal.leaf;

import dev.kineo.action.Action;
import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.Tween;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.scene.Picture;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * A leaf as a list of numbers: its duration, and 1 if it lingers. One that writes goes on with its progress, its start
 * values and its arguments, and then has three for each channel: the value last shown, the drift, and the limit. An open one that has a deadline or numbers of its own goes on with a 1, and those. */
public final class LeafSnapshots {
    private static final int HEAD = 2;
    private static final int PER_CHANNEL = 3;

    /** Sums and products of larger numbers could be infinite. */
    private static final double LARGEST = 1e305;

    private final LeafTable table;
    private final ChannelAccess fields;
    private final Sampler sampler;
    private final Stacking stacking;

    LeafSnapshots(LeafTable table, ChannelAccess fields, Sampler sampler, Stacking stacking) {
        this.table = table;
        this.fields = fields;
        this.sampler = sampler;
        this.stacking = stacking;
    }

    public static boolean lingers(double[] numbers) {
        return numbers[1] != 0;
    }

    static boolean isOpen(double[] numbers) {
        return numbers[0] == Action.ENDLESS || numbers.length > HEAD;
    }

    static double[] ofOpen(double length, double[] own) {
        return length == Action.ENDLESS && own.length == 0
                ? new double[] {length, 0}
                : ArrayUtils.addAll(new double[] {length, 0, 1}, own);
    }

    static double[] ownOfOpen(double[] numbers) {
        return ArrayUtils.subarray(numbers, HEAD + 1, numbers.length);
    }

    static boolean writes(double[] numbers) {
        return numbers.length > HEAD;
    }

    /** What is wrong with the numbers of a leaf whose action takes a given time; empty if nothing is. */
    public static String check(LeafModel model, double length, double[] numbers) {
        if (numbers.length < HEAD || !(numbers[0] >= 0)) {
            return "a leaf has no duration";
        }
        if (model instanceof OpenLeaf) {
            return Arrays.stream(ownOfOpen(numbers)).allMatch(Double::isFinite)
                    ? ""
                    : model.name() + " has a number that is out of range";
        }
        if (!Double.isNaN(length) && numbers[0] != length) {
            return model.name() + " has another duration";
        }
        boolean loops = model instanceof Animate animate && animate.loops();
        if (Double.isNaN(length) && writes(numbers) && loops != (numbers[0] == Action.ENDLESS) && !model.isCustom()) {
            return model.name() + " has another duration";
        }
        int count = model.channels().count() + model.arguments().length;
        if (writes(numbers)
                && numbers.length
                        != HEAD + 1 + count + PER_CHANNEL * model.channels().count()) {
            return model.name() + " has other numbers";
        }
        for (int i = HEAD; i < numbers.length; i++) {
            boolean progress = i == HEAD;
            int part = i - (HEAD + 1 + count);
            boolean checked = part < 0 || (part % PER_CHANNEL == 1 && model.isCustom());
            if (checked && !(Math.abs(numbers[i]) <= LARGEST) && !(progress && numbers[i] == RunTimes.BEFORE)) {
                return model.name() + " has a number that is out of range";
            }
            if (part % PER_CHANNEL == 2 && Double.isFinite(numbers[i]) && Math.abs(numbers[i]) > LARGEST) {
                return model.name() + " has a limit that is out of range";
            }
        }
        return "";
    }

    double[] numbersOf(int row) {
        double lingers = table.has(row, LeafTable.LINGERS) ? 1 : 0;
        if (table.form(row) == Form.NONE) {
            return new double[] {table.length(row), lingers};
        }
        LeafModel model = table.model(row);
        Channels channels = model.channels();
        int tail = HEAD + 1 + channels.count() + model.arguments().length;
        double[] numbers = new double[tail + PER_CHANNEL * channels.count()];
        numbers[0] = table.length(row);
        numbers[1] = lingers;
        numbers[HEAD] = sampler.progress(row);
        System.arraycopy(table.numbers(row), table.at(row), numbers, HEAD + 1, LeafTable.countOf(model));
        for (int channel = 0; channel < channels.count(); channel++) {
            int at = tail + PER_CHANNEL * channel;
            boolean kept = !Double.isNaN(table.limit(row, channel)) && fields.has(channels, channel, table.entity(row));
            numbers[at] = kept ? stacking.valueOf(row, channel) : 0;
            numbers[at + 1] = table.drift(row, channel);
            numbers[at + 2] = kept ? table.limit(row, channel) : Double.NaN;
        }
        return numbers;
    }

    void load(int row, double[] numbers, @Nullable Picture picture) {
        LeafModel model = table.model(row);
        int channels = model.channels().count();
        store(row, model, Arrays.copyOfRange(numbers, HEAD + 1, numbers.length));
        boolean warped = table.has(row, LeafTable.WARPED);
        double progress = warped
                ? numbers[HEAD]
                : Math.max(0, table.length(row) == Action.ENDLESS ? numbers[HEAD] : Math.min(1, numbers[HEAD]));
        table.setShown(row, sampler.asShown(row, progress));
        if (model instanceof Animate) {
            table.setPicture(row, picture);
        }
        giveDrift(row);
        for (int channel = 0; channel < channels; channel++) {
            int at = numbers.length - PER_CHANNEL * (channels - channel);
            if (Double.isNaN(numbers[at + 2]) || (warped && Double.isFinite(numbers[at + 2]))) {
                table.setLimit(row, channel, numbers[at + 2]);
            }
            if (model.isCustom() && numbers[at + 1] != 0) {
                table.setDrift(row, channel, numbers[at + 1]);
            }
        }
    }

    /** A game's own leaf cannot be rebased, so it needs a drift for each property that stacks. */
    void giveDrift(int row) {
        LeafModel model = table.model(row);
        for (int channel = 0; model.isCustom() && channel < model.channels().count(); channel++) {
            if (fields.stacks(model.channels().property(channel), table.entity(row))) {
                table.setDrift(row, channel, 0);
            }
        }
    }

    /** Gives a new leaf its numbers, and what sampling needs beside them. */
    void store(int row, LeafModel model, double[] numbers) {
        table.store(row, numbers, LeafTable.countOf(model));
        if (table.form(row) > Form.TINT) {
            table.setModel(row, model);
            table.forgetWritten(row);
        }
        if (table.form(row) == Form.NUMBER) {
            table.setInt(
                    row * LeafTable.STRIDE + LeafTable.ACCESS,
                    2 * fields.numberOf(model.channels(), 0) + (model instanceof Tween ? 1 : 0));
        }
    }
}
