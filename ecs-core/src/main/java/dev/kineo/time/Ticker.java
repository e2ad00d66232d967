package dev.kineo.time;

/**
 * Something that is polled or integrated. Tick k comes at {@code round(k * 1,000,000 / 120)} microseconds of the current scene's
 * own time, after actions end and before timers and input, and only while some ticker needs it.
 */
public interface Ticker {
    /** How many ticks a second of a scene's time has. */
    int PER_SECOND = 120;

    /** Whether it wants the next tick. Once that has been false, it must ask for ticks again when it comes to need one. */
    boolean needsTicks();

    /** Whether it also wants the first tick after anything has happened, as one does that looks at what others move. */
    default boolean isWatching() {
        return false;
    }

    /** Whether it moves entities, and so ticks before all that only look at them. */
    default boolean moves() {
        return false;
    }

    /** Whether the ticks that it needs change only how things look. The solver does without those, but for one after each event. */
    default boolean isForShow() {
        return false;
    }

    /** Called with the clock at the tick, if it needs ticks or is watching. A tick that finds nothing new must change nothing. */
    void tick();
}
