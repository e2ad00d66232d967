package dev.kineo.scene.internal;

import dev.kineo.scene.Subscription;
import dev.kineo.time.internal.Agenda;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Listeners of single entities, by what they listen for. They are state, so a checkpoint puts them back. */
public final class NodeListeners<K, L> {
    private final Map<Node, Map<K, Listeners<L>>> byNode = new HashMap<>();

    public Subscription add(Node node, K kind, L listener) {
        return byNode.computeIfAbsent(node, unused -> new HashMap<>(2))
                .computeIfAbsent(kind, unused -> new Listeners<>())
                .add(Objects.requireNonNull(listener, "listener"));
    }

    public boolean has(Node node) {
        return byNode.containsKey(node)
                && byNode.get(node).values().stream().anyMatch(listeners -> !listeners.isEmpty());
    }

    public boolean has(Node node, K kind) {
        Listeners<L> listeners = find(node, kind);
        return listeners != null && !listeners.isEmpty();
    }

    public List<L> all(Node node, K kind) {
        Listeners<L> listeners = find(node, kind);
        return listeners == null ? List.of() : listeners.all();
    }

    /** See {@link Listeners#tell}. */
    public void tell(Agenda agenda, Node node, K kind, Consumer<L> message) {
        Listeners<L> listeners = find(node, kind);
        if (listeners != null) {
            listeners.tell(agenda, message);
        }
    }

    public void forget(Node node) {
        if (!byNode.isEmpty()) {
            byNode.remove(node);
        }
    }

    public int size() {
        return byNode.values().stream()
                .flatMap(kinds -> kinds.values().stream())
                .mapToInt(Listeners::size)
                .sum();
    }

    private @Nullable Listeners<L> find(Node node, K kind) {
        Map<K, Listeners<L>> kinds = byNode.isEmpty() ? null : byNode.get(node);
        return kinds == null ? null : kinds.get(kind);
    }
}
