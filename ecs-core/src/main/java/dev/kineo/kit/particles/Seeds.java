package dev.kineo.kit.particles;

/** Gives each emitter of a game another seed, so that particles take nothing from the game's random numbers. */
final class Seeds {
    private long last;

    long next() {
        return ++last;
    }

    /** Whether the game has had no particles. */
    boolean areUnused() {
        return last == 0;
    }
}
