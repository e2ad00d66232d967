package dev.kineo;

import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.EntityAlarms;

/**
 * A module's appointments, one for each entity at most. Each comes at its very microsecond, whatever the frame rate and the time
 * scales, and costs nothing until then. They are in checkpoints but not in saves, so a module sets them again from its components
 * when it hears {@link ModuleListener#restored}.
 */
public final class Alarms {
    private final Kineo game;
    private final EntityAlarms alarms;

    Alarms(Kineo game, EntityAlarms alarms) {
        this.game = game;
        this.alarms = alarms;
    }

    /** Says that these change only what is seen or heard, and returns them. The solver proves nothing while any other is set. */
    public Alarms forShow() {
        alarms.forShow = true;
        return this;
    }

    /** Sets or moves an entity's alarm, for a reading of its {@linkplain ModuleContext#time own time}. One that has passed is due now. */
    public void set(Actor actor, double time) {
        double micros = Micros.of(Require.finite("time", time));
        if (actor.alive()) {
            game.agenda.asTurn(() -> alarms.set(actor.live(), micros));
        }
    }

    /** Takes an entity's alarm away, if it has one. */
    public void cancel(Actor actor) {
        if (actor.alive()) {
            alarms.cancel(actor.live());
        }
    }
}
