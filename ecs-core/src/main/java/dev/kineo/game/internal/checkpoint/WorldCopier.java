package dev.kineo.game.internal.checkpoint;

import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.artemis.ArtemisAccess.MapperParts;
import dev.kineo.scene.internal.artemis.ArtemisAccess.SubscriptionParts;
import dev.kineo.scene.internal.artemis.ArtemisAccess.WorldParts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link WorldState} and puts it back, telling nobody. Artemis's arrays only grow, and its component classes,
 * compositions and subscriptions only get more and keep their numbers, so any earlier state fits.
 */
final class WorldCopier {
    private static final int[] NONE = {};

    private final List<MapperParts> mappers = new ArrayList<>();
    private final List<SubscriptionParts> subscriptions = new ArrayList<>();
    private final BitVector derived = new BitVector();
    private final World world;
    private final WorldParts parts;

    WorldCopier(World world) {
        this.world = world;
        parts = ArtemisAccess.partsOf(world);
    }

    /** One more than the highest id that has been used. */
    int ids() {
        return parts.entities().size();
    }

    /** The mappers of all component classes, by their index. */
    List<MapperParts> mappers() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        while (mappers.size() < types.size()) {
            mappers.add(ArtemisAccess.partsOf(
                    world.getMapper(types.get(mappers.size()).getType())));
        }
        return mappers;
    }

    /** All subscriptions. The first is to every entity. */
    List<SubscriptionParts> subscriptions() {
        ImmutableBag<EntitySubscription> all =
                world.getAspectSubscriptionManager().getSubscriptions();
        while (subscriptions.size() < all.size()) {
            subscriptions.add(ArtemisAccess.partsOf(all.get(subscriptions.size())));
        }
        return subscriptions;
    }

    WorldState take() {
        int ids = ids();
        int[] free = new int[parts.free().size()];
        Arrays.setAll(free, parts.free()::get);
        int[][] flags = new int[parts.flags().size()][];
        Arrays.setAll(flags, i -> membersOf(parts.flags().get(i)));
        @Nullable Object[][] components = new Object[mappers().size()][];
        Arrays.setAll(
                components, i -> Copy.OfObjects.trimmed(mappers.get(i).store().getData(), ids));
        int[][] removed = new int[mappers.size()][];
        Arrays.setAll(removed, i -> membersOf(mappers.get(i).removed()));
        BitVector[] members = new BitVector[subscriptions().size()];
        Arrays.setAll(
                members, i -> new BitVector(subscriptions.get(i).subscription().getActiveEntityIds()));
        return new WorldState(
                Arrays.copyOf(entities(), ids),
                free,
                Arrays.copyOf(parts.compositions().getData(), ids),
                flags,
                components,
                removed,
                members);
    }

    void putBack(WorldState state) {
        int end = Math.max(ids(), state.ids());
        putIdsBack(state, end);
        for (int i = 0; i < state.flags().length; i++) {
            fill(parts.flags().get(i), state.flags()[i]);
        }
        parts.removers().clear();
        for (int i = 0; i < mappers().size(); i++) {
            boolean known = i < state.components().length;
            putBack(
                    mappers.get(i),
                    end,
                    known ? state.components()[i] : Scratch.NOTHING,
                    known ? state.removed()[i] : NONE);
        }
        for (int i = 0; i < subscriptions().size(); i++) {
            BitVector active = subscriptions.get(i).subscription().getActiveEntityIds();
            BitVector members = membersAt(state, i);
            if (!active.equals(members)) {
                active.clear();
                active.or(members);
                subscriptions.get(i).ids().setSize(0);
            }
        }
    }

    /** The entities of a subscription in a state. For one that was made later, the set is good until the next call. */
    BitVector membersAt(WorldState state, int subscription) {
        if (subscription < state.members().length) {
            return state.members()[subscription];
        }
        BitVector taken = subscriptions.get(subscription).compositions();
        BitVector all = state.members()[0];
        derived.clear();
        for (int entity = all.nextSetBit(0); entity >= 0; entity = all.nextSetBit(entity + 1)) {
            derived.set(entity, taken.get(state.compositions()[entity]));
        }
        return derived;
    }

    private void putIdsBack(WorldState state, int end) {
        Bag<@Nullable Entity> entities = parts.entities();
        while (entities.size() > state.ids()) {
            entities.removeLast();
        }
        while (entities.size() < state.ids()) {
            entities.add(null);
        }
        Copy.OfObjects.overwrite(entities(), state.ids(), state.entities());
        parts.setNextId(state.ids());
        parts.free().clear();
        for (int id : state.free()) {
            parts.free().add(id);
        }

        short[] compositions = parts.compositions().getData();
        System.arraycopy(state.compositions(), 0, compositions, 0, state.ids());
        Arrays.fill(compositions, state.ids(), end, (short) 0);
    }

    private void putBack(MapperParts mapper, int end, @Nullable Object[] components, int[] removed) {
        Copy.OfObjects.overwrite(mapper.store().getData(), end, components);
        if (mapper.removed() != null) {
            mapper.removed().ensureCapacity(end);
            fill(mapper.removed(), removed);
        }
        if (removed.length > 0) {
            parts.removers().add(mapper.remover());
        }
        if (mapper.pool() != null) {
            // What waits in the pool now may belong to an entity again.
            mapper.pool().clear();
        }
    }

    /** Artemis makes this bag with no class, so its array is one of objects. */
    private @Nullable Object[] entities() {
        Bag<?> bag = parts.entities();
        return bag.getData();
    }

    private static int[] membersOf(@Nullable BitVector bits) {
        if (bits == null || bits.isEmpty()) {
            return NONE;
        }
        IntBag members = bits.toIntBag(new IntBag());
        return Arrays.copyOf(members.getData(), members.size());
    }

    private static void fill(BitVector bits, int[] members) {
        bits.clear();
        for (int member : members) {
            bits.unsafeSet(member);
        }
    }
}
