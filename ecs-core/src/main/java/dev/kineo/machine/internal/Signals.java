package dev.kineo.machine.internal;

import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Tells keys, controls and emitted names to the objects whose sections listen for them, in document order. */
public final class Signals implements EnginePart {
    private final Map<Signal, Set<Node>> listening = new HashMap<>();
    private final MachineQueue queue;
    private final SectionOffers sections;
    private final Consumer<String> waits;

    /** The waits hear each name at once, before it is queued for the sections. */
    public Signals(Journal journal, MachineQueue queue, SectionOffers sections, Consumer<String> waits) {
        this.queue = queue;
        this.sections = sections;
        this.waits = waits;

        journal.listen(EventKind.EMIT, (node, name) -> announce(name));
    }

    public void add(Node node, Trigger trigger, String name) {
        listening
                .computeIfAbsent(new Signal(trigger, name), unused -> new HashSet<>())
                .add(node);
    }

    public void remove(Node node, Trigger trigger, String name) {
        listening.computeIfPresent(new Signal(trigger, name), (unused, nodes) -> {
            nodes.remove(node);
            return nodes.isEmpty() ? null : nodes;
        });
    }

    /** Queues a name for the machines and the waits. A game's own listeners do not hear it. */
    public void announce(String name) {
        waits.accept(name);
        queue.enqueue(() -> broadcast(List.of(new Signal(Trigger.NAME, name))));
    }

    public int listeners() {
        return listening.values().stream().mapToInt(Set::size).sum();
    }

    /** Offers signals that come together, as a key and its controls do. Each object hears them all before the next does. */
    public void broadcast(List<Signal> together) {
        List<Node> listeners = new ArrayList<>();
        together.forEach(signal -> listeners.addAll(listening.getOrDefault(signal, Set.of())));
        listeners.removeIf(Node::isFrozen);
        listeners.sort(Node::documentOrder);
        for (int i = 0; i < listeners.size(); i++) {
            Node node = listeners.get(i);
            if (i == 0 || node != listeners.get(i - 1)) {
                together.forEach(signal -> sections.offer(node, signal.trigger, signal.name));
            }
        }
    }

    /** What a section listens for. */
    public record Signal(Trigger trigger, String name) {}
}
