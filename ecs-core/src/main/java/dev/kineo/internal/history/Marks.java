package dev.kineo.internal.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What a timeline shows of the frames: input, scenes and jumps. Times are seconds of play. */
public final class Marks {
    /** The frames in which a key or a button went down, or the wheel turned. */
    final BitSet inputs = new BitSet();

    /** The frames that cannot be replayed: a reload followed them, or the game restored a checkpoint of its own. */
    final BitSet jumps = new BitSet();

    /** The scene that is current from a frame on. */
    final NavigableMap<Integer, String> scenes = new TreeMap<>();

    private final FrameLog frames;

    Marks(FrameLog frames) {
        this.frames = frames;
    }

    /** Whether there was input in a frame that ended after one time, and by another. */
    public boolean hasInput(double after, double by) {
        return anyOf(inputs, after, by);
    }

    /** The same for a reload, or a checkpoint that the game itself restored. */
    public boolean hasJump(double after, double by) {
        return anyOf(jumps, after, by);
    }

    /** Each stay in a scene, in order. */
    public List<Visit> visits() {
        List<Visit> visits = new ArrayList<>();
        scenes.forEach((frame, scene) -> {
            Integer next = scenes.higherKey(frame);
            visits.add(new Visit(scene, frames.time(frame), frames.time(next == null ? frames.last() : next)));
        });
        return visits;
    }

    /** Forgets what the game did after a frame, but not what the player did. */
    void dropOutcomeAfter(int frame) {
        jumps.clear(frame + 1, Integer.MAX_VALUE);
        scenes.tailMap(frame, false).clear();
    }

    private boolean anyOf(BitSet marked, double after, double by) {
        int next = marked.nextSetBit(frames.at(after) + 1);
        return next >= 0 && next <= frames.at(by);
    }

    /** A stay in a scene, whose name is empty in a game that has no scenes. */
    public record Visit(String scene, double from, double to) {}
}
