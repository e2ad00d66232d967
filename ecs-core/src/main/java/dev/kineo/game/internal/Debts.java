package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a load has found new or edited, and must start once its scene is played: nothing starts in one that is left. */
public final class Debts {
    private static final Debt NONE = new Debt(List.of(), false);

    private final Map<Node, Debt> debts = new HashMap<>();
    private final World world;

    Debts(World world) {
        this.world = world;
    }

    public void add(Node node, List<Action> runs, boolean entry) {
        if (entry || !runs.isEmpty()) {
            debts.put(node, new Debt(runs, entry));
        }
    }

    public Debt of(Node node) {
        return debts.isEmpty() ? NONE : debts.getOrDefault(node, NONE);
    }

    /** Starts what is owed in the current scene, in document order. */
    void pay() {
        Agenda agenda = world.getSystem(Agenda.class);
        debts.keySet().removeIf(node -> !node.isAlive());
        for (Node node : debts.keySet().stream()
                .filter(owed -> !owed.isFrozen())
                .sorted(Node::documentOrder)
                .toList()) {
            Debt debt = Objects.requireNonNull(debts.remove(node));
            for (Action run : debt.runs) {
                if (node.isAlive()) {
                    agenda.guard(() -> run(node, run));
                }
            }
            if (debt.entry && node.isAlive()) {
                agenda.guard(() -> MachineControl.of(world).start(node));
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
    public record Debt(List<Action> runs, boolean entry) {}
}
