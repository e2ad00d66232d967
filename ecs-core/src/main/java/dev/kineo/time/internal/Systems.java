package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Adds systems to a world's configuration, each in its phase. */
public final class Systems {
    private static final Pattern CORE_PACKAGES =
            Pattern.compile("dev\\.kineo(\\.(time|scene|sound|text|action|input|expr|machine|load|game)(\\..*)?)?");

    private Systems() {}

    public static void add(WorldConfigurationBuilder builder, BaseSystem... systems) {
        for (BaseSystem system : systems) {
            InPhase phase = system.getClass().getAnnotation(InPhase.class);
            builder.with(phase == null ? Phase.GAME : phase.value(), system);
        }
    }

    /** Whether a class is part of ecs-core. A game's own may share its jar or its package, but not both. */
    public static boolean isCore(Class<?> type) {
        return CORE_PACKAGES.matcher(type.getPackageName()).matches()
                && Objects.equals(
                        type.getProtectionDomain().getCodeSource(),
                        Systems.class.getProtectionDomain().getCodeSource());
    }

    /** A game's own systems, but for those that draw. */
    public static List<BaseSystem> ofGame(World world) {
        List<BaseSystem> own = new ArrayList<>();
        for (BaseSystem system : world.getSystems()) {
            InPhase phase = system.getClass().getAnnotation(InPhase.class);
            boolean artemis = system.getClass().getPackageName().equals(World.class.getPackageName());
            if (!artemis && !isCore(system.getClass()) && (phase == null || phase.value() != Phase.RENDER)) {
                own.add(system);
            }
        }
        return own;
    }
}
