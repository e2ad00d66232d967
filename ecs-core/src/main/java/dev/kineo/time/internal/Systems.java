package dev.kineo.time.internal;

import com.artemis.BaseSystem;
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
}
