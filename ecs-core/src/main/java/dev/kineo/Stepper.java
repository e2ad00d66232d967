package dev.kineo;

import com.artemis.World;
import dev.kineo.game.internal.script.ScriptPlayer;
import dev.kineo.internal.util.Require;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Clock;
import dev.kineo.xml.LoadException;

/**
 * Turns the seconds of a frame into runs of the world: one, or one for each whole fixed slice. While an input script
 * plays, a run ends on each of its inputs.
 */
final class Stepper {
    private final ScriptPlayer script;
    private final World world;
    private final Agenda agenda;
    private final Clock clock;

    Stepper(World world, Agenda agenda) {
        this.world = world;
        this.agenda = agenda;
        clock = agenda.clock();
        script = new ScriptPlayer(world, agenda);
    }

    /** Skips the inputs whose time has passed, and feeds those that are due just now. */
    ScriptPlayer script() {
        return script;
    }

    /** Throws a {@link LoadException} if an object that the script aims at cannot be hit. */
    void step(double seconds) {
        agenda.checkThread();
        if (agenda.isBusy()) {
            throw new IllegalStateException(
                    "a step cannot start inside a step, a callback or a listener; step from the game's loop only");
        }
        clock.beginFrame(Require.notNegative("seconds", seconds), clock.isFixed());
        try {
            boolean more = !clock.isFixed() || clock.owesTime() || seconds * clock.scale() == 0;
            while (more) {
                long stop = clock.isFixed() ? Agenda.HORIZON : script.nextStop();
                process(seconds, stop);
                boolean fed = script.feedDue();
                more = (clock.isFixed() || fed || agenda.now() >= stop)
                        && clock.owesTime()
                        && agenda.now() < Agenda.HORIZON;
            }
        } finally {
            clock.endFrame();
        }
    }

    private void process(double seconds, long stop) {
        agenda.stopAt(stop);
        world.setDelta((float) seconds);
        try {
            world.process();
        } finally {
            agenda.stopAt(Agenda.HORIZON);
            agenda.closeStep();
        }
    }
}
