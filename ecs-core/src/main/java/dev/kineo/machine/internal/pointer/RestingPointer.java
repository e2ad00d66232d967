package dev.kineo.machine.internal.pointer;

import dev.kineo.input.Input;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.EnginePart;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lets {@code enter} and {@code leave} fire, at the next tick, when what is under a pointer that rests has changed. */
public final class RestingPointer implements EnginePart, Lifecycle, Ticker {
    private static final int MANY = 256;

    /** The entities being played that listen for either, in any of their states or from Java. */
    private final Set<Node> listeners = new LinkedHashSet<>();

    /** A copy to go through, since a hit test may run a game's code; null once they have changed. */
    private @Nullable List<Node> copy;

    private final Entities entities;
    private final Input input;
    private final InputQueue queue;
    private final Picker picker;
    private final Gestures gestures;
    private final Predicate<Node> listens;

    public RestingPointer(
            Entities entities,
            Input input,
            InputQueue queue,
            Picker picker,
            Gestures gestures,
            Hotspots hotspots,
            Predicate<Node> hasHoverSection) {
        this.entities = entities;
        this.input = input;
        this.queue = queue;
        this.picker = picker;
        this.gestures = gestures;
        listens = hasHoverSection.or(hotspots::hasHoverListener);
        hotspots.onHoverChanged(this::refresh);
        entities.listen(this);
        entities.ticks().add(this);
        input.onMove((x, y) -> wake());
    }

    /** Looks again at whether an entity listens. */
    public void refresh(Node node) {
        if (node.isAlive() && !node.isFrozen() && listens.test(node)) {
            listeners.add(node);
            copy = null;
            wake();
        } else if (!listeners.isEmpty() && listeners.remove(node)) {
            copy = null;
        }
    }

    /** Outside the view the pointer is over nothing that the player can see. */
    @Override
    public boolean isWatching() {
        SceneSettings view = entities.current().sceneSettings();
        return !listeners.isEmpty()
                && queue.hasPointer()
                && input.x() >= 0
                && input.x() < view.width()
                && input.y() >= 0
                && input.y() < view.height();
    }

    @Override
    public boolean needsTicks() {
        return isWatching() && entities.lifted() == null && entities.animator().isMoving();
    }

    @Override
    public void tick() {
        if (concernsAListener() && gestures.isHoverStale()) {
            queue.post(gestures::hover);
        }
    }

    @Override
    public void removed(Node node) {
        if (!listeners.isEmpty()) {
            refresh(node);
        }
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        nodes.forEach(this::refresh);
    }

    private void wake() {
        if (isWatching()) {
            entities.ticks().wake();
        }
    }

    /** Tests the few listeners first, because a full pick looks at everything that is drawn. */
    private boolean concernsAListener() {
        if (listeners.size() > MANY && picker.candidates().size() < listeners.size()) {
            // Most of them are rows of a long list that are not on show.
            return gestures.isAnyHovered(listeners)
                    || List.copyOf(picker.candidates()).stream()
                            .anyMatch(node -> listeners.contains(node) && picker.hits(node, input.x(), input.y()));
        }
        List<Node> nodes = copy == null ? List.copyOf(listeners) : copy;
        copy = nodes;
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            if (gestures.isHovered(node) || (node.isAlive() && picker.hits(node, input.x(), input.y()))) {
                return true;
            }
        }
        return false;
    }

    /** Where hovering changes more than looks, the solver proves nothing anyway. */
    @Override
    public boolean isForShow() {
        return true;
    }
}
