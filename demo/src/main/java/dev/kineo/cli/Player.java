package dev.kineo.cli;

import dev.kineo.Kineo;
import dev.kineo.internal.tools.Display;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.Micros;
import java.io.PrintWriter;
import java.math.BigDecimal;

/** Steps a game with no window, and tells its warnings and its progress on standard error. Times are seconds. */
final class Player implements AutoCloseable {
    private static final long MICROS_PER_MILLI = 1000;

    private final Kineo kineo;
    private final Display clock;
    private final double step;
    private final long end;
    private final Progress progress;
    private final PrintWriter messages;
    private boolean faulty;

    /**
     * @param step the longest step
     * @param end the last time that will be played to
     */
    Player(Kineo kineo, double step, double end, PrintWriter results, PrintWriter messages) {
        this.kineo = kineo;
        this.step = step;
        this.end = micros(end);
        this.messages = messages;
        clock = new Display(kineo.world());
        progress = new Progress(results, messages);
        kineo.onWarning(this::tell);
        new Project(kineo).onFailure(() -> faulty = true);
    }

    Kineo kineo() {
        return kineo;
    }

    Progress progress() {
        return progress;
    }

    /** Whether the game has played on past a scene that it could not enter. */
    boolean isFaulty() {
        return faulty;
    }

    /** The clock's reading, in milliseconds. */
    String now() {
        return BigDecimal.valueOf(clock.now(), 3).stripTrailingZeros().toPlainString();
    }

    /** A time that was asked for or, with a warning, the clock's if a saved game has passed it. */
    double reachable(double time) {
        if (micros(time) >= clock.now()) {
            return time;
        }
        tell("kineo: warning: the saved game's clock goes on from %s ms, so that stands for an earlier time"
                .formatted(now()));
        return kineo.time();
    }

    /** Plays until the clock reads a time, and all that is due then has happened; or until the game quits. */
    void playTo(double time) {
        long target = micros(time);
        do {
            kineo.step(Math.min(step, Micros.toSeconds(Math.max(0, target - clock.now()))));
            progress.show(clock.now() / MICROS_PER_MILLI, end / MICROS_PER_MILLI);
        } while (clock.now() < target && !kineo.hasQuit());
        // Input at the very end may have moved what the camera follows.
        kineo.step(0);
    }

    void tell(String message) {
        progress.close();
        messages.println(message);
    }

    @Override
    public void close() {
        progress.close();
    }

    private static long micros(double seconds) {
        return Math.round(seconds * Micros.PER_SECOND);
    }
}
