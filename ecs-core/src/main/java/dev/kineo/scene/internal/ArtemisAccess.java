package dev.kineo.scene.internal;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
    @SuppressWarnings("unchecked") // A mapper makes the bag for its own class.
    public static <C extends Component> Bag<C> storeOf(ComponentMapper<C> mapper) {
        return (Bag<C>) read(ComponentMapper.class, "components", mapper);
    }

    /** Between any two systems Artemis scans its sets of changed and deleted entities, a bit for every id, so a step in
     * which nothing happens would cost in proportion to the size of the world. This gives it sets that know at once
     * that they are empty.
     */
    static void skipIdleScans(World world) {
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

    /** A set that remembers whether anything was added since it was last empty. */
    private static final class FlaggedBits extends BitVector {
        private boolean written = true;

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
    }
}
