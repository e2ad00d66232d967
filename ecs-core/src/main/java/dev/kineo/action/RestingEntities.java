package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.utils.IntBag;
import dev.kineo.action.internal.run.RunTable;
import java.util.List;

/** Finds the entities whose last row has gone, for the four systems to drop their components. */
final class RestingEntities {
    /** Those that had no row in any table at the last {@link #update}. */
    final IntBag found = new IntBag();

    private final IntBag candidates = new IntBag();
    private final RunTable runs;

    RestingEntities(RunTable runs) {
        this.runs = runs;
    }

    /** Notes that a row of a run has gone. The run's owner is skipped here, because it is checked when the run ends. */
    void note(int run, int entity) {
        if (entity != runs.owner(run)) {
            note(entity);
        }
    }

    void note(int entity) {
        if (entity != NONE) {
            candidates.add(entity);
        }
    }

    void update(List<TableSystem<?>> systems) {
        found.setSize(0);
        for (int i = 0; i < candidates.size(); i++) {
            int entity = candidates.get(i);
            boolean idle = true;
            for (int j = 0; j < systems.size() && idle; j++) {
                idle = systems.get(j).table().first(entity) == NONE;
            }
            if (idle) {
                found.add(entity);
            }
        }
        candidates.setSize(0);
    }
}
