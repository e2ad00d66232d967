package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;

/** Adds systems to a world's configuration, each in its phase. */
public final class Systems {
    private Systems() {}

    public static void add(WorldConfigurationBuilder builder, BaseSystem... systems) {
        for (BaseSystem system : systems) {
            InPhase phase = system.getClass().getAnnotation(InPhase.class);
            builder.with(phase == null ? Phase.GAME : phase.value(), system);
        }
    }

    /** The system of a world that is of an abstract class, which {@link World#getSystem} does not find. */
    public static <S extends BaseSystem> S find(World world, Class<S> type) {
        for (BaseSystem system : world.getSystems()) {
            if (type.isInstance(system)) {
                return type.cast(system);
            }
        }
        throw new IllegalStateException("this world has no " + type.getSimpleName() + "; add KineoPlugin");
    }
}
