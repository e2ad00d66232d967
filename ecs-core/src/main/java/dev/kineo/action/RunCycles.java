package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.CycleGuard;

/** Tells the {@link CycleGuard} of actions that take no time, and gives it their names. */
final class RunCycles {
    /** Only every so many actions that take no time is one counted, so that long chains of instants are allowed. */
    private static final int TIMELESS_PER_COUNT = 16;

    private final CycleGuard guard;
    private final Entities entities;
    private final RunTable runs;
    private final RunEndings endings;
    private int timeless;

    RunCycles(Interpreter interpreter) {
        guard = interpreter.agenda.cycles();
        entities = interpreter.entities;
        runs = interpreter.shared.table();
        endings = interpreter.endings();
    }

    /** The error for a repeat whose rounds are too short for the clock. */
    IllegalStateException tooFast(int run, int node) {
        return guard.error(describe(runs.program(run).action(node), runs.owner(run)));
    }

    /** Counts work that took no time. Returns false if that has made an endless cycle, and stops the run. */
    @CanIgnoreReturnValue
    boolean countTimeless(int run) {
        if (++timeless % TIMELESS_PER_COUNT != 0) {
            return true;
        }
        suspect(runs.program(run), runs.owner(run));
        guard.count();
        if (guard.allows()) {
            return true;
        }
        endings.abort(run, Outcome.STOPPED);
        return false;
    }

    void suspect(Program program, int owner) {
        if (guard.isWary()) {
            guard.suspect(describe(program.action(), owner));
        }
    }

    private String describe(Action action, int owner) {
        Node node = entities.node(owner);
        return node.isBare() ? "the " + action : "the " + action + " on " + node;
    }
}
