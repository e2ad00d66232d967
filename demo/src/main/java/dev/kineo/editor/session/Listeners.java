package dev.kineo.editor.session;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Who listens for what. */
final class Listeners {
    private final Map<Topic, List<Runnable>> byTopic = new EnumMap<>(Topic.class);

    void add(Topic topic, Runnable listener) {
        byTopic.computeIfAbsent(topic, unused -> new CopyOnWriteArrayList<>()).add(listener);
    }

    void tell(Topic topic) {
        byTopic.getOrDefault(topic, List.of()).forEach(Runnable::run);
    }
}
