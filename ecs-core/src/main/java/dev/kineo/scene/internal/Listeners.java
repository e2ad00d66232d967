package dev.kineo.scene.internal;

import dev.kineo.scene.Subscription;
import dev.kineo.time.internal.Agenda;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A list of listeners that may be changed while it is being told. One that has been closed is told nothing more. */
public final class Listeners<T> {
    private List<Entry<T>> entries = List.of();

    public Subscription add(T listener) {
        Entry<T> entry = new Entry<>(listener);
        entries = Stream.concat(entries.stream(), Stream.of(entry)).toList();
        return () -> {
            entry.open = false;
            entries = entries.stream().filter(other -> other.open).toList();
        };
    }

    public List<T> all() {
        return entries.stream().map(entry -> entry.listener).toList();
    }

    public int size() {
        return entries.size();
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Tells each listener; what one throws reaches the caller when the turn ends. */
    public void tell(Agenda agenda, Consumer<T> message) {
        for (Entry<T> entry : entries) {
            if (entry.open) {
                agenda.guard(() -> message.accept(entry.listener));
            }
        }
    }

    /** Tells each listener while no turn is under way; what one throws reaches the caller at once. */
    public void tellBetweenTurns(Consumer<T> message) {
        for (Entry<T> entry : entries) {
            if (entry.open) {
                message.accept(entry.listener);
            }
        }
    }

    private static final class Entry<T> {
        final T listener;
        boolean open = true;

        Entry(T listener) {
            this.listener = listener;
        }
    }
}
