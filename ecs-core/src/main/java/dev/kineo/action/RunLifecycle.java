package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.Component;
import com.artemis.utils.IntBag;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.TimeScales;
import dev.kineo.time.internal.Agenda;
import java.util.ArrayList;
import java.util.List;

/** Updates an entity's runs when it is deleted, when its time changes speed, and when a game removes its components. */
final class RunLifecycle implements Lifecycle {
    private final Agenda agenda;
    private final RunTable runs;
    private final RunningLeaves leaves;
    private final RunControls controls;
    private final RunEndings endings;
    private final TableSystem<?>[] systems;

    /** The runs whose owners have died, and how many of them have been ended. */
    private final IntBag orphans = new IntBag();

    private int endedOrphans;

    RunLifecycle(Interpreter interpreter, List<TableSystem<?>> systems) {
        this.systems = systems.toArray(TableSystem<?>[]::new);
        agenda = interpreter.agenda;
        runs = interpreter.shared.table();
        leaves = interpreter.leaves();
        controls = interpreter.controls();
        endings = interpreter.endings();
    }

    /** Stops the actions of each entity whose component a game has removed through Artemis. */
    void noticeRemovals() {
        for (TableSystem<?> system : systems) {
            while (!system.lost.isEmpty()) {
                int entity = system.lost.removeIndex(system.lost.size() - 1);
                agenda.asTurn(() -> noticeRemovals(entity));
            }
        }
    }

    void noticeRemovals(int entity) {
        for (TableSystem<?> system : systems) {
            if (system.noticeRemoval(entity)) {
                RunRowTable parts = system.table();
                List<Handle> holders = new ArrayList<>();
                for (int row = parts.first(entity); row != NONE; row = parts.next(row)) {
                    holders.add(controls.handle(parts.run(row)));
                }
                holders.forEach(Handle::stop);
            }
        }
    }

    @Override
    public void componentRemoved(Node node, Class<? extends Component> type) {
        leaves.componentRemoved(node, type);
        noticeRemovals(node.entity());
    }

    @Override
    public void dying(Node node) {
        leaves.forgetRemovals(node);
        if (node.hasActed()) {
            runs.orphan(node.entity(), orphans);
            leaves.forget(node);
            for (TableSystem<?> system : systems) {
                system.orphan(node.entity());
            }
        }
    }

    @Override
    public void removed(Node node) {
        while (endedOrphans < orphans.size()) {
            int run = orphans.get(endedOrphans++);
            if (runs.isLive(run) && runs.has(run, RunTable.ORPHANED)) {
                endings.abort(run, Outcome.REMOVED);
            }
        }
        orphans.setSize(0);
        endedOrphans = 0;
    }

    @Override
    public void retimed(List<Node> nodes) {
        List<Handle> stopped = new ArrayList<>();
        for (Node node : nodes) {
            for (int run = node.isAlive() ? runs.first(node.entity()) : NONE; run != NONE; run = runs.next(run)) {
                if (runs.has(run, RunTable.OWN_TIMELINE)) {
                    agenda.timelines().reparent(runs.timeline(run), node.timeline());
                } else {
                    runs.setTimeline(run, node.timeline());
                }
                runs.mark(run, RunTable.PAUSED_BY_ENTITY, TimeScales.isInPause(node));
                controls.reschedule(run);
                if (agenda.timelines().speed(runs.timeline(run)) == 0) {
                    stopped.add(controls.handle(run));
                }
            }
        }
        for (Handle handle : stopped) {
            if (!handle.isDone()) {
                controls.show(handle.row, runs.page(handle.row), runs.slot(handle.row));
            }
        }
    }
}
