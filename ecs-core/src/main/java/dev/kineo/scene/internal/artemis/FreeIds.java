package dev.kineo.scene.internal.artemis;

import com.artemis.Entity;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Artemis's queue of ids to use again. Systems visit entities in the order of their ids, so a loaded game plays on as the
 * saved one would only if its next entities get their ids in the same order. A load therefore leaves gaps for the ids that
 * were free, and sets aside until the next load all others, such as those of the game that it replaces. Those above
 * all that are in use count as never used, or each load would leave the world larger.
 */
public final class FreeIds {
    /** Places in {@link ArtemisAccess.WorldParts#flags}. */
    private static final int CHANGED = 0;

    private static final int UNPURGED = 2;

    private final transient ArtemisAccess.WorldParts parts;
    private final IntBag setAside = new IntBag(4);

    /** The ids of the replaced game, which Artemis queues as the step ends; and whether it has. */
    private final BitVector replaced = new BitVector();

    private boolean purged;

    public FreeIds(World world) {
        parts = ArtemisAccess.partsOf(world);
    }

    /** The next first, with those that become free as this step ends. */
    public int[] queue() {
        settle();
        IntBag unpurged = parts.flags().get(UNPURGED).toIntBag(new IntBag());
        return IntStream.concat(
                        IntStream.range(0, parts.free().size()).map(parts.free()::get),
                        IntStream.range(0, unpurged.size()).map(unpurged::get).filter(id -> !replaced.get(id)))
                .toArray();
    }

    /** Whether Artemis has been asked to delete an entity, and has not freed its id yet. */
    public boolean isDeleted(int id) {
        return parts.flags().get(UNPURGED).get(id);
    }

    /** Queues what the last load set aside too, the lowest first, so that this one uses it. */
    public void release() {
        settle();
        int[] unused = unused().sorted().toArray();
        parts.free().clear();
        IntStream.of(unused).forEach(parts.free()::add);
        setAside.setSize(0);
    }

    /** Takes back an id that has just been given out, before any subscription has seen it. It is not queued yet. */
    public void takeBack(int id) {
        parts.flags().get(CHANGED).clear(id);
        parts.recycled().set(id);
        setAside.add(id);
    }

    /** Makes these ids, which have been taken back, the whole queue. Subscriptions must be up to date. */
    public void setQueue(int[] ids) {
        BitVector wanted = new BitVector();
        IntStream.of(ids).forEach(wanted::set);
        int[] others = unused().filter(id -> !wanted.get(id)).toArray();
        setAside.setSize(0);
        IntStream.of(others).forEach(setAside::add);
        parts.free().clear();
        IntStream.of(ids).forEach(parts.free()::add);
        replaced.or(parts.flags().get(UNPURGED));
        shrink();
    }

    /** Artemis is about to queue the ids of this step's deleted entities. */
    public void purging() {
        settle();
        purged = !replaced.isEmpty();
    }

    /** Takes the replaced game's ids out of the queue, once they are in it. */
    public void settle() {
        if (purged) {
            purged = false;
            for (int left = parts.free().size(); left > 0; left--) {
                int id = parts.free().popFirst();
                if (replaced.get(id)) {
                    setAside.add(id);
                } else {
                    parts.free().add(id);
                }
            }
            replaced.clear();
            shrink();
        }
    }

    private IntStream unused() {
        return IntStream.concat(
                IntStream.range(0, setAside.size()).map(setAside::get),
                IntStream.range(0, parts.free().size()).map(parts.free()::get));
    }

    private void shrink() {
        Arrays.sort(setAside.getData(), 0, setAside.size());
        Bag<@Nullable Entity> entities = parts.entities();
        while (!setAside.isEmpty() && setAside.get(setAside.size() - 1) == entities.size() - 1) {
            parts.recycled().clear(setAside.removeIndex(setAside.size() - 1));
            entities.removeLast();
        }
        parts.setNextId(entities.size());
    }
}
