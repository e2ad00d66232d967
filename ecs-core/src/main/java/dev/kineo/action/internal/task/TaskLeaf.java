package dev.kineo.action.internal.task;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Task;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.time.internal.Parts;

/** A task as a leaf of an action. */
public final class TaskLeaf extends OpenLeaf implements Recipe.Source {
    final Task task;

    public TaskLeaf(String name, Task task) {
        super(name);
        this.task = task;
    }

    @Override
    public boolean isOver(World world, int owner) {
        return false;
    }

    @Override
    public void open(World world, int owner, int row) {
        tasks(world).open(row, task);
    }

    @Override
    public void begin(World world, int row) {
        task.start(tasks(world).at(row));
    }

    @Override
    public void finish(World world, int row) {
        tasks(world).at(row).finish();
    }

    @Override
    public boolean canBeSkipped() {
        return task.canBeSkipped();
    }

    @Override
    public boolean keepsTime() {
        return true;
    }

    @Override
    public void retimed(World world, int row) {
        tasks(world).retimed(row);
    }

    @Override
    public void close(World world, int row) {
        tasks(world).close(row);
    }

    @Override
    public double[] numbers(World world, int row) {
        return tasks(world).at(row).numbers();
    }

    @Override
    public void restore(World world, int row, double[] numbers) {
        tasks(world).at(row).numbers(numbers);
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(name(), task);
    }

    private static Tasks tasks(World world) {
        return Parts.get(world, Tasks.class);
    }

    /** It as a save holds it. */
    public record Saved(String name, Task task) implements Recipe<Action> {
        @Override
        public Action make() {
            return new TaskLeaf(name, task);
        }
    }
}
