package dev.kineo.action;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Starts runs, and ends or holds them as their entities go or freeze. The parts reach all systems through it. */
@SuppressWarnings("NullAway.Init") // The systems may be missing, but an action that needs one is refused first.
@InPhase(Phase.GROUPS + 1)
final class Runner extends BaseSystem implements Lifecycle {
    /** The targets whose last part has ended since this system's last turn; most have started another since. */
    final List<Performer> ebbed = new ArrayList<>();

    /** The targets that had no part at this system's turn, for the systems after it to drop their components. */
    final List<Performer> resting = new ArrayList<>();

    @Wire
    Agenda agenda;

    @Wire
    Entities entities;

    @SkipWire
    IntervalActionSystem intervals;

    @SkipWire
    SequenceSystem sequences;

    @SkipWire
    RepeatSystem repeats;

    @SkipWire
    SpawnSystem spawns;

    boolean stackable = true;

    private final List<HoldingSystem<?>> holders = new ArrayList<>();
    private int unmetNeeds;
    private long serials;

    World world() {
        return world;
    }

    long nextSerial() {
        return serials++;
    }

    /** A run that has not begun. */
    Run prepare(int entity, Action action) {
        check(action);
        Performer owner = performerOf(entities.node(entity));
        // A component that the game has just removed must not take the new run with it.
        if (owner.leaves != null) {
            intervals.noticeRemoval(owner, owner.leaves);
        }
        if (owner.sequences != null) {
            sequences.noticeRemoval(owner, owner.sequences);
        }
        if (owner.repeats != null) {
            repeats.noticeRemoval(owner, owner.repeats);
        }
        if (owner.spawns != null) {
            spawns.noticeRemoval(owner, owner.spawns);
        }
        return new Run(owner, action);
    }

    void check(Action action) {
        if ((action.needs & unmetNeeds) != 0) {
            throw Need.refusal(action, unmetNeeds);
        }
    }

    Stream<Performer> performers() {
        return entities.nodes().map(Performer::of).filter(Objects::nonNull);
    }

    /** The performer that a target stands for; a dead one if it is gone. */
    Performer find(Target target, Performer owner) {
        return performerOf(entities.node(target.find(world, owner.entity)));
    }

    Performer performerOf(Node node) {
        if (!node.isAlive()) {
            return new Performer(this, node, stackable);
        }
        Performer performer = Performer.of(node);
        if (performer == null) {
            performer = new Performer(
                    this, node, stackable && node.layer().backdrop().stackable());
            node.animator(performer);
        }
        return performer;
    }

    /** Reads what starting another run on an entity needs, as the callback of one that ends often does. */
    int touch(int entity) {
        Node node = entities.peek(entity);
        return node == null ? 0 : (node.actor() == null ? 0 : 1) + (intervals.has(entity) ? 1 : 0);
    }

    /** Fires an instant, unless its target is gone. */
    void fire(Effect effect, Performer target, Performer owner) {
        target.bringUp();
        if (target.isAlive()) {
            try {
                effect.apply(world, target.entity, owner.entity);
            } catch (RuntimeException | Error thrown) {
                agenda.fail(thrown);
            }
        }
    }

    /** Stops a run that cannot go on, and keeps the cause until the turn ends. */
    void fail(Run run, Throwable cause) {
        agenda.fail(cause);
        run.abort(Outcome.STOPPED);
    }

    void noticeRemovals() {
        for (int i = 0; i < holders.size(); i++) {
            holders.get(i).noticeRemovals();
        }
    }

    @Override
    public void removed(Node node) {
        Performer performer = Performer.of(node);
        if (performer != null) {
            node.animator(null);
            if (performer.leaves != null) {
                intervals.orphan(performer);
            }
            Run only = performer.newestRun;
            if (only != null && only.older == null) {
                only.abort(Outcome.REMOVED);
            } else if (only != null) {
                performer.runs().forEach(run -> run.abort(Outcome.REMOVED));
            }
        }
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        List<Part> toResume = new ArrayList<>();
        for (Node node : nodes) {
            Performer performer = Performer.of(node);
            for (Run run : performer == null ? List.<Run>of() : performer.runs()) {
                if (frozen) {
                    run.hold(Run.FROZEN);
                } else {
                    run.release(Run.FROZEN, toResume);
                }
            }
        }
        Run.resume(toResume);
    }

    @Override
    protected void initialize() {
        intervals = world.getSystem(IntervalActionSystem.class);
        sequences = world.getSystem(SequenceSystem.class);
        repeats = world.getSystem(RepeatSystem.class);
        spawns = world.getSystem(SpawnSystem.class);
        Stream.of(intervals, sequences, repeats, spawns)
                .filter(Objects::nonNull)
                .forEach(holders::add);
        unmetNeeds = Need.unmetIn(world);
        entities.listen(this);
    }

    @Override
    protected void processSystem() {
        resting.clear();
        for (int i = 0; i < ebbed.size(); i++) {
            Performer performer = ebbed.get(i);
            performer.ebbed = false;
            if (performer.parts == 0 && performer.isAlive()) {
                resting.add(performer);
            }
        }
        ebbed.clear();
    }
}
