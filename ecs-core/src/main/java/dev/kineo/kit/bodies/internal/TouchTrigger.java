package dev.kineo.kit.bodies.internal;

import dev.kineo.machine.CustomTrigger;
import dev.kineo.scene.Target;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code touch} or an {@code untouch} waits for.
 *
 * @param tag counts if there is no target
 */
public record TouchTrigger(
        boolean begins, String tag, @Nullable Target target) implements CustomTrigger {}
