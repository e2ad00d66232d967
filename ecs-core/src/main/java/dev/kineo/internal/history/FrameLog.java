package dev.kineo.internal.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every frame that has been played: its input, and then the seconds of its step. Frames count from 1, and frame 0
 * stands for the start. A frame's time is the sum of the steps up to its end, so unlike the game's clock it runs on
 * under any time scale, and never back.
 */
final class FrameLog {
    private static final int FIRST_ROOM = 1024;

    private final List<PlayerInput> events = new ArrayList<>();
    private double[] seconds = new double[FIRST_ROOM];
    private double[] times = new double[FIRST_ROOM];
    /** For each frame, how many events there are up to its end. */
    private int[] eventCounts = new int[FIRST_ROOM];

    private int last;

    int last() {
        return last;
    }

    /** Adds input to the frame after the last. */
    void add(PlayerInput event) {
        events.add(event);
    }

    /** Completes the frame after the last. */
    void end(double step) {
        if (++last == seconds.length) {
            int room = last + last / 4;
            seconds = Arrays.copyOf(seconds, room);
            times = Arrays.copyOf(times, room);
            eventCounts = Arrays.copyOf(eventCounts, room);
        }
        seconds[last] = step;
        times[last] = times[last - 1] + step;
        eventCounts[last] = events.size();
    }

    List<PlayerInput> events() {
        return events;
    }

    List<PlayerInput> events(int frame) {
        return events.subList(eventCounts[frame - 1], eventCounts[frame]);
    }

    double seconds(int frame) {
        return seconds[frame];
    }

    double time(int frame) {
        return times[frame];
    }

    /** The last frame that has ended by a time, or 0. */
    int at(double time) {
        // Arrays.binarySearch finds any one of the frames that take no time.
        int low = 0;
        int high = last;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    void dropAfter(int frame) {
        last = frame;
        events.subList(eventCounts[frame], events.size()).clear();
    }
}
