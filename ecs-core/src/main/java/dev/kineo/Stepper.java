package dev.kineo;

import com.artemis.World;
import dev.kineo.game.internal.ScriptedInput;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.geometry.Smoothing;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Clock;
import dev.kineo.xml.LoadException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Turns the seconds of a frame into runs of the world: one, or one for each whole fixed slice. While an input script
 * plays, a run ends on each of its inputs.
 */
final class Stepper {
    private final Deque<ScriptedInput> inputs = new ArrayDeque<>();
    private final World world;
    private final Agenda agenda;
    private final Clock clock;
    private final Smoothing smoothing;

    Stepper(World world, Agenda agenda) {
        this.world = world;
        this.agenda = agenda;
        clock = agenda.clock();
        smoothing = world.getSystem(Smoothing.class);
    }

    /** Skips the inputs whose time has passed, and feeds those that are due just now. */
    void replay(InputScript script) {
        inputs.clear();
        script.inputs.stream()
                .filter(scripted -> scripted.time() >= agenda.now())
                .forEach(inputs::add);
        feedDue();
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
                long stop = clock.isFixed() || inputs.isEmpty()
                        ? Agenda.HORIZON
                        : inputs.element().time();
                process(seconds, stop);
                feedDue();
                more = (clock.isFixed() || agenda.now() >= stop) && clock.owesTime() && agenda.now() < Agenda.HORIZON;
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

    private void feedDue() {
        while (!inputs.isEmpty() && inputs.element().time() <= agenda.now()) {
            ScriptedInput scripted = inputs.remove();
            smoothing.showTime(scripted.time());
            try {
                scripted.input().accept(world);
            } finally {
                smoothing.showFrame();
            }
        }
    }
}
