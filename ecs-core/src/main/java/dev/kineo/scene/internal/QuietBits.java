package dev.kineo.scene.internal;

import com.artemis.World;
import com.artemis.utils.BitVector;
import java.lang.reflect.Field;
import java.util.List;

/**
 * A set of entities that knows at once that it is empty. Between any two systems Artemis scans its sets of changed and
 * deleted entities, a bit for every id, so a step in which nothing happens would still cost in proportion to the size of
 * the world. It offers no hook for this, so its three sets are replaced by reflection.
 */
final class QuietBits extends BitVector {
    private boolean written;

    static void install(World world) {
        try {
            Object batch = accessible(World.class, "batchProcessor").get(world);
            for (String name : List.of("changed", "deleted", "pendingPurge")) {
                Field field = accessible(batch.getClass(), name);
                QuietBits bits = new QuietBits();
                world.getEntityManager().registerEntityStore(bits);
                bits.or((BitVector) field.get(batch));
                bits.written = true;
                field.set(batch, bits);
            }
        } catch (ReflectiveOperationException otherArtemis) {
            // Only speed depends on it.
        }
    }

    @Override
    public void unsafeSet(int index) {
        written = true;
        super.unsafeSet(index);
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

    private static Field accessible(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
