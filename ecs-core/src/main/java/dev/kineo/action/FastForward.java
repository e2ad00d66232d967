package dev.kineo.action;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.DoubleConsumer;

/** A private agenda that plays parts to their end at once, in order. It serves {@code finish} and {@code reverseTime}. */
final class FastForward {
    private final PriorityQueue<Due> queue =
            new PriorityQueue<>(Comparator.comparingDouble(Due::time).thenComparingLong(Due::serial));

    void add(Part part, double time) {
        queue.add(new Due(time, part.serial, part));
    }

    /** Lets each part arrive, after telling the timeline the time. A part with no end arrives last, where it is. */
    void play(Run run, DoubleConsumer setTime) {
        while (!run.isDone() && !queue.isEmpty()) {
            Due due = queue.remove();
            if (due.time != Action.ENDLESS) {
                setTime.accept(due.time);
            }
            due.part.meet();
        }
    }

    private record Due(double time, long serial, Part part) {}
}
