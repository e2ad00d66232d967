package dev.kineo.scene.internal;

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

    private static void listen(World world, Aspect.Builder aspect, IntConsumer inserted, IntConsumer removed) {
        world.getAspectSubscriptionManager()
                .get(aspect)
                .addSubscriptionListener(new EntitySubscription.SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {
                        each(entities, inserted);
                    }

                    @Override
                    public void removed(IntBag entities) {
                        each(entities, removed);
                    }
                });
    }

    private static void each(IntBag entities, IntConsumer consumer) {
        for (int i = 0; i < entities.size(); i++) {
            consumer.accept(entities.get(i));
        }
    }
}
