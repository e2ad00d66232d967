package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.time.InPhase;

/** After every other phase: meets what the others left due, and throws what a callback threw during the step. */
@InPhase(-Agenda.PRIORITY)
public final class StepEnd extends BaseSystem {
    @Wire
    private Agenda agenda;

    @Override
    protected void processSystem() {
        agenda.settle();
        agenda.closeStep();
        agenda.throwFailure();
    }
}
