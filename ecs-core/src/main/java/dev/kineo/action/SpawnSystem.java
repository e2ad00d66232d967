package dev.kineo.action;

import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs spawns: all children start together, in order, and the spawn ends with the last of them. */
@InPhase(Phase.GROUPS)
public final class SpawnSystem extends HoldingSystem<SpawnState> {
    private final Pool<Running> pool = new Pool<>();

    /** For {@link ActionPlugin#only}. */
    public SpawnSystem() {
        super(SpawnState.class, SpawnState::new);
    }

    boolean start(Spawn spawn, @Nullable Group parent, Timeline timeline, Performer target, double at) {
        Running running = pool.take();
        if (running == null || running.children.length < spawn.children.length) {
            running = new Running(spawn);
        }
        running.spawn = spawn;
        running.remaining = spawn.children.length;
        running.latest = at;
        running.link(parent, timeline, target, at);
        componentOf(target).add(running);
        Run run = timeline.run();
        for (int i = 0; i < spawn.children.length; i++) {
            running.starting = i;
            boolean over = spawn.children[i].start(running, timeline, target, at);
            if (run.isDone()) {
                return false;
            }
            running.remaining -= over ? 1 : 0;
        }
        boolean over = running.remaining == 0;
        if (over) {
            running.retire();
        }
        return over;
    }

    @Override
    @Nullable
    SpawnState heldBy(Performer performer) {
        return performer.spawns;
    }

    @Override
    void setHeld(Performer performer, @Nullable SpawnState component) {
        performer.spawns = component;
    }

    /** A spawn under way. */
    static final class Running extends Group {
        private final @Nullable Part[] children;
        private Spawn spawn;
        private int starting;
        private double latest;
        int remaining;

        Running(Spawn spawn) {
            this.spawn = spawn;
            children = new Part[spawn.children.length];
        }

        @Override
        Action action() {
            return spawn;
        }

        @Override
        int cursor() {
            return starting;
        }

        @Override
        int places() {
            return spawn.children.length;
        }

        @Override
        void hold(int place, @Nullable Part part) {
            children[place] = part;
        }

        @Override
        void childEnded(double at) {
            // Ends that round to one microsecond are met in the order of scheduling, not of their exact times.
            latest = Math.max(latest, at);
            if (--remaining == 0) {
                end(latest);
            }
        }

        @Override
        void abort() {
            for (Part part : children) {
                if (part != null) {
                    part.abort();
                }
            }
            retire();
        }

        @Override
        void collect(List<Part> parts) {
            parts.add(this);
            for (Part part : children) {
                if (part != null) {
                    part.collect(parts);
                }
            }
        }

        @Override
        void discard() {
            SpawnSystem system = target.runner.spawns;
            system.componentOf(target).remove(this);
            system.pool.give(this);
        }

        @Override
        double[] save() {
            return new double[] {remaining, latest};
        }

        @Override
        void load(double[] numbers) {
            expect(numbers.length == 2 && numbers[0] >= 1 && numbers[0] <= places(), "too many children are left");
            remaining = (int) numbers[0];
            latest = numbers[1];
        }

        @Override
        void rejoin() {
            target.runner.spawns.componentOf(target).add(this);
        }
    }
}
