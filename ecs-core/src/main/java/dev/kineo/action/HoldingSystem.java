package dev.kineo.action;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import dev.kineo.scene.internal.Subscriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the four action systems share: adding their component, dropping it at rest, and noticing its removal. */
abstract class HoldingSystem<C extends Holding> extends BaseSystem {
    @Wire
    Runner runner;

    private final Class<C> type;
    private final Supplier<C> detached;
    private final IntBag lost = new IntBag();

    @SkipWire
    private ComponentMapper<C> mapper;

    HoldingSystem(Class<C> type, Supplier<C> detached) {
        this.type = type;
        this.detached = detached;
    }

    abstract @Nullable C heldBy(Performer performer);

    abstract void setHeld(Performer performer, @Nullable C component);

    /** The target's component, added if need be. A target that is gone gets one that no entity has. */
    final C componentOf(Performer target) {
        C component = heldBy(target);
        if (component == null) {
            component = target.isAlive() ? mapper.create(target.entity) : detached.get();
            setHeld(target, component);
        }
        return component;
    }

    final boolean has(int entity) {
        return mapper.get(entity) != null;
    }

    /** Stops the actions of each entity whose component a game has removed. */
    final void noticeRemovals() {
        while (!lost.isEmpty()) {
            Performer performer = Performer.of(runner.entities.peek(lost.removeIndex(lost.size() - 1)));
            C component = performer == null ? null : heldBy(performer);
            if (performer != null && component != null) {
                noticeRemoval(performer, component);
            }
        }
    }

    final void noticeRemoval(Performer performer, C component) {
        if (performer.isAlive() && mapper.get(performer.entity) != component) {
            List<Run> runs = new ArrayList<>();
            for (Part part = component.oldest; part != null; part = part.next) {
                runs.add(part.timeline.run());
            }
            runs.forEach(run -> run.hold(Run.PAUSED));
            runs.forEach(Run::stop);
            if (performer.isAlive()) {
                // A callback may have started something new in the old component.
                world.edit(performer.entity).add(component);
            }
            if (component.oldest == null) {
                drop(performer);
            }
        }
    }

    @Override
    protected void initialize() {
        mapper = world.getMapper(type);
        Subscriptions.onRemoved(world, Aspect.all(type), lost::add);
    }

    @Override
    protected void processSystem() {
        noticeRemovals();
        List<Performer> resting = runner.resting;
        for (int i = 0; i < resting.size(); i++) {
            if (resting.get(i).parts == 0) {
                drop(resting.get(i));
            }
        }
    }

    private void drop(Performer performer) {
        if (heldBy(performer) != null && performer.isAlive()) {
            setHeld(performer, null);
            mapper.remove(performer.entity);
        }
    }
}
