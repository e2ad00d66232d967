package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import dev.kineo.time.InPhase;

/** A system that is only there to be injected and called. It takes no turn, so it costs a step nothing. */
@InPhase(Service.PRIORITY)
public abstract class Service extends BaseSystem {
    /** Artemis initialises systems in the order of their turns, and a game's own may use these as it is initialised. */
    static final int PRIORITY = Agenda.PRIORITY - 10;

    @Override
    protected final void processSystem() {
        // Artemis cannot disable a system before the world is built.
        setEnabled(false);
    }
}
