package dev.kineo.time.internal;

import com.artemis.World;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;

/** The span of the present or last step on the clock, and the delta that Artemis's systems are told of it. */
final class Step {
    private final Clock clock;

    /** The reading up to which the clock has been told of the time that passed. */
    private long counted;

    private long number;
    private long start;
    private long end;
    private long length;
    private long stopAt = Agenda.HORIZON;
    private float hostDelta;

    /** Whether the host runs the world itself, so that a run is a whole frame. */
    private boolean hostFrame;

    /** False while a fixed step that a pause broke off is unfinished. */
    private boolean whole = true;

    Step(Clock clock) {
        this.clock = clock;
    }

    /** Differs from one step to the next. */
    long number() {
        return number;
    }

    long end() {
        return end;
    }

    long length() {
        return length;
    }

    void stopAt(long time) {
        stopAt = time;
    }

    void jumpTo(long time) {
        counted = time;
        whole = true;
    }

    void open(World world, long now) {
        hostDelta = world.delta;
        hostFrame = !clock.isInFrame();
        if (hostFrame) {
            clock.beginFrame(Require.notNegative("delta", world.delta), false);
        }
        if (whole || !clock.isSliced()) {
            start = now;
            number++;
        }
    }

    /** Works out where it ends, under the present time scale. */
    void plan(World world, long now) {
        end = Math.max(now, Math.min(now + clock.ahead(), stopAt));
        tell(world, clock.isSliced() && end == now ? 0 : end - start);
    }

    void countTo(long now) {
        clock.pass(now - counted);
        counted = now;
    }

    /** The clock has moved as far as it will in this run of the world. */
    void arrive(World world, long now) {
        countTo(now);
        whole = clock.arrive(now != stopAt);
        tell(world, whole ? now - start : 0);
    }

    /** A host that sets its delta only once gets it back. */
    void close(World world) {
        world.setDelta(hostDelta);
        if (hostFrame) {
            clock.endFrame();
        }
    }

    /** Systems see scene time. */
    private void tell(World world, long micros) {
        length = micros;
        boolean asGiven = clock.scale() == 1
                && !clock.isSliced()
                && Math.abs(hostDelta * Micros.PER_SECOND - (double) micros) <= 1;
        world.setDelta(asGiven ? hostDelta : clock.delta(micros));
    }
}
