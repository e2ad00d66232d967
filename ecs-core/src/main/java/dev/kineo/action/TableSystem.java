package dev.kineo.action;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.time.internal.Rows;
import org.jspecify.annotations.Nullable;

/**
 * What the four action systems share: each owns a table, gives its component to the entities that have rows there, drops
 * it once they have come to rest, and notices when a game removes it.
 */
abstract class TableSystem<C extends RowsComponent> extends BaseSystem {
    final Class<C> type;

    /** The entities whose component a game has removed through Artemis. */
    final IntBag lost = new IntBag();

    @SkipWire
    Runs runs;

    @SkipWire
    private ComponentMapper<C> mapper;

    @SkipWire
    private IntBag resting;

    /** What {@link #table} gives, with no virtual call. */
    @SkipWire
    private RunRowTable rows;

    /**
     * The mapper's own store. It tells whether an entity has the component without loading the component from memory.
     */
    @SkipWire
    private transient Bag<?> store;

    @SuppressWarnings("NullAway.Init") // join() stands in for a constructor, since a game may make these systems.
    TableSystem(Class<C> type) {
        this.type = type;
    }

    abstract RunRowTable table();

    /**
     * Takes the tables that it shares with the interpreter, and the interpreter's list of entities whose last action
     * has ended.
     */
    void join(Runs shared, IntBag atRest) {
        runs = shared;
        resting = atRest;
        mapper = world.getMapper(type);
        rows = table();
        store = ArtemisAccess.storeOf(mapper);
        Subscriptions.onRemoved(world, Aspect.all(type), entity -> {
            if (rows.isHeld(entity)) {
                lost.add(entity);
            }
        });
    }

    final @Nullable C componentOf(int entity) {
        return mapper.get(entity);
    }

    /** Gives an entity the component, unless it has it or is gone. */
    final void hold(int entity) {
        if (entity != Rows.NONE && !rows.isHeld(entity)) {
            C component = mapper.create(entity);
            component.system = this;
            component.entity = entity;
            rows.setHeld(entity, true);
        }
    }

    /** Whether a game has removed an entity's component. If so, a new row gives it a new one. */
    final boolean noticeRemoval(int entity) {
        boolean removed = rows.isHeld(entity) && store.get(entity) == null;
        if (removed) {
            rows.setHeld(entity, false);
        }
        return removed;
    }

    /** Forgets an entity that has died. */
    final void orphan(int entity) {
        rows.orphan(entity);
    }

    /** Changing an entity's components is slow in Artemis, so they stay from one leaf or run to the next. */
    @Override
    protected void processSystem() {
        for (int i = 0; i < resting.size(); i++) {
            int entity = resting.get(i);
            if (rows.isHeld(entity) && rows.first(entity) == Rows.NONE) {
                rows.setHeld(entity, false);
                mapper.remove(entity);
            }
        }
    }
}
