package dev.kineo.scene.internal;

import dev.kineo.scene.Subscription;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Tells listeners what happens, as it happens: a game's own, the trace, and the machines that wait for a name. */
public final class Journal implements EnginePart {
    /** A game that makes up a new name for every event must not fill the memory with them. */
    private static final int MOST_REMEMBERED = 10_000;

    private final transient Map<EventKind, Listeners<Reader>> readers = new EnumMap<>(EventKind.class);
    private final transient List<IntSupplier> others = new ArrayList<>();

    private final NodeListeners<EventKind, Runnable> ofNodes = new NodeListeners<>();
    private final Set<String> emitted = new HashSet<>();
    private final Agenda agenda;

    public Journal(Agenda agenda) {
        this.agenda = agenda;
    }

    public Subscription listen(EventKind kind, Reader reader) {
        agenda.checkThread();
        return readers.computeIfAbsent(kind, unused -> new Listeners<>()).add(reader);
    }

    /** Has {@link #listeners} count those that are kept elsewhere. */
    public void alsoCount(Listeners<?>... lists) {
        for (Listeners<?> list : lists) {
            alsoCount(list::size);
        }
    }

    public void alsoCount(IntSupplier count) {
        others.add(count);
    }

    /** How many listeners there are, of all kinds. */
    public int listeners() {
        return ofNodes.size()
                + readers.values().stream().mapToInt(Listeners::size).sum()
                + others.stream().mapToInt(IntSupplier::getAsInt).sum();
    }

    /** Listens for one node's removal. */
    public Subscription onRemoved(Node node, Runnable listener) {
        return ofNodes.add(node, EventKind.REMOVED, listener);
    }

    public List<Runnable> removalListeners(Node node) {
        return ofNodes.all(node, EventKind.REMOVED);
    }

    /** A node is gone. If that is announced, its own listeners hear it before those of the whole game. */
    void removed(Node node, boolean announced) {
        if (announced) {
            ofNodes.tell(agenda, node, EventKind.REMOVED, Runnable::run);
            record(EventKind.REMOVED, node, "");
        }
        ofNodes.forget(node);
    }

    public boolean isRead(EventKind kind) {
        Listeners<Reader> listeners = readers.get(kind);
        return listeners != null && !listeners.isEmpty();
    }

    /** Whether a name has been emitted since the game was built. */
    public boolean hasEmitted(String name) {
        return emitted.contains(name);
    }

    /** Must be called inside a turn. */
    public void record(EventKind kind, @Nullable Node node, String name) {
        Listeners<Reader> listeners = readers.get(kind);
        if (kind == EventKind.EMIT && emitted.size() < MOST_REMEMBERED) {
            emitted.add(name);
        }
        if (agenda.cycles().isWary()) {
            agenda.cycles()
                    .suspect("the listeners for "
                            + (name.isEmpty() ? kind.name().toLowerCase(Locale.ROOT) : '"' + name + '"'));
        }
        if (listeners != null) {
            listeners.tell(agenda, reader -> reader.read(node, name));
        }
    }

    /** A listener. The node is null for what no object did. */
    @FunctionalInterface
    public interface Reader {
        void read(@Nullable Node node, String name);
    }
}
