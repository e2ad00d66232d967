package dev.kineo.game.internal.save.restore;

import com.artemis.World;
import dev.kineo.game.internal.save.SaveFile;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.artemis.FreeIds;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Entities made in advance, one for each saved object, so that their ids are in the saved order, in which systems visit them.
 * Between them lie gaps for the ids that were free.
 */
final class EntityIds implements AutoCloseable {
    private final World world;
    private final List<Integer> order;
    private final int[] ids;
    private final int[] free;
    private final BitSet taken = new BitSet();

    EntityIds(World world, SaveFile save) {
        this.world = world;
        order = save.order();
        FreeIds freeIds = Entities.of(world).freeIds();
        freeIds.release();
        int objects = save.objects().size();
        ids = IntStream.range(0, Math.max(objects, order.size()))
                .map(unused -> world.create())
                .sorted()
                .toArray();
        free = IntStream.range(objects, order.size()).map(this::take).toArray();
        IntStream.of(free).forEach(freeIds::takeBack);
    }

    /** For the object at an index; a new entity for one that the save does not have. */
    int take(@Nullable Integer index) {
        int rank = index == null ? -1 : order.isEmpty() ? index : order.get(index) - 1;
        if (rank < 0 || taken.get(rank)) {
            return world.create();
        }
        taken.set(rank);
        return ids[rank];
    }

    /** The gaps, in the order in which they are to be filled. */
    int[] free() {
        return free.clone();
    }

    /** Deletes those that were not needed. */
    @Override
    public void close() {
        for (int rank = taken.nextClearBit(0); rank < ids.length; rank = taken.nextClearBit(rank + 1)) {
            world.delete(ids[rank]);
        }
    }
}
