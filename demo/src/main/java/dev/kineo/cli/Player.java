package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Micros;

/**
 * Steps a game with no window.
 *
 * @param kineo the game
 * @param step the longest step, in seconds
 */
record Player(Kineo kineo, double step) {
    /** Plays until the clock reads so many seconds, and all that is due then has happened; or until the game quits. */
    void playTo(double seconds) {
        Agenda agenda = kineo.world().getSystem(Agenda.class);
        long end = Math.round(seconds * Micros.PER_SECOND);
        do {
            kineo.step(Math.min(step, Micros.toSeconds(Math.max(0, end - agenda.now()))));
        } while (agenda.now() < end && !kineo.hasQuit());
        // Input at the very end may have moved what the camera follows.
        kineo.step(0);
    }
}
