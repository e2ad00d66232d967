package dev.kineo.solve.internal.position;

import dev.kineo.solve.internal.model.RunKey;
import dev.kineo.solve.internal.model.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** What is going on in the current scene, of all that matters. */
public final class Activity {
    public static final long NEVER = Long.MAX_VALUE;

    /** The clock's reading at which the next leaf ends. */
    public long due = NEVER;

    /** Whether a task is under way that only its module can end. */
    public boolean hasOpenTask;

    /** An object that moves or plays frames without end. */
    public @Nullable Thing endless;

    /** When the next timer's time is up, and whose it is. */
    public long timerDue = NEVER;

    public @Nullable Thing timerOwner;

    /** The runs that take time, or wait on a task. */
    final List<RunKey> running = new ArrayList<>();

    /** Whether it can matter how long one of the runs takes. */
    public boolean isRace(BiPredicate<RunKey, RunKey> rivals) {
        for (int i = 0; i < running.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (rivals.test(running.get(i), running.get(j))) {
                    return true;
                }
            }
        }
        return timerOwner != null;
    }
}
