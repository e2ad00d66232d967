package dev.kineo.internal.history;

import dev.kineo.Kineo;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.game.internal.checkpoint.GameState;
import dev.kineo.time.internal.Parts;
import java.util.BitSet;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The checkpoints of a history, each of the game as a frame left it. They share a budget of memory. To keep it, the one
 * goes whose loss opens the smallest gap for its distance from the present frame, so gaps grow in step with age.
 */
final class Keyframes {
    private static final long BUDGET_BYTES = 20_000_000;
    /** More would not make going back any quicker. */
    private static final int MOST = 100;
    /** With room for fewer, the gaps would take too long to replay. */
    private static final int FEWEST = 4;
    /** A game with more is not even tried, since one copy of it could exhaust the heap. */
    private static final int MOST_ENTITIES = 40_000;

    private static final String TOO_LARGE = "the game is too large for copies of it to be kept";
    private static final double LEAST_SECONDS_APART = 0.5;
    /** Large games take fewer, so that copying stays a small share of their time. */
    private static final double SECONDS_APART_PER_BYTE = 1e-6;

    private final NavigableMap<Integer, Keyframe> byFrame = new TreeMap<>();
    private final Kineo game;
    private final FrameLog frames;
    private final BitSet jumps;
    private final Consumer<String> warnings;
    private double secondsApart = LEAST_SECONDS_APART;
    private double refusedAt = Double.NEGATIVE_INFINITY;
    private String refusal = "";
    private boolean warned;

    /** @param jumps the frames that cannot be replayed, so that the checkpoint after them must stay */
    Keyframes(Kineo game, FrameLog frames, BitSet jumps, Consumer<String> warnings) {
        this.game = game;
        this.frames = frames;
        this.jumps = jumps;
        this.warnings = warnings;
    }

    /** Why the game could not be copied when that was last tried, or an empty string. */
    String refusal() {
        return refusal;
    }

    boolean isEmpty() {
        return byFrame.isEmpty();
    }

    int first() {
        return byFrame.firstKey();
    }

    /** The last frame up to this one that has a checkpoint. There must be one. */
    int upTo(int frame) {
        return byFrame.headMap(frame, true).lastKey();
    }

    @Nullable
    GameState at(int frame) {
        Keyframe keyframe = byFrame.get(frame);
        return keyframe == null ? null : keyframe.state;
    }

    /** Copies the game if the checkpoint before is far enough back, and at least so many seconds. */
    void takeIfDue(int frame, double seconds) {
        double previous = isEmpty() ? refusedAt : frames.time(upTo(frame));
        if (frames.time(frame) - previous >= Math.max(secondsApart, seconds)) {
            take(frame);
        }
    }

    /** Copies the game, which is as this frame left it. If it cannot be copied, all checkpoints go. */
    void take(int frame) {
        if (game.census().entities() > MOST_ENTITIES) {
            refuse(frame, TOO_LARGE);
            return;
        }
        GameState state;
        try {
            state = Parts.get(game.world(), Checkpoints.class).take();
        } catch (IllegalStateException refused) {
            refuse(frame, String.valueOf(refused.getMessage()));
            return;
        }
        long bytes = Math.max(BUDGET_BYTES / MOST, state.bytes());
        secondsApart = Math.max(LEAST_SECONDS_APART, (double) bytes * SECONDS_APART_PER_BYTE);
        if (bytes > BUDGET_BYTES / FEWEST) {
            refuse(frame, TOO_LARGE);
            return;
        }
        refusal = "";
        byFrame.put(frame, new Keyframe(state, bytes));
        while (byFrame.values().stream().mapToLong(Keyframe::bytes).sum() > BUDGET_BYTES) {
            byFrame.remove(leastNeeded(frame));
        }
    }

    void dropAfter(int frame) {
        byFrame.tailMap(frame, false).clear();
    }

    private void refuse(int frame, String reason) {
        if (frame < frames.last() && !jumps.get(frame)) {
            // In a gap, the checkpoints on either side still serve.
            return;
        }
        byFrame.clear();
        refusedAt = frames.time(frame);
        refusal = reason;
        if (!warned) {
            warned = true;
            warnings.accept("the game plays on, but the timeline cannot go back: " + reason);
        }
    }

    /**
     * Once the checkpoints that cannot be thinned take half of the budget, the first is dropped, and the history begins
     * later.
     */
    private int leastNeeded(int present) {
        int[] kept = byFrame.keySet().stream().mapToInt(Integer::intValue).toArray();
        Keyframe[] keyframes = byFrame.values().toArray(Keyframe[]::new);
        int chosen = kept[0];
        double least = Double.POSITIVE_INFINITY;
        long fixedBytes = 0;
        for (int i = 1; i < kept.length - 1; i++) {
            double gap = frames.time(kept[i + 1]) - frames.time(kept[i - 1]);
            double need = gap / (Math.abs(frames.time(present) - frames.time(kept[i])) + LEAST_SECONDS_APART);
            if (jumps.get(kept[i]) && !jumps.get(kept[i] + 1)) {
                fixedBytes += keyframes[i].bytes;
            } else if (need < least && kept[i] != present) {
                least = need;
                chosen = kept[i];
            }
        }
        // A history that is being looked at keeps its start, and gives up its last checkpoint instead.
        boolean crowded = fixedBytes > BUDGET_BYTES / 2 && present == frames.last();
        return crowded ? kept[0] : chosen == present ? kept[kept.length - 1] : chosen;
    }

    private record Keyframe(GameState state, long bytes) {}
}
