package dev.kineo.scene.internal.artemis;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentManager;
import com.artemis.ComponentMapper;
import com.artemis.ComponentPool;
import com.artemis.Entity;
import com.artemis.EntityManager;
import com.artemis.EntitySubscription;
import com.artemis.ImmediateComponentRemover;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import com.artemis.utils.IntDeque;
import com.artemis.utils.ShortBag;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** All that Kineo needs of Artemis and can reach only by reflection. It fits Artemis-odb 2.3.0, and says so if not. */
public final class ArtemisAccess {
    private ArtemisAccess() {}

    /** The systems that a configuration holds and that some world has already. */
    public static List<BaseSystem> systemsInUse(WorldConfiguration configuration) {
        List<BaseSystem> used = new ArrayList<>();
        for (Object system : (Bag<?>) read(WorldConfiguration.class, "systems", configuration)) {
            if (system != null && readNullable(BaseSystem.class, "world", system) != null) {
                used.add((BaseSystem) system);
            }
        }
        return used;
    }

    /** What a mapper keeps its components in. Its array has their very class, so a loop over it needs no casts. */
    public static <C extends Component> Bag<C> storeOf(ComponentMapper<C> mapper) {
        Bag<C> bag = bagOf(mapper);
        return bag instanceof WatchedStore<C> watched ? watched.store() : bag;
    }

    /** Between any two systems Artemis scans its sets of changed and deleted entities, a bit for every id, so a step in
     * which nothing happens would cost in proportion to the size of the world. This gives it sets that know at once
     * that they are empty.
     */
    public static void skipIdleScans(World world) {
        Object batch = read(World.class, "batchProcessor", world);
        for (String name : List.of("changed", "deleted", "pendingPurge")) {
            FlaggedBits bits = new FlaggedBits();
            world.getEntityManager().registerEntityStore(bits);
            bits.or((BitVector) read(batch.getClass(), name, batch));
            try {
                field(batch.getClass(), name).set(batch, bits);
            } catch (IllegalAccessException refused) {
                throw otherArtemis(refused);
            }
        }
    }

    /** Has a mapper's look-ups and additions watched from now on. A mapper that is never watched pays nothing. */
    public static <C extends Component> WatchedStore<C> watch(ComponentMapper<C> mapper) {
        Bag<C> store = bagOf(mapper);
        WatchedStore<C> watched = store instanceof WatchedStore<C> already ? already : new WatchedStore<>(store);
        try {
            field(ComponentMapper.class, "components").set(mapper, watched);
        } catch (IllegalAccessException refused) {
            throw otherArtemis(refused);
        }
        return watched;
    }

    /** Tells subscriptions of all changes so far, as Artemis does between two systems. */
    public static void updateSubscriptions(World world) {
        try {
            Method update = SystemInvocationStrategy.class.getDeclaredMethod("updateEntityStates");
            update.setAccessible(true);
            update.invoke(world.getInvocationStrategy());
        } catch (InvocationTargetException thrown) {
            throw ExceptionUtils.asRuntimeException(thrown.getCause());
        } catch (ReflectiveOperationException missing) {
            throw otherArtemis(missing);
        }
    }

    /** Where a world keeps its ids and the changes that subscriptions have yet to hear of. */
    @SuppressWarnings("unchecked") // As Artemis declares them.
    public static WorldParts partsOf(World world) {
        EntityManager manager = world.getEntityManager();
        Object batch = read(World.class, "batchProcessor", world);
        return new WorldParts(
                manager,
                field(EntityManager.class, "nextId"),
                (Bag<@Nullable Entity>) read(EntityManager.class, "entities", manager),
                (IntDeque) read(EntityManager.class, "limbo", manager),
                (BitVector) read(EntityManager.class, "recycled", manager),
                (ShortBag) read(ComponentManager.class, "entityToIdentity", world.getComponentManager()),
                List.of(
                        (BitVector) read(batch.getClass(), "changed", batch),
                        (BitVector) read(batch.getClass(), "deleted", batch),
                        (BitVector) read(batch.getClass(), "pendingPurge", batch),
                        (BitVector) read(SystemInvocationStrategy.class, "disabled", world.getInvocationStrategy()),
                        (BitVector) read(EntityManager.class, "recycled", manager)),
                (Bag<Object>) read(batch.getClass(), "purgatories", batch));
    }

    /** Where a mapper keeps its components, those that wait to be removed, and those that wait to be reused. */
    public static MapperParts partsOf(ComponentMapper<?> mapper) {
        Object remover = read(ComponentMapper.class, "purgatory", mapper);
        Object pool = readNullable(ComponentMapper.class, "pool", mapper);
        return new MapperParts(
                storeOf(mapper),
                remover,
                remover instanceof ImmediateComponentRemover
                        ? null
                        : (BitVector) read(remover.getClass(), "idBits", remover),
                pool == null ? null : (Bag<?>) read(ComponentPool.class, "cache", pool));
    }

    /** What a subscription keeps beside its set of entities. */
    @SuppressWarnings("unchecked") // As Artemis declares them.
    public static SubscriptionParts partsOf(EntitySubscription subscription) {
        Object extra = read(EntitySubscription.class, "extra", subscription);
        return new SubscriptionParts(
                subscription,
                (IntBag) read(EntitySubscription.class, "entities", subscription),
                (BitVector) read(EntitySubscription.class, "aspectCache", subscription),
                (Bag<EntitySubscription.SubscriptionListener>) read(extra.getClass(), "listeners", extra));
    }

    @SuppressWarnings("unchecked") // A mapper makes the bag for its own class.
    private static <C extends Component> Bag<C> bagOf(ComponentMapper<C> mapper) {
        return (Bag<C>) read(ComponentMapper.class, "components", mapper);
    }

    private static Object read(Class<?> type, String name, Object holder) {
        return Objects.requireNonNull(readNullable(type, name, holder), name);
    }

    private static @Nullable Object readNullable(Class<?> type, String name, Object holder) {
        try {
            return field(type, name).get(holder);
        } catch (IllegalAccessException refused) {
            throw otherArtemis(refused);
        }
    }

    private static Field field(Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException missing) {
            throw otherArtemis(missing);
        }
    }

    private static IllegalStateException otherArtemis(ReflectiveOperationException cause) {
        return new IllegalStateException(
                "Kineo needs Artemis-odb 2.3.0, and the one on the class path differs; depend on that version", cause);
    }

    /**
     * The insides of a world.
     *
     * @param manager gives out ids
     * @param nextId its field for the first id that has never been used
     * @param entities an object for each id that has been used
     * @param free the ids to use again, the next one first
     * @param recycled all that are not in use, whether or not they are queued
     * @param compositions for each id, the number of its set of component classes
     * @param flags the changed, the deleted and the unpurged entities, the disabled systems, and the unused ids
     * @param removers the removers that have components to purge
     */
    public record WorldParts(
            EntityManager manager,
            Field nextId,
            Bag<@Nullable Entity> entities,
            IntDeque free,
            BitVector recycled,
            ShortBag compositions,
            List<BitVector> flags,
            Bag<Object> removers) {
        public void setNextId(int id) {
            try {
                nextId.setInt(manager, id);
            } catch (IllegalAccessException refused) {
                throw otherArtemis(refused);
            }
        }
    }

    /**
     * The insides of a mapper.
     *
     * @param store its components by id
     * @param remover what removes them
     * @param removed the ids whose component is removed at the next purge; null if they are removed at once
     * @param pool the components to use again; null if they are not pooled
     */
    public record MapperParts(
            Bag<? extends Component> store,
            Object remover,
            @Nullable BitVector removed,
            @Nullable Bag<?> pool) {}

    /**
     * The insides of a subscription.
     *
     * @param subscription itself
     * @param ids its entities as a list, which it makes anew if that is empty
     * @param compositions the numbers of the sets of component classes that it takes
     * @param listeners who hears of its changes
     */
    public record SubscriptionParts(
            EntitySubscription subscription,
            IntBag ids,
            BitVector compositions,
            Bag<EntitySubscription.SubscriptionListener> listeners) {}

    /** A set that remembers whether anything was added since it was last empty. */
    private static final class FlaggedBits extends BitVector {
        private boolean written = true;

        @Override
        public void unsafeSet(int index) {
            written = true;
            super.unsafeSet(index);
        }

        @Override
        public void set(int index) {
            written = true;
            super.set(index);
        }

        @Override
        public void or(BitVector other) {
            written = true;
            super.or(other);
        }

        @Override
        public boolean isEmpty() {
            written = written && !super.isEmpty();
            return !written;
        }

        @Override
        public void clear() {
            if (written) {
                written = false;
                super.clear();
            }
        }
    }
}
