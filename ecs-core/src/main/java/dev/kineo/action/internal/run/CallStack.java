package dev.kineo.action.internal.run;

import dev.kineo.time.internal.Rows;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The runs that are being played just now, innermost last. A game's callback may stop any of them, and its row may be
 * reused at once. So whoever has called out to a game asks {@link #isLive} before it touches a row again.
 */
public final class CallStack {
    private int[] runs = new int[16];
    private int[] parts = new int[16];
    private int top = -1;

    public void push(int run) {
        if (++top == runs.length) {
            runs = Arrays.copyOf(runs, 2 * top);
            parts = Arrays.copyOf(parts, 2 * top);
        }
        runs[top] = run;
        parts[top] = GroupRef.NONE;
    }

    /** Returns whether the run is still under way. */
    public boolean pop() {
        return runs[top--] != Rows.NONE;
    }

    /** Whether the innermost run is still under way. */
    public boolean isLive() {
        return runs[top] != Rows.NONE;
    }

    /**
     * Notes the group of the innermost run whose child is being started. It may have no leaf yet by which a stop could
     * find it.
     */
    public void at(int part) {
        parts[top] = part;
    }

    public boolean holds(int run) {
        for (int i = top; i >= 0; i--) {
            if (runs[i] == run) {
                return true;
            }
        }
        return false;
    }

    /** Notes that a run has ended, and tells of the groups that it was in the middle of. */
    public void end(int run, IntConsumer groups) {
        for (int i = top; i >= 0; i--) {
            if (runs[i] == run) {
                runs[i] = Rows.NONE;
                groups.accept(parts[i]);
            }
        }
    }
}
