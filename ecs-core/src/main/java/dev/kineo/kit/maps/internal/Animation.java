package dev.kineo.kit.maps.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The frames of an animated tile. As in Tiled, it stops for good at a frame that has no duration. */
public final class Animation {
    private final Tile[] frames;
    private final long[] ends;
    private final boolean loops;

    /** Of one or more frames, with their durations in milliseconds. */
    public Animation(List<Tile> frames, int[] durations) {
        int stop = IntStream.range(0, durations.length)
                .filter(i -> durations[i] == 0)
                .findFirst()
                .orElse(-1);
        loops = stop < 0;
        this.frames = frames.subList(0, loops ? frames.size() : stop + 1).toArray(Tile[]::new);
        ends = new long[this.frames.length];
        Arrays.setAll(ends, i -> (i == 0 ? 0 : ends[i - 1]) + durations[i]);
    }

    Tile at(long time) {
        long length = ends[ends.length - 1];
        if (!loops && time >= length) {
            return frames[frames.length - 1];
        }
        int found = Arrays.binarySearch(ends, loops ? Math.floorMod(time, length) : time);
        return frames[found < 0 ? ~found : found + 1];
    }

    List<Tile> frames() {
        return List.of(frames);
    }
}
