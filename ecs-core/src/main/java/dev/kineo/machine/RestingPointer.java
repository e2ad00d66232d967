package dev.kineo.machine;

import com.artemis.annotations.Wire;
import dev.kineo.input.Input;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.scene.internal.Ticks;
import dev.kineo.time.internal.Service;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets {@code enter} and {@code leave} fire, at the next tick, when what is under a pointer that rests has changed. */
final class RestingPointer extends Service implements Lifecycle, Ticks.Ticker {
    /** The entities being played that listen for either, in any of their states. */
    private final Set<Node> listeners = new LinkedHashSet<>();

    /** A copy to go through, since a hit test may run a game's code; null once they have changed. */
    private @Nullable List<Node> copy;

    @Wire
    private Entities entities;

    @Wire
    private Input input;

    @Wire
    private InputQueue queue;

    @Wire
    private Picker picker;

    @Wire
    private Gestures gestures;

    @Wire
    private MachineIndex machineIndex;

    /** Looks again at whether an entity listens. */
    void refresh(Node node) {
        StateMachine machine = node.isFrozen() ? null : machineIndex.of(node);
        if (machine != null) {
            machine.machine.forEachSection(section -> {
                if (section.trigger == Trigger.ENTER || section.trigger == Trigger.LEAVE) {
                    listeners.add(node);
                    copy = null;
                }
            });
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
    public void removed(Node node) {}

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        nodes.forEach(this::refresh);
    }

    @Override
    protected void initialize() {
        entities.listen(this);
        entities.ticks().add(this);
        input.onMove((x, y) -> wake());
    }

    private void wake() {
        if (isWatching()) {
            entities.ticks().wake();
        }
    }

    /** Listeners are mostly few, and picking looks at all that is drawn. */
    private boolean concernsAListener() {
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
}
