package dev.kineo.time.internal;

import com.artemis.BaseSystem;

/** A system that is only there to be injected and called. It takes no turn, so it costs a step nothing. */
public abstract class Service extends BaseSystem {
    @Override
    protected final void processSystem() {
        // Artemis cannot disable a system before the world is built.
        setEnabled(false);
    }
}
