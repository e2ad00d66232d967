package dev.kineo.action;

/** A group that gives its child a timeline of its own, which begins at 0. */
abstract class Retimed extends Group implements Timeline {
    /** When, on the timeline outside, a time of this one is first reached. */
    abstract double outside(double time);

    @Override
    public final Run run() {
        return timeline.run();
    }

    @Override
    public void schedule(Part part, double time) {
        timeline.schedule(part, outside(time));
    }

    @Override
    public final double onClock(double time) {
        return timeline.onClock(outside(time));
    }

    @Override
    public boolean defers(Instant instant, Performer target, double time) {
        return keeper() != null && timeline.defers(instant, target, outside(time));
    }
}
