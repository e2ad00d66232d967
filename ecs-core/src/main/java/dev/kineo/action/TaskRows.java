package dev.kineo.action;

import dev.kineo.action.internal.task.OpenRows;

/** The interpreter's leaves with no deadline, as tasks see them. */
record TaskRows(Interpreter interpreter) implements OpenRows {
    @Override
    public int run(int row) {
        return interpreter.table().run(row);
    }

    @Override
    public int entity(int row) {
        return interpreter.table().entity(row);
    }

    @Override
    public int owner(int row) {
        return interpreter.shared.table().owner(run(row));
    }

    @Override
    public long order(int row) {
        return interpreter.order(row);
    }

    @Override
    public double elapsed(int row) {
        return Math.max(
                0,
                interpreter.shared.times().now(interpreter.table().timeline(row))
                        - interpreter.table().start(row));
    }

    @Override
    public void wake(int row) {
        interpreter.leaves().wake(row);
        interpreter.await(row);
    }

    @Override
    public void endAfter(int row, double length) {
        interpreter.leaves().setLength(row, length);
        interpreter.await(row);
    }

    @Override
    public void stop(int run) {
        interpreter.endings().abort(run, Outcome.STOPPED);
    }
}
