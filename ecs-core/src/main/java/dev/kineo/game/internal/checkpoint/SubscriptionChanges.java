package dev.kineo.game.internal.checkpoint;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.artemis.ArtemisAccess.SubscriptionParts;
import dev.kineo.scene.internal.artemis.Subscriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Tells a game's own subscription listeners what a restore changes. They hear of removals first, while those entities
 * still have their components, and of insertions once all is back. An id that comes to mean another entity, or whose
 * component is another object, is removed and inserted.
 */
final class SubscriptionChanges {
    private final List<IntBag> inserted = new ArrayList<>();
    private final List<IntBag> removed = new ArrayList<>();
    private final WorldCopier copier;
    private final Entities entities;
    private final Consumer<Throwable> failures;

    /** What a listener throws goes to the consumer, so that the restore is completed. */
    SubscriptionChanges(WorldCopier copier, Entities entities, Consumer<Throwable> failures) {
        this.copier = copier;
        this.entities = entities;
        this.failures = failures;
    }

    /** Works out the difference between now and a state. */
    void compare(GameState state) {
        List<SubscriptionParts> subscriptions = copier.subscriptions();
        for (int i = 0; i < subscriptions.size(); i++) {
            if (i == inserted.size()) {
                inserted.add(new IntBag());
                removed.add(new IntBag());
            }
            inserted.get(i).setSize(0);
            removed.get(i).setSize(0);
            if (isHeard(subscriptions.get(i))) {
                compare(state, subscriptions.get(i).subscription(), i);
            }
        }
    }

    void tellRemoved() {
        for (int i = 0; i < removed.size(); i++) {
            SubscriptionParts parts = copier.subscriptions().get(i);
            IntBag gone = removed.get(i);
            for (int j = 0; j < gone.size(); j++) {
                parts.subscription().getActiveEntityIds().unsafeClear(gone.get(j));
                parts.ids().setSize(0);
            }
            tell(parts, gone, SubscriptionListener::removed);
        }
    }

    /** Returns whether any listener heard of anything. */
    boolean tellInserted() {
        boolean any = false;
        for (int i = 0; i < inserted.size(); i++) {
            any |= !inserted.get(i).isEmpty();
            tell(copier.subscriptions().get(i), inserted.get(i), SubscriptionListener::inserted);
        }
        return any;
    }

    private void compare(GameState state, EntitySubscription subscription, int index) {
        BitVector now = subscription.getActiveEntityIds();
        BitVector then = copier.membersAt(state.world, index);
        for (int entity = 0, end = Math.max(now.length(), then.length()); entity < end; entity++) {
            boolean stays = now.get(entity) && then.get(entity) && isSame(state, subscription.getAspect(), entity);
            if (now.get(entity) && !stays) {
                removed.get(index).add(entity);
            }
            if (then.get(entity) && !stays) {
                inserted.get(index).add(entity);
            }
        }
    }

    /** An entity that Kineo has never been asked about has no node, and is known by its components. */
    private boolean isSame(GameState state, Aspect aspect, int entity) {
        Node now = entities.peek(entity);
        Node then = state.nodes[entity];
        boolean known = now != null && then != null;
        if (known && now != then) {
            return false;
        }
        List<ArtemisAccess.MapperParts> mappers = copier.mappers();
        for (int type = 0; type < mappers.size(); type++) {
            if (!known || aspect.getAllSet().get(type) || aspect.getOneSet().get(type)) {
                Object present = mappers.get(type).store().get(entity);
                Object saved = state.world.component(type, entity);
                if (present != null && saved != null && present != saved) {
                    return false;
                }
            }
        }
        return true;
    }

    private void tell(SubscriptionParts parts, IntBag ids, BiConsumer<SubscriptionListener, IntBag> message) {
        for (int i = 0; i < parts.listeners().size() && !ids.isEmpty(); i++) {
            SubscriptionListener listener = parts.listeners().get(i);
            try {
                if (!Subscriptions.isKineos(listener)) {
                    message.accept(listener, ids);
                }
            } catch (RuntimeException | Error thrown) {
                failures.accept(thrown);
            }
        }
    }

    private static boolean isHeard(SubscriptionParts parts) {
        for (int i = 0; i < parts.listeners().size(); i++) {
            if (!Subscriptions.isKineos(parts.listeners().get(i))) {
                return true;
            }
        }
        return false;
    }
}
