package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.Program;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;

/** Runs repeats: each round starts the child anew, at the very time at which the last one ended. */
@InPhase(Phase.GROUPS)
public final class RepeatSystem extends TableSystem<RepeatState> {
    /** A finite repeat with at most this many rounds left may play them even if each is shorter than a microsecond. */
    private static final double FEW_ROUNDS = 1_000_000;

    private final GroupTable.Repeats table = new GroupTable.Repeats();

    /** For {@link ActionPlugin#only}. */
    public RepeatSystem() {
        super(RepeatState.class);
    }

    int open(int run, int node, int parent, int entity, long round, double at) {
        hold(entity);
        int row = table.add(run, node, parent, entity, 0, at);
        table.setRound(row, round);
        return row;
    }

    /** Whether a round is to start. An endless repeat that is being finished ends with the one that it was in. */
    boolean hasRound(int row, Program program, boolean finishing) {
        long times = program.count(table.node(row));
        return table.round(row) < times && !(finishing && times == Program.FOREVER);
    }

    /** Counts a round that has ended at about a time, and returns exactly when the next starts. */
    @CanIgnoreReturnValue
    double endRound(int row, Program program, double at) {
        double next = nextStart(row, program, at);
        table.setRound(row, table.round(row) + 1);
        if (!Double.isFinite(roundLength(row, program))) {
            table.setTime(row, at);
        }
        return next;
    }

    /** What {@link #endRound} would return. Multiplying, unlike adding round after round, lets no error build up. */
    double nextStart(int row, Program program, double at) {
        double length = roundLength(row, program);
        return Double.isFinite(length) ? table.time(row) + (double) (table.round(row) + 1) * length : at;
    }

    /** Whether another round follows the one that is under way. */
    boolean goesOn(int row, Program program) {
        return table.round(row) + 1 < program.count(table.node(row));
    }

    /**
     * Whether the repeat would hang the game: the round that ends now took less than a microsecond of the clock, and
     * very many remain. The rounds of repeats inside it are counted too.
     */
    boolean isTooFast(int row, Program program, double at, double speed) {
        double length = roundLength(row, program);
        double taken = Double.isFinite(length) ? length : at - table.time(row);
        double inner = program.innerRounds(table.node(row));
        return taken < speed * inner
                && isTooFast(
                        taken / inner, speed, inner * (double) (program.count(table.node(row)) - table.round(row)));
    }

    static boolean isTooFast(double length, double speed, double roundsLeft) {
        return length > 0 && length < speed && roundsLeft > FEW_ROUNDS;
    }

    void close(int row) {
        table.remove(row);
    }

    @Override
    GroupTable.Repeats table() {
        return table;
    }

    private double roundLength(int row, Program program) {
        return program.length(program.child(table.node(row), 0));
    }
}
