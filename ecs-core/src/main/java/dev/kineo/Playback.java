package dev.kineo;

import com.artemis.World;
import dev.kineo.game.internal.Cue;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Micros;
import dev.kineo.time.internal.Require;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.DoubleConsumer;

/** An input script being played into one world. */
final class Playback {
    private final Deque<Cue> cues;
    private final World world;
    private final Agenda agenda;

    /** Skips the inputs whose time has passed, and feeds those that are due just now. */
    Playback(InputScript script, World world, Agenda agenda) {
        this.world = world;
        this.agenda = agenda;
        cues = new ArrayDeque<>(script.cues);
        cues.removeIf(cue -> cue.time() < agenda.now());
        feedDue();
    }

    /**
     * Lets so many seconds pass, in steps that end on each input.
     *
     * @param stepper steps the world by the seconds that it is given
     * @throws LoadException if an object that the script aims at cannot be hit
     */
    void step(double seconds, DoubleConsumer stepper) {
        double left = Require.notNegative("seconds", seconds);
        boolean stepped = false;
        while (!cues.isEmpty() && agenda.clock().scale() > 0) {
            long time = cues.element().time();
            double wait = Micros.toSeconds(Math.max(0, time - agenda.now()))
                    / agenda.clock().scale();
            if (wait > left) {
                break;
            }
            stepper.accept(wait);
            stepped = true;
            left -= wait;
            feedUpTo(time);
        }
        if (left > 0 || !stepped) {
            stepper.accept(left);
            feedDue();
        }
    }

    /** Feeds the inputs whose time the clock has reached, for a game whose steps cannot be cut short. */
    void feedDue() {
        feedUpTo(agenda.now());
    }

    private void feedUpTo(long time) {
        while (!cues.isEmpty() && cues.element().time() <= time) {
            cues.remove().input().accept(world);
        }
    }
}
