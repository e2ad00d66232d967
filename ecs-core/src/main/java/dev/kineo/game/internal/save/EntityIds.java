package dev.kineo.game.internal.save;

import com.artemis.World;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Entities made in advance, one for each saved object, so that their ids are in the saved order, in which systems visit them. */
final class EntityIds implements AutoCloseable {
    private final World world;
    private final List<Integer> order;
    private final int[] ids;
    private final BitSet taken = new BitSet();

    EntityIds(World world, SaveFile save) {
        this.world = world;
        order = save.order();
        ids = IntStream.range(0, save.objects().size())
                .map(unused -> world.create())
                .sorted()
                .toArray();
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

    /** Deletes those that were not needed. */
    @Override
    public void close() {
        for (int rank = taken.nextClearBit(0); rank < ids.length; rank = taken.nextClearBit(rank + 1)) {
            world.delete(ids[rank]);
        }
    }
}
