package dev.kineo.action;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import dev.kineo.action.internal.run.PartTable;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.scene.internal.Subscriptions;
import dev.kineo.time.internal.Rows;
import org.jspecify.annotations.Nullable;

/**
 * What the four action systems share: each owns a table, gives its component to the entities that have rows there, drops
 * it once they have come to rest, and notices when a game removes it.
 */
abstract class HoldingSystem<C extends Holding> extends BaseSystem {
    final Class<C> type;

    /** The entities whose component a game has removed through Artemis. */
    final IntBag lost = new IntBag();

    @SkipWire
    Runs runs;

    @SkipWire
    private ComponentMapper<C> mapper;

    @SkipWire
    private IntBag resting;

    @SuppressWarnings("NullAway.Init") // join() stands in for a constructor, since a game may make these systems.
    HoldingSystem(Class<C> type) {
        this.type = type;
    }

    abstract PartTable table();

    /** Takes what it shares with the interpreter, and that one's list of the entities that have come to rest. */
    void join(Runs shared, IntBag atRest) {
        runs = shared;
        resting = atRest;
        mapper = world.getMapper(type);
        Subscriptions.onRemoved(world, Aspect.all(type), entity -> {
            if (table().isHeld(entity)) {
                lost.add(entity);
            }
        });
    }

    final @Nullable C componentOf(int entity) {
        return mapper.get(entity);
    }

    /** Gives an entity the component, unless it has it or is gone. */
    final void hold(int entity) {
        if (entity != Rows.NONE && !table().isHeld(entity)) {
            C component = mapper.create(entity);
            component.system = this;
            component.entity = entity;
            table().setHeld(entity, true);
        }
    }

    /** Whether a game has removed an entity's component. If so, a new row gives it a new one. */
    final boolean noticeRemoval(int entity) {
        boolean removed = table().isHeld(entity) && !mapper.has(entity);
        if (removed) {
            table().setHeld(entity, false);
        }
        return removed;
    }

    /** Forgets an entity that has died. */
    final void orphan(int entity) {
        table().orphan(entity);
    }

    /** Changing an entity's components is slow in Artemis, so they stay from one leaf or run to the next. */
    @Override
    protected void processSystem() {
        for (int i = 0; i < resting.size(); i++) {
            int entity = resting.get(i);
            if (table().isHeld(entity) && table().first(entity) == Rows.NONE) {
                table().setHeld(entity, false);
                mapper.remove(entity);
            }
        }
    }
}
