package dev.kineo.action.internal.leaf;

import com.artemis.World;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.ease.Curves;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.time.internal.Agenda;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Calls what a game has put into a leaf: its values, its easing and its hook. What that throws is kept for later. */
final class Hooks {
    private final World world;
    private final Agenda agenda;
    private final LeafTable table;
    private final Cameras cameras;

    /** Arrays by their length. One that is in use is taken out, since a game's code may come back here. */
    private transient double[] @Nullable [] spare = new double[16][];

    Hooks(World world, Agenda agenda, LeafTable table, Cameras cameras) {
        this.cameras = cameras;
        this.world = world;
        this.agenda = agenda;
        this.table = table;
    }

    /** Lends an array of exactly this length. The caller must return it. */
    double[] borrow(int length) {
        double[] array = length < spare.length ? spare[length] : null;
        if (array == null) {
            return new double[length];
        }
        spare[length] = null;
        return array;
    }

    void giveBack(double[] array) {
        if (array.length >= spare.length) {
            spare = Arrays.copyOf(spare, array.length + 1);
        }
        spare[array.length] = array;
    }

    /** A leaf's easing at a progress. */
    double ease(int row, double progress) {
        int ease = Lane.ease(table.lane(row));
        if (ease == Curves.LINEAR || progress == RunTimes.BEFORE) {
            return progress;
        }
        if (ease != Curves.UNNAMED) {
            return progress <= 0 ? 0 : progress >= 1 ? 1 : Curves.at(ease, progress);
        }
        try {
            return table.program(row).ease(table.node(row)).at(progress);
        } catch (RuntimeException | Error thrown) {
            fail(thrown);
            return progress;
        }
    }

    /** What a channel shows at an eased progress, as if no other leaf wrote it. */
    double valueAt(int row, LeafModel model, int channel, double eased) {
        if (eased == RunTimes.BEFORE) {
            return startOf(row, channel);
        }
        if (!model.isCustom()) {
            return model.valueAt(channel, eased, table.numbers(row), table.at(row));
        }
        double drift = table.drift(row, channel);
        double[] numbers = copyOf(row, model);
        double value = model.valueAt(channel, eased, numbers, 0);
        giveBack(numbers);
        return value + drift;
    }

    double startOf(int row, int channel) {
        return table.numbers(row)[table.at(row) + channel] + table.drift(row, channel);
    }

    void call(int row, LeafModel model, double eased) {
        if (eased == RunTimes.BEFORE || !agenda.cycles().allows()) {
            return;
        }

        try {
            if (model.isCustom()) {
                long order = table.order(row);
                double[] numbers = copyOf(row, model);
                model.hook(world, table.entity(row), eased, numbers, 0);
                if (stillWrites(row, order)) {
                    System.arraycopy(numbers, 0, table.numbers(row), table.at(row), numbers.length);
                }
                giveBack(numbers);
            } else if (table.form(row) == Form.FOLLOW) {
                cameras.apply(row);
            } else {
                model.hook(world, table.entity(row), eased, table.numbers(row), table.at(row));
            }
        } catch (RuntimeException | Error thrown) {
            fail(thrown);
        }
    }

    /** A camera depends on another entity, which may have moved while no time passed. */
    void unchanged(int row, double eased) {
        if (table.form(row) == Form.FOLLOW && table.has(row, LeafTable.LISTED)) {
            call(row, table.model(row), eased);
        }
    }

    /** Whether a row still holds the same leaf, with its numbers. */
    boolean stillWrites(int row, long order) {
        return table.isInUse(row) && table.order(row) == order && table.form(row) != Form.NONE;
    }

    void fail(Throwable thrown) {
        agenda.fail(thrown);
    }

    private double[] copyOf(int row, LeafModel model) {
        double[] numbers = borrow(LeafTable.countOf(model));
        System.arraycopy(table.numbers(row), table.at(row), numbers, 0, numbers.length);
        return numbers;
    }
}
