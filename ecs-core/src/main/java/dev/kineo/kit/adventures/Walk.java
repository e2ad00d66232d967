package dev.kineo.kit.adventures;

import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import org.jspecify.annotations.Nullable;

/**
 * One {@code walk}, as part of its errand. It waits while a {@link Stride} moves the walker. Its run's numbers are the goal's x and
 * y, and how near to that the walker must come.
 *
 * @param walker null for the action's own target
 * @param x null to keep the walker's, as with y
 */
record Walk(
        @Nullable Target walker,
        @Nullable Value x,
        @Nullable Value y,
        Value within) implements Task {
    @Override
    public void start(TaskRun run) {
        Walking.of(run.world()).start(run);
    }

    @Override
    public void finish(TaskRun run) {
        Walking.of(run.world()).skip(run);
    }

    @Override
    public void retimed(TaskRun run) {
        Walking.of(run.world()).keepPace(run);
    }

    @Override
    public void stopped(TaskRun run) {
        Walking.of(run.world()).haltThoseWithNoErrand();
    }

    int walkerOf(TaskRun run) {
        return walker == null ? run.entity() : walker.find(run.world(), run.owner());
    }
}
