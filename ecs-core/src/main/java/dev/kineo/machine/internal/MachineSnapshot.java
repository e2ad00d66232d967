package dev.kineo.machine.internal;

import java.util.List;

/**
 * A machine half way, as plain data.
 *
 * @param state the present state's name, or an empty string
 * @param elapsed the microseconds spent in it
 * @param entered the states whose {@code once} inits have run
 * @param timers the state's timers, in order
 * @param retexted whether the object's own text has been set since the state's draw lent one, and so shows
 * @param lettering the size and the width to wrap at that the draw read on entry, or nothing
 */
public record MachineSnapshot(
        String state,
        long elapsed,
        List<String> entered,
        List<Timer> timers,
        boolean retexted,
        List<Double> lettering) {
    /**
     * One timer.
     *
     * @param length its time as read on entry, in microseconds, or -1 if it has none
     * @param motionsStarted whether its motions have started
     * @param motionsArrived how many of them have arrived
     * @param due whether it is due
     * @param fired whether it has fired
     */
    public record Timer(long length, boolean motionsStarted, int motionsArrived, boolean due, boolean fired) {}
}
