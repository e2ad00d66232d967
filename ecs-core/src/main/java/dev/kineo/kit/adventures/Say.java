package dev.kineo.kit.adventures;

import dev.kineo.ModuleContext;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import org.jspecify.annotations.Nullable;

/**
 * One line. Its run has a number once its turn has come.
 *
 * @param speaker null for the action's own target
 * @param seconds null if it lasts by its length
 */
record Say(
        @Nullable Target speaker,
        Words text,
        @Nullable Value seconds,
        @Nullable Sound voice) implements Task {
    private static final double LEAST_SECONDS = 1.2;
    private static final double SECONDS_PER_LETTER = 0.055;

    @Override
    public void start(TaskRun run) {
        Talking.of(run.world()).refresh();
    }

    @Override
    public void finish(TaskRun run) {
        Talking.of(run.world()).lineEnded(run);
    }

    @Override
    public void stopped(TaskRun run) {
        Talking.of(run.world()).refresh();
    }

    int speakerOf(TaskRun run) {
        return speaker == null ? run.entity() : speaker.find(run.world(), run.owner());
    }

    double secondsOf(TaskRun run, ModuleContext context) {
        if (seconds != null) {
            return Math.max(0, seconds.get(run.world(), run.owner()));
        }
        return LEAST_SECONDS
                + SECONDS_PER_LETTER
                        * (double) context.untranslated(text, run.owner())
                                .codePoints()
                                .count();
    }
}
