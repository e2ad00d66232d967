package dev.kineo.action;

import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import org.jspecify.annotations.Nullable;

/** Runs sequences: each child starts at the very time at which the one before it ended. */
@InPhase(Phase.GROUPS)
public final class SequenceSystem extends HoldingSystem<SequenceState> {
    private final Pool<Running> pool = new Pool<>();

    /** For {@link ActionPlugin#only}. */
    public SequenceSystem() {
        super(SequenceState.class, SequenceState::new);
    }

    boolean start(Sequence sequence, @Nullable Group parent, Timeline timeline, Performer target, double at) {
        Running running = pool.take();
        if (running == null) {
            running = new Running(sequence);
        }
        running.sequence = sequence;
        running.index = 0;
        running.link(parent, timeline, target, at);
        componentOf(target).add(running);
        boolean over = advance(running, at);
        if (over) {
            running.retire();
        }
        return over;
    }

    /** Starts children until one takes time. Returns true if none is left. */
    private static boolean advance(Running running, double at) {
        Run run = running.timeline.run();
        Action[] children = running.sequence.children;
        while (running.index < children.length) {
            if (!children[running.index].start(running, running.timeline, running.target, at) || run.isDone()) {
                return false;
            }
            running.index++;
        }
        return true;
    }

    @Override
    @Nullable
    SequenceState heldBy(Performer performer) {
        return performer.sequences;
    }

    @Override
    void setHeld(Performer performer, @Nullable SequenceState component) {
        performer.sequences = component;
    }

    /** A sequence under way. */
    static final class Running extends Group {
        private Sequence sequence;
        int index;

        Running(Sequence sequence) {
            this.sequence = sequence;
        }

        @Override
        Action action() {
            return sequence;
        }

        @Override
        protected int touch() {
            Action[] children = sequence.children;
            return index + 1 < children.length ? children[index + 1].touch() : children[0].touch() + super.touch();
        }

        @Override
        void childEnded(double at) {
            index++;
            if (advance(this, at)) {
                end(at);
            }
        }

        @Override
        void discard() {
            SequenceSystem system = target.runner.sequences;
            system.componentOf(target).remove(this);
            system.pool.give(this);
        }

        @Override
        double[] save() {
            return new double[] {index};
        }

        @Override
        void load(double[] numbers) {
            expect(numbers.length == 1 && numbers[0] >= 0 && numbers[0] < sequence.children.length, "no such child");
            index = (int) numbers[0];
        }

        @Override
        void rejoin() {
            target.runner.sequences.componentOf(target).add(this);
        }
    }
}
