package dev.kineo.scene.internal.artemis;

import com.artemis.Component;
import com.artemis.utils.Bag;
import java.util.function.IntConsumer;

/**
 * Stands between a mapper and its components, and tells which are fetched or added. Artemis offers no such call, and
 * its subscriptions hear of a change only when the running system ends. Kineo's own loops read the store itself, unseen.
 */
public final class WatchedStore<C extends Component> extends Bag<C> {
    private final Bag<C> store;
    private IntConsumer fetched = entity -> {};
    private IntConsumer added = entity -> {};

    WatchedStore(Bag<C> store) {
        super(0);
        this.store = store;
    }

    Bag<C> store() {
        return store;
    }

    /** Adds a listener for each entity whose component the mapper looks up. */
    public void onFetched(IntConsumer listener) {
        fetched = fetched.andThen(listener);
    }

    /** Adds a listener for each entity that is given a component, in whatever way. */
    public void onAdded(IntConsumer listener) {
        added = added.andThen(listener);
    }

    @Override
    public C get(int entity) {
        fetched.accept(entity);
        return store.get(entity);
    }

    @Override
    public void unsafeSet(int entity, C component) {
        store.unsafeSet(entity, component);
        added.accept(entity);
    }

    @Override
    public void ensureCapacity(int entity) {
        store.ensureCapacity(entity);
    }

    @Override
    public C[] getData() {
        return store.getData();
    }
}
