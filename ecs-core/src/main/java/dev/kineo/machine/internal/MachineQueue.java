package dev.kineo.machine.internal;

import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Rank;
import java.util.ArrayDeque;
import java.util.Deque;

/** The queue of {@code set}s, emitted names and creations. It is drained first in, first out, before time goes on. */
public final class MachineQueue implements EnginePart {
    private final Appointment draining = Appointment.of(Rank.QUEUE, this::drain);
    private final Agenda agenda;
    private Deque<Runnable> queue = new ArrayDeque<>();

    public MachineQueue(Agenda agenda) {
        this.agenda = agenda;
    }

    public void enqueue(Runnable work) {
        agenda.enter();
        try {
            agenda.cycles().count();
            queue.add(work);
            agenda.request(draining);
        } finally {
            agenda.leave();
        }
    }

    public int size() {
        return queue.size();
    }

    /** Does at once all that has been queued since the queue had this size, and leaves the earlier work waiting. */
    public void drainAfter(int size) {
        Deque<Runnable> earlier = queue;
        queue = new ArrayDeque<>();
        while (earlier.size() > size) {
            queue.addFirst(earlier.removeLast());
        }
        drain();
        queue = earlier;
    }

    private void drain() {
        while (!queue.isEmpty()) {
            agenda.guard(queue.remove());
        }
    }
}
