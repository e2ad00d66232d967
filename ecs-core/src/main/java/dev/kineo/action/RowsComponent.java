package dev.kineo.action;

import com.artemis.Component;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.time.internal.Rows;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entity's key to its rows in one system's table, oldest first.
 *
 * <p>Its public methods are not final, so that the compiler repeats them in each public subclass, where reflection and
 * other languages can call them.
 */
abstract class RowsComponent extends Component {
    /** Null while no system has given it to an entity. */
    @Nullable
    TableSystem<?> system;

    int entity;

    /** How many are running on this entity. The component stays, with none, until the entity's last action ends. */
    public int count() {
        int count = 0;
        for (int row = shownFrom(first()); row != Rows.NONE; row = shownFrom(table().next(row))) {
            count++;
        }
        return count;
    }

    /** What the oldest one is running. */
    public Action action() {
        return action(0);
    }

    /** What the one at an index is running; 0 is the oldest. */
    public Action action(int which) {
        int row = row(which);
        return runs().table().program(table().run(row)).action(table().node(row));
    }

    final int row(int which) {
        int row = shownFrom(first());
        for (int i = 0; i < which && row != Rows.NONE; i++) {
            row = shownFrom(table().next(row));
        }
        if (row == Rows.NONE || which < 0) {
            throw new IndexOutOfBoundsException("%s holds %s, so it has none at index %s; ask count() first"
                    .formatted(getClass().getSimpleName(), count(), which));
        }
        return row;
    }

    final RunRowTable table() {
        return Objects.requireNonNull(system).table();
    }

    final Runs runs() {
        return Objects.requireNonNull(system).runs;
    }

    /** A game may keep this component after its entity's id is reused; it must then show no rows. */
    private int first() {
        return system != null && system.componentOf(entity) == this ? table().first(entity) : Rows.NONE;
    }

    private int shownFrom(int first) {
        int row = first;
        while (row != Rows.NONE && !table().isShown(row)) {
            row = table().next(row);
        }
        return row;
    }
}
