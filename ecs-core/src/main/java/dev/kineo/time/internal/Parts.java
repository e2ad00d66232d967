package dev.kineo.time.internal;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Finds the {@link EnginePart}s of a world, as {@link World#getSystem} finds its systems. It is for code that is given
 * only the world, such as an effect or a system. A part takes other parts through its constructor instead.
 */
public final class Parts {
    private final IdentityHashMap<Class<?>, EnginePart> byType = new IdentityHashMap<>(128);
    private final List<EnginePart> all = new ArrayList<>();

    Parts() {}

    public static Parts of(World world) {
        return world.getSystem(Agenda.class).parts;
    }

    /** A world's part, by its class or by the interface that it was added under. */
    public static <P extends EnginePart> P get(World world, Class<P> type) {
        EnginePart part = of(world).byType.get(type);
        if (part == null) {
            throw new IllegalStateException("this world has no " + type.getSimpleName()
                    + "; add KineoPlugin, or MachinePlugin for machines alone");
        }
        return type.cast(part);
    }

    @CanIgnoreReturnValue
    public <P extends EnginePart> P add(P part) {
        byType.put(part.getClass(), part);
        all.add(part);
        return part;
    }

    /** Adds a part whose class is private to its package, so that others find it by an interface. */
    @CanIgnoreReturnValue
    public <I extends EnginePart, P extends I> P add(Class<I> type, P part) {
        byType.put(type, part);
        return add(part);
    }

    /** In the order in which they were built. The list must not be changed. */
    public List<EnginePart> all() {
        return all;
    }
}
