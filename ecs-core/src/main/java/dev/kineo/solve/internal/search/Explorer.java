package dev.kineo.solve.internal.search;

import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.game.internal.checkpoint.GameState;
import dev.kineo.solve.internal.play.Move;
import dev.kineo.solve.internal.play.PatientPlayer;
import dev.kineo.solve.internal.play.Plan;
import dev.kineo.solve.internal.play.Trial;
import dev.kineo.time.internal.Parts;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tries the moves of positions, in a game of its own. */
final class Explorer {
    private static final int FEW_CHECKPOINTS = 128;

    /** If coming to a position takes more steps of the game than this on average, more checkpoints are kept. */
    private static final long LONG_REPLAY = 8;

    private static final int SAMPLE = 64;

    final PatientPlayer player;

    private final LinkedHashMap<Integer, GameState> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Positions positions;
    private final Checkpoints checkpoints;
    private final GameState start;
    private final long mostBytes;
    private int capacity = FEW_CHECKPOINTS;
    private int visits;
    private long replayed;

    /** @param mostBytes what its checkpoints may take */
    Explorer(Plan plan, Positions positions, long mostBytes) {
        this.positions = positions;
        this.mostBytes = mostBytes;
        player = new PatientPlayer(plan);
        player.readAllScenes();
        checkpoints = Parts.get(player.game.world(), Checkpoints.class);
        start = checkpoints.take();
    }

    /** Fills in the trials of some moves. None can be made if the game does not come to that position again. */
    void tryMoves(Expansion expansion, BitSet moves) {
        player.game.adoptThread();
        long began = player.steps();
        // Which moves are replayed depends on the threads, and the output must not.
        boolean hurried = player.coverage.hurried;
        player.coverage.hurried = true;
        GameState here = goTo(expansion.number, expansion.position);
        player.coverage.hurried = hurried;
        adapt(player.steps() - began);
        boolean moved = false;
        for (int i = moves.nextSetBit(0); i >= 0; i = moves.nextSetBit(i + 1)) {
            Move move = expansion.moves.get(i);
            if (here != null && moved) {
                checkpoints.restore(here);
            }
            Trial trial = here == null ? Trial.of(move, null) : player.play(move);
            // Most moves change nothing that matters, and then the next can be made straight away.
            moved = (trial.fed() || !trial.error().isEmpty()) && !Arrays.equals(trial.position(), expansion.position);
            expansion.trials[i] = trial;
        }
    }

    private @Nullable GameState goTo(int number, int[] position) {
        Deque<Integer> way = new ArrayDeque<>();
        int from = number;
        for (; from > 0 && !kept.containsKey(from); from = positions.parent(from)) {
            way.push(from);
        }
        GameState state = from == 0 ? start : Objects.requireNonNull(kept.get(from));
        checkpoints.restore(state);

        for (int next : way) {
            int[] reached = player.play(positions.arrival(next)).position();
            if (reached == null || (next == number && !Arrays.equals(reached, position))) {
                player.coverage.obstacles.add(
                        "something that the definitions do not show, for \"%s\" does not always lead to the same position"
                                .formatted(positions.arrival(next)));
                return null;
            }
            if (next == number || forks(next, way)) {
                state = checkpoints.take();
                keep(next, state);
            }
        }
        return state;
    }

    /** Whether a later position of the search may start from one on the way. A position's children have consecutive numbers. */
    private boolean forks(int number, Deque<Integer> way) {
        return way.stream()
                .anyMatch(child -> positions.parent(child) == number
                        && child + 1 < positions.size()
                        && positions.parent(child + 1) == number);
    }

    private void keep(int number, GameState state) {
        kept.put(number, state);
        if (kept.size() > capacity) {
            kept.remove(kept.keySet().iterator().next());
        }
    }

    private void adapt(long steps) {
        replayed += steps;
        if (++visits % SAMPLE == 0) {
            if (replayed > LONG_REPLAY * SAMPLE
                    && kept.size() == capacity
                    && 2L * capacity * kept.values().iterator().next().bytes() < mostBytes) {
                capacity *= 2;
            }
            replayed = 0;
        }
    }
}
