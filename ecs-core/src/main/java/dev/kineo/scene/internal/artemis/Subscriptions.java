package dev.kineo.scene.internal.artemis;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.function.IntConsumer;

/** Artemis's subscriptions, an entity at a time. No game code may run in these calls: a throw there corrupts them. */
public final class Subscriptions {
    private Subscriptions() {}

    public static void onInserted(World world, Aspect.Builder aspect, IntConsumer inserted) {
        listen(world, aspect, inserted, entity -> {});
    }

    public static void onRemoved(World world, Aspect.Builder aspect, IntConsumer removed) {
        listen(world, aspect, entity -> {}, removed);
    }

    /** Whether a listener is one of Kineo's. What those keep is in a checkpoint, so a restore does not tell them. */
    public static boolean isKineos(EntitySubscription.SubscriptionListener listener) {
        return listener instanceof Listener;
    }

    private static void listen(World world, Aspect.Builder aspect, IntConsumer inserted, IntConsumer removed) {
        world.getAspectSubscriptionManager().get(aspect).addSubscriptionListener(new Listener(inserted, removed));
    }

    private static void each(IntBag entities, IntConsumer consumer) {
        for (int i = 0; i < entities.size(); i++) {
            consumer.accept(entities.get(i));
        }
    }

    private record Listener(IntConsumer onInserted, IntConsumer onRemoved)
            implements EntitySubscription.SubscriptionListener {
        @Override
        public void inserted(IntBag entities) {
            each(entities, onInserted);
        }

        @Override
        public void removed(IntBag entities) {
            each(entities, onRemoved);
        }
    }
}
