package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.time.internal.Agenda;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The part of {@link Entities} that removes nodes, in two stages: a node is marked dead, and then the listeners are told.
 * Through Kineo both happen at once. Through Artemis the first happens in a subscription, where no game code may run,
 * and the second waits for {@link #reap}.
 */
final class Removals {
    private final Set<Node> unreaped = new LinkedHashSet<>();
    private final World world;
    private final Agenda agenda;
    private final Entities entities;
    private final Journal journal;
    private final List<Lifecycle> lifecycles;

    Removals(World world, Agenda agenda, Entities entities, Journal journal, List<Lifecycle> lifecycles) {
        this.world = world;
        this.agenda = agenda;
        this.entities = entities;
        this.journal = journal;
        this.lifecycles = lifecycles;
    }

    void deletedThroughArtemis(Node node) {
        if (node.alive) {
            kill(node, true);
            unreaped.add(node);
        }
    }

    void reap() {
        while (!unreaped.isEmpty()) {
            remove(unreaped.iterator().next(), true);
        }
    }

    /** The whole subtree is marked dead before any listener runs, so that no callback sees it half removed. */
    void remove(Node top, boolean announced) {
        List<Node> family = top.firstChild == null ? List.of(top) : top.subtree();
        agenda.enter();
        try {
            for (int i = 0; i < family.size(); i++) {
                Node node = family.get(i);
                if (node.alive && !node.isRoot()) {
                    kill(node, announced);
                    world.delete(node.entity);
                } else {
                    unreaped.remove(node);
                }
            }
            top.leaveParent();
            for (int i = 0; i < family.size(); i++) {
                Node node = family.get(i);
                node.firstChild = null;
                node.lastChild = null;
                node.previous = null;
                node.next = null;
                journal.removed(node, announced);
                for (int j = 0; j < lifecycles.size(); j++) {
                    lifecycles.get(j).removed(node);
                }
            }
            for (int i = 0; i < family.size(); i++) {
                entities.timeScales().release(family.get(i));
            }
        } finally {
            agenda.leave();
        }
    }

    /** If it is remembered, expressions can still read its last values. */
    private void kill(Node node, boolean remembered) {
        entities.others().aboutToGo(node, world, agenda.now());
        if (remembered && !node.name.isEmpty()) {
            entities.bringUp(node);
            node.layer.bury(node, world);
        } else {
            node.layer.leave(node);
        }
        node.alive = false;
        entities.countOut(node);
        for (int i = 0; i < lifecycles.size(); i++) {
            lifecycles.get(i).dying(node);
        }
    }
}
