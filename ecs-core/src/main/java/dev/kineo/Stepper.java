package dev.kineo;

import com.artemis.World;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Require;
import org.jspecify.annotations.Nullable;

/** Turns the seconds that pass into runs of the world: one for each step, or one for each whole fixed slice. */
final class Stepper {
    /** Steps that add up to a slice but for rounding count as one. */
    private static final double SLACK = 1e-7;

    private final World world;
    private final Agenda agenda;
    private @Nullable Playback playback;
    private double slice;
    private double owed;

    Stepper(World world, Agenda agenda) {
        this.world = world;
        this.agenda = agenda;
    }

    void fix(double seconds) {
        slice = seconds;
    }

    void replay(InputScript script) {
        playback = new Playback(script, world, agenda);
    }

    void step(double seconds) {
        if (playback == null) {
            pass(seconds);
        } else if (slice > 0) {
            pass(seconds, playback::feedDue);
        } else {
            playback.step(seconds, this::pass);
        }
    }

    private void pass(double seconds) {
        pass(seconds, () -> {});
    }

    private void pass(double seconds, Runnable afterEachRun) {
        agenda.checkThread();
        if (agenda.isBusy()) {
            throw new IllegalStateException(
                    "a step cannot start inside a step, a callback or a listener; step from the game's loop only");
        }
        double scaled = Require.notNegative("seconds", seconds) * agenda.clock().scale();
        if (slice == 0 || scaled == 0) {
            process(scaled);
            afterEachRun.run();
            return;
        }
        owed += scaled;
        while (owed > slice - SLACK) {
            owed -= slice;
            agenda.clock().endsFrame(owed <= slice - SLACK);
            process(slice);
            afterEachRun.run();
            if (agenda.clock().scale() == 0) {
                // The game has paused itself, so the rest of the frame does not pass, however long the frame was.
                owed = 0;
            }
        }
    }

    private void process(double seconds) {
        agenda.clock().nextStep(seconds);
        world.setDelta((float) seconds);
        try {
            world.process();
        } finally {
            agenda.clock().endsFrame(true);
            agenda.closeStep();
        }
    }
}
