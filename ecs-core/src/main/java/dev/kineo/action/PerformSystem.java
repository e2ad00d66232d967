package dev.kineo.action;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;

/** Starts the actions that were added as {@link Perform} components. */
@InPhase(Phase.PERFORM)
public final class PerformSystem extends BaseSystem {
    @Wire
    private Agenda agenda;

    @Wire
    private Interpreter interpreter;

    @Wire
    private ActionManager manager;

    @Wire
    private ComponentMapper<Perform> performs;

    private EntitySubscription waiting;

    /** Asking an empty subscription for its entities scans every id. */
    private boolean mayBeWaiting = true;

    /** Made by {@link ActionPlugin}. */
    public PerformSystem() {}

    @Override
    protected void initialize() {
        waiting = world.getAspectSubscriptionManager().get(Aspect.all(Perform.class));
        Subscriptions.onInserted(world, Aspect.all(Perform.class), entity -> mayBeWaiting = true);
    }

    @Override
    protected void processSystem() {
        interpreter.lifecycle().noticeRemovals();
        if (mayBeWaiting) {
            IntBag entities = waiting.getEntities();
            mayBeWaiting = !entities.isEmpty();
            for (int i = 0; i < entities.size(); i++) {
                start(entities.get(i));
            }
        }
        interpreter.controls().bookFirstTicks();
    }

    private void start(int entity) {
        Perform perform = performs.get(entity);
        if (perform != null) {
            performs.remove(entity);
            Action action = perform.action;
            if (action != null) {
                agenda.guard(() -> {
                    ActionHandle run = manager.run(entity, action);
                    if (!perform.tag.isEmpty()) {
                        run.tag(perform.tag);
                    }
                });
            }
        }
    }
}
