package dev.kineo.game.internal.checkpoint;

import com.artemis.utils.BitVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What Artemis holds at one moment: its ids, which component objects each entity has, and who is in each subscription.
 * Changes that subscriptions have yet to hear of are kept as they are, so that taking it changes nothing.
 *
 * @param entities an object for each id that has been used
 * @param free the ids to use again, in order
 * @param compositions for each id, the number of its set of component classes
 * @param flags the members of each of the world's sets of flags
 * @param components for each component class, its objects by id
 * @param removed for each component class, the ids whose component waits to be purged
 * @param members for each subscription, its entities
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record WorldState(
        @Nullable Object[] entities,
        int[] free,
        short[] compositions,
        int[][] flags,
        @Nullable Object[][] components,
        int[][] removed,
        BitVector[] members) {

    /** One more than the highest id that has been used. */
    int ids() {
        return entities.length;
    }

    /** The component that an entity had, by the index of its class; null if that class came later. */
    @Nullable
    Object component(int type, int entity) {
        return type < components.length && entity < components[type].length ? components[type][entity] : null;
    }

    long bytes() {
        long references = ids()
                + Arrays.stream(components).mapToLong(store -> store.length).sum();
        long arrays = components.length + 2L * members.length + flags.length;
        return Copy.REFERENCE_BYTES * references
                + Copy.OVERHEAD * arrays
                + (long) Short.BYTES * ids()
                + (long) Integer.BYTES * free.length
                + (long) members.length * ids() / Byte.SIZE;
    }
}
