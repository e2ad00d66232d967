package dev.kineo.action;

/** An instant under {@code reverseTime} that is waiting for its place to be reached. Its start is when it fires. */
final class Cue extends Part {
    private final Instant instant;

    Cue(Instant instant) {
        this.instant = instant;
    }

    @Override
    Action action() {
        return instant;
    }

    @Override
    void arrive() {
        retire();
        instant.start(parent, timeline, target, start);
    }

    @Override
    void discard() {
        if (parent instanceof ReversedWarp warp) {
            warp.drop(this);
        }
    }

    @Override
    void resume() {
        timeline.schedule(this, start);
    }
}
