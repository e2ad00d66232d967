package dev.kineo.action;

import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import org.jspecify.annotations.Nullable;

/** Runs repeats: each round starts the child anew, at the very time at which the last one ended. */
@InPhase(Phase.GROUPS)
public final class RepeatSystem extends HoldingSystem<RepeatState> {
    private final Pool<Running> pool = new Pool<>();

    /** For {@link ActionPlugin#only}. */
    public RepeatSystem() {
        super(RepeatState.class, RepeatState::new);
    }

    boolean start(Repeat repeat, @Nullable Group parent, Timeline timeline, Performer target, double at) {
        Running running = pool.take();
        if (running == null) {
            running = new Running(repeat);
        }
        running.repeat = repeat;
        running.round = 0;
        running.link(parent, timeline, target, at);
        componentOf(target).add(running);
        boolean over = advance(running, at);
        if (over) {
            running.retire();
        }
        return over;
    }

    /** Starts rounds until one takes time. Returns true if none is left. */
    private static boolean advance(Running running, double at) {
        Run run = running.timeline.run();
        Repeat repeat = running.repeat;
        boolean forever = repeat.times == Repeat.FOREVER;
        while (running.round < repeat.times && !(forever && run.isFinishing())) {
            if (!repeat.child.start(running, running.timeline, running.target, at) || run.isDone()) {
                return false;
            }
            if (forever) {
                run.owner.runner.fail(run, Repeat.timeless(repeat.child));
                return false;
            }
            running.round++;
        }
        return true;
    }

    @Override
    @Nullable
    RepeatState heldBy(Performer performer) {
        return performer.repeats;
    }

    @Override
    void setHeld(Performer performer, @Nullable RepeatState component) {
        performer.repeats = component;
    }

    /** A repeat under way. */
    static final class Running extends Group {
        private Repeat repeat;
        long round;

        Running(Repeat repeat) {
            this.repeat = repeat;
        }

        @Override
        Action action() {
            return repeat;
        }

        @Override
        double span() {
            return (double) (round + 1) * repeat.child.length;
        }

        @Override
        void childEnded(double at) {
            round++;
            // Multiplying, unlike adding round after round, lets no error build up.
            double length = repeat.child.length;
            double exactly = Double.isFinite(length) ? start + (double) round * length : at;
            if (advance(this, exactly)) {
                end(exactly);
            }
        }

        @Override
        void discard() {
            RepeatSystem system = target.runner.repeats;
            system.componentOf(target).remove(this);
            system.pool.give(this);
        }

        @Override
        double[] save() {
            return new double[] {(double) round};
        }

        @Override
        void load(double[] numbers) {
            expect(numbers.length == 1 && numbers[0] >= 0 && numbers[0] < (double) repeat.times, "no such round");
            round = (long) numbers[0];
        }

        @Override
        void rejoin() {
            target.runner.repeats.componentOf(target).add(this);
        }
    }
}
