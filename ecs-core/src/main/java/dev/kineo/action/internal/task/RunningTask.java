package dev.kineo.action.internal.task;

import com.artemis.World;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;

/** A task that has been reached. */
final class RunningTask implements TaskRun {

    final int row;

    /** Whether it has come to its end, as opposed to being stopped. */
    boolean ended;

    private final Tasks tasks;
    private final Task task;
    private final int run;
    private final Node entity;
    private final Node owner;
    private double[] numbers = {};

    RunningTask(Tasks tasks, Task task, int row, int run, Node entity, Node owner) {
        this.tasks = tasks;
        this.task = task;
        this.row = row;
        this.run = run;
        this.entity = entity;
        this.owner = owner;
    }

    @Override
    public Task task() {
        return task;
    }

    @Override
    public World world() {
        return tasks.world;
    }

    @Override
    public int entity() {
        return entity.isAlive() ? entity.entity() : Target.NONE;
    }

    @Override
    public int owner() {
        return owner.isAlive() ? owner.entity() : Target.NONE;
    }

    @Override
    public boolean isSkipped() {
        return tasks.holds(this) && tasks.rows.isFinishing(row);
    }

    @Override
    public boolean isOver() {
        return ended || !tasks.holds(this);
    }

    @Override
    public double elapsed() {
        return tasks.holds(this) ? Micros.toSeconds(tasks.rows.elapsed(row)) : 0;
    }

    @Override
    public double[] numbers() {
        return numbers.clone();
    }

    @Override
    public void numbers(double... kept) {
        for (double number : kept) {
            Require.finite("a task's number", number);
        }
        numbers = kept.clone();
    }

    @Override
    public void end() {
        if (!isOver()) {
            ended = true;
            tasks.agenda.asTurn(() -> tasks.rows.wake(row));
        }
    }

    @Override
    public void endAfter(double seconds) {
        double length = Micros.of(Require.notNegative("seconds", seconds));
        if (!isOver()) {
            tasks.agenda.asTurn(() -> tasks.rows.endAfter(row, Math.max(length, tasks.rows.elapsed(row))));
        }
    }

    @Override
    public void lead(ActionHandle other) {
        if (!isOver() && !other.isDone()) {
            tasks.agenda.asTurn(() -> tasks.rows.lead(row, other));
        }
    }

    @Override
    public void stopAction() {
        if (tasks.holds(this)) {
            tasks.agenda.asTurn(() -> tasks.rows.stop(run));
        }
    }

    void finish() {
        ended = true;
        task.finish(this);
    }
}
