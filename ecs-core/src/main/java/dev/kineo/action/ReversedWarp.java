package dev.kineo.action;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A running {@code reverseTime}. As it starts it rehearses its child to the end, at once: the leaves read their start
 * values in forward order and linger, and the instants are only noted. Then time runs back through the leaves, and each
 * instant fires as a {@link Cue}.
 */
final class ReversedWarp extends Warp {
    private final ReverseTime reversed;
    private final List<Noted> noted = new ArrayList<>();
    private final Set<Cue> cues = new LinkedHashSet<>();
    private @Nullable FastForward rehearsal;

    ReversedWarp(ReverseTime reversed) {
        this.reversed = reversed;
    }

    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        link(parent, timeline, target, at);
        Run run = run();
        rehearsal = new FastForward();
        pinned = 0;
        reversed.child.start(this, this, target, 0);
        rehearsal.play(run, time -> pinned = time);
        rehearsal = null;
        pinned = Double.NaN;
        for (int i = 0; i < noted.size() && !run.isDone(); i++) {
            cue(noted.get(i));
        }
        noted.clear();
        if (!run.isDone()) {
            // Its own end comes after the cues at that time, also when they are sorted by age.
            serial = target.runner.nextSerial();
            resume();
        }
        return false;
    }

    private void cue(Noted note) {
        double wait = reversed.length - note.time;
        if (wait < NOISE) {
            note.instant.start(this, timeline, note.target, start);
        } else {
            Cue cue = new Cue(note.instant);
            cue.link(this, timeline, note.target, start + wait);
            cue.resume();
        }
    }

    @Override
    Action action() {
        return reversed;
    }

    @Override
    void hold(int place, @Nullable Part part) {
        if (part instanceof Cue cue && cue.timeline == timeline) {
            cues.add(cue);
        } else if (rehearsal != null) {
            child = part;
        }
    }

    void drop(Cue cue) {
        cues.remove(cue);
    }

    @Override
    void abort() {
        List.copyOf(cues).forEach(Part::abort);
        super.abort();
    }

    @Override
    void collect(List<Part> parts) {
        super.collect(parts);
        parts.addAll(cues);
    }

    @Override
    void childEnded(double at) {}

    @Override
    void arrive() {
        conclude();
    }

    @Override
    double inside(double elapsed) {
        return reversed.length - elapsed;
    }

    @Override
    double outside(double time) {
        return start + reversed.length - time;
    }

    @Override
    public void schedule(Part part, double time) {
        if (rehearsal != null) {
            rehearsal.add(part, time);
        }
    }

    @Override
    public boolean defers(Instant instant, Performer target, double time) {
        return noted.add(new Noted(instant, target, time));
    }

    @Override
    public boolean opensAt(double time) {
        return time < NOISE && timeline.closesAt(outside(time));
    }

    @Override
    public boolean closesAt(double time) {
        return time > reversed.length - NOISE && timeline.opensAt(start);
    }

    @Override
    public boolean mayRevisit(double time) {
        return true;
    }

    private record Noted(Instant instant, Performer target, double time) {}
}
