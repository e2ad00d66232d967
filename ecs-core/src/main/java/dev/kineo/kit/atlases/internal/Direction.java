package dev.kineo.kit.atlases.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The order in which a tag plays its frames. */
public enum Direction {
    FORWARD,
    REVERSE,
    PINGPONG,
    PINGPONG_REVERSE;

    /** One round from one frame to another, both included. There and back repeats neither end. */
    public List<Integer> frames(int from, int to) {
        List<Integer> frames =
                new ArrayList<>(IntStream.rangeClosed(from, to).boxed().toList());
        if (this == REVERSE || this == PINGPONG_REVERSE) {
            Collections.reverse(frames);
        }
        if (this == PINGPONG || this == PINGPONG_REVERSE) {
            for (int i = to - from - 1; i > 0; i--) {
                frames.add(frames.get(i));
            }
        }
        return frames;
    }
}
