package dev.kineo.action;

import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTable;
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

    @Override
    public boolean isFinishing(int row) {
        return interpreter.shared.table().has(run(row), RunTable.FINISHING);
    }

    @Override
    public void lead(int row, ActionHandle other) {
        Handle follower = (Handle) other;
        RunControls controls = interpreter.controls();
        RetimeTable retimes = interpreter.shared.retimes();
        double speed = controls.speed(run(row));
        speed = isFinishing(row) && speed == 0 ? 1 : interpreter.isHeld(run(row)) ? 0 : speed;
        for (int time = interpreter.table().timeline(row); time < 0; time = retimes.outer(RetimeTable.rowOf(time))) {
            speed *= retimes.factor(RetimeTable.rowOf(time));
        }

        boolean following = controls.runs.has(follower.row, RunTable.FINISHING);
        if (following && !isFinishing(row)) {
            interpreter.endings().stopFinishing(follower.row);
        }
        if (!follower.isDone() && follower.speed() != speed) {
            controls.setSpeed(follower.row, speed);
        }
        if (!follower.isDone() && !following && isFinishing(row)) {
            interpreter.endings().finishBeside(run(row), follower);
        }
    }
}
