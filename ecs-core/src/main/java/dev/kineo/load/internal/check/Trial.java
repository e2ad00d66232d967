package dev.kineo.load.internal.check;

/** How much is known of where the objects being checked will stand. */
enum Trial {
    PLACED,
    /** A kind that only Java can make, under any parent. */
    UNUSED,
    /** An unused kind of an included file, which may be meant for other scenes. */
    UNUSED_ELSEWHERE,
    IN_PLAY;

    boolean isUnused() {
        return this == UNUSED || this == UNUSED_ELSEWHERE;
    }
}
