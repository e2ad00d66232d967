package dev.kineo.time;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.internal.util.Micros;
import dev.kineo.time.internal.Agenda;

/** Moves the clock through the step, stopping at each appointment to hand it to the system that made it. */
@InPhase(Phase.AGENDA)
public final class AgendaSystem extends BaseSystem {
    @Wire
    private Agenda agenda;

    /** Made by the plugins. */
    public AgendaSystem() {}

    /** The clock's reading, in seconds. */
    public double time() {
        return Micros.toSeconds(agenda.now());
    }

    /** How many appointments are waiting: one for each running leaf and pending timer. */
    public int appointments() {
        return agenda.size();
    }

    /** Scene seconds for each second that is stepped. */
    public double timeScale() {
        return agenda.clock().scale();
    }

    /** Sets the scene seconds for each second that is stepped; 0 is a pause. */
    public void timeScale(double scale) {
        agenda.timeScale(scale);
    }

    @Override
    protected void processSystem() {
        agenda.advance();
    }
}
