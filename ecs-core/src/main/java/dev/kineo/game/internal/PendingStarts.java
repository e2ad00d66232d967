package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The states and runs that a load has found new or edited. Each starts when its scene is next played, since nothing may
 * start in a scene that is left.
 */
public final class PendingStarts {
    private static final Pending NONE = new Pending(List.of(), false);

    private final Map<Node, Pending> pendingStarts = new HashMap<>();
    private final World world;

    PendingStarts(World world) {
        this.world = world;
    }

    public void add(Node node, List<Action> runs, boolean entry) {
        if (entry || !runs.isEmpty()) {
            pendingStarts.put(node, new Pending(runs, entry));
        }
    }

    public Pending of(Node node) {
        return pendingStarts.isEmpty() ? NONE : pendingStarts.getOrDefault(node, NONE);
    }

    /** Starts those of the current scene, in document order. */
    void startAll() {
        Agenda agenda = world.getSystem(Agenda.class);
        pendingStarts.keySet().removeIf(node -> !node.isAlive());
        for (Node node : pendingStarts.keySet().stream()
                .filter(unstarted -> !unstarted.isFrozen())
                .sorted(Node::documentOrder)
                .toList()) {
            Pending waiting = Objects.requireNonNull(pendingStarts.remove(node));
            for (Action run : waiting.runs) {
                if (node.isAlive()) {
                    agenda.guard(() -> run(node, run));
                }
            }
            if (waiting.entry && node.isAlive()) {
                agenda.guard(() -> Parts.get(world, ObjectMachines.class).start(node));
            }
        }
    }

    private void run(Node node, Action action) {
        action.apply(world, node.entity(), node.entity());
    }

    /**
     * What one object is owed.
     *
     * @param runs those of its own runs that have not started
     * @param entry whether it has yet to enter its state
     */
    public record Pending(List<Action> runs, boolean entry) {}
}
