package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.leaf.LeafTable.STRIDE;

import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunTimes;

/**
 * A fast path that fills in the row of a leaf whose numbers are in its program; see {@link Program#isKnown}. It needs
 * only the program and the entity's component, where {@link StartValues} asks the description, which is a dozen
 * objects.
 */
final class KnownLeaves {
    /**
     * A bit for each form that has been started once by the general path, which begins to watch for the removal of its
     * component.
     */
    int forms;

    private final LeafTable table;
    private final ChannelAccess fields;
    private final transient double[] from = new double[3];

    KnownLeaves(LeafTable table, ChannelAccess fields) {
        this.table = table;
        this.fields = fields;
    }

    /** Reads the start values of a straight form or a path, for {@link #store}. Returns false if that is not simple. */
    boolean read(int form, int entity) {
        return form <= Form.PATH
                && (forms & 1 << form) != 0
                && fields.read(form == Form.PATH ? Form.MOVE : form, entity, from);
    }

    void store(int row, Program program, int node) {
        switch (program.goals(node)) {
            case 1 -> table.store(row, from[0], program.target(node, 0, from[0]), 0, 0);
            case 2 ->
                table.store(row, from[0], from[1], program.target(node, 0, from[0]), program.target(node, 1, from[1]));
            case 3 -> storeTint(row, program, node);
            default -> storePath(row, program, node);
        }
        table.setShown(row, 0);
    }

    /** For {@link Form#NUMBER}, given the number of its property in {@link ChannelAccess}. */
    void storeNumber(int row, Program program, int node, int property, double start) {
        boolean tween = program.goals(node) == 0;
        if (tween) {
            table.store(row, start, program.argument(node, 0), program.argument(node, 1), 0);
        } else {
            table.store(row, start, program.target(node, 0, start), 0, 0);
        }
        table.setInt(row * STRIDE + LeafTable.ACCESS, 2 * property + (tween ? 1 : 0));
        table.setShown(row, RunTimes.BEFORE);
    }

    private void storeTint(int row, Program program, int node) {
        int at = table.pool(row, 2 * from.length);
        double[] numbers = table.pool.numbers;
        for (int channel = 0; channel < 3; channel++) {
            numbers[at + channel] = from[channel];
            numbers[at + 3 + channel] = program.target(node, channel, from[channel]);
        }
    }

    private void storePath(int row, Program program, int node) {
        int arguments = (int) program.count(node);
        int at = table.pool(row, 2 + arguments);
        double[] numbers = table.pool.numbers;
        numbers[at] = from[0];
        numbers[at + 1] = from[1];
        for (int i = 0; i < arguments; i++) {
            numbers[at + 2 + i] = program.argument(node, i);
        }
        table.setModel(row, program.model(node));
        table.hot[row * STRIDE + LeafTable.WRITTEN] = from[0];
        table.hot[row * STRIDE + LeafTable.WRITTEN + 1] = from[1];
    }
}
