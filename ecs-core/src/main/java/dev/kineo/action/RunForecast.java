package dev.kineo.action;

import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.time.internal.Rows;

/** Works out how long a run will have taken, once each of its leaves that goes by a speed has started. */
final class RunForecast {
    private final Interpreter interpreter;
    private final LeafTable table;
    private final RunTable runs;
    private final RetimeTable retimes;

    RunForecast(Interpreter interpreter, LeafTable table) {
        this.interpreter = interpreter;
        this.table = table;
        runs = interpreter.shared.table();
        retimes = interpreter.shared.retimes();
    }

    /** In microseconds; NaN or infinite while that cannot be told. */
    double length(int run) {
        Program program = runs.program(run);
        double planned = program.length(program.root());
        if (!Double.isNaN(planned) || table.firstOfRun(run) == Rows.NONE) {
            return planned;
        }
        double end = Double.NEGATIVE_INFINITY;
        for (int row = table.firstOfRun(run); row != Rows.NONE; row = table.nextOfRun(row)) {
            if (!table.has(row, LeafTable.LINGERS)) {
                double own = table.has(row, LeafTable.PENDING)
                        ? table.start(row) + program.length(table.node(row))
                        : interpreter.leaves().expectedEnd(row);
                end = Math.max(end, endAbove(program, table.parent(row), own));
            }
        }
        return end - runs.origin(run);
    }

    /** When the run ends, as far as that depends on a child of a group that ends at a time. */
    private double endAbove(Program program, int first, double childEnd) {
        double end = childEnd;
        for (int group = first; group != GroupRef.NONE; ) {
            int row = GroupRef.row(group);
            int kind = GroupRef.kind(group);
            if (kind == GroupRef.SEQUENCE) {
                GroupTable.Sequences sequences = interpreter.sequences.table();
                for (int i = sequences.index(row) + 1; i < program.count(sequences.node(row)); i++) {
                    end += program.length(program.child(sequences.node(row), i));
                }
            } else if (kind == GroupRef.REPEAT) {
                GroupTable.Repeats repeats = interpreter.repeats.table();
                long rounds = program.count(repeats.node(row)) - repeats.round(row) - 1;
                end += rounds == 0 ? 0 : (double) rounds * program.length(program.child(repeats.node(row), 0));
            } else if (kind == GroupRef.RETIMED) {
                end = retimes.start(row)
                        + (retimes.op(row) == Program.SPEED ? end / retimes.factor(row) : retimes.length(row));
            }
            group = kind == GroupRef.RETIMED
                    ? retimes.parent(row)
                    : interpreter.tableOf(kind).parent(row);
        }
        return end;
    }
}
