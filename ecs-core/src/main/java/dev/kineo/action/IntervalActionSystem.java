package dev.kineo.action;

import dev.kineo.action.internal.Animate;
import dev.kineo.action.internal.Delay;
import dev.kineo.action.internal.Follow;
import dev.kineo.action.internal.Shift;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.Placed;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Micros;
import dev.kineo.time.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs leaves. A leaf reads its start values as it starts, and its end is an appointment. In between it is sampled once
 * a step, in this system's turn, and whenever something looks at its target through Kineo.
 */
@InPhase(Phase.INTERVALS)
public final class IntervalActionSystem extends HoldingSystem<IntervalAction> {
    private final Pool<LiveLeaf> leafPool = new Pool<>();
    private final Pool<Track> trackPool = new Pool<>();
    private final SampledList sampled = new SampledList();
    private final List<LiveLeaf> followers = new ArrayList<>();
    private Lanes lanes;

    /** For {@link ActionPlugin#only}. */
    public IntervalActionSystem() {
        super(IntervalAction.class, IntervalAction::new);
    }

    boolean start(
            Leaf leaf, @Nullable Eased eased, @Nullable Group parent, Timeline timeline, Performer target, double at) {
        boolean onlyWaits = leaf instanceof Delay || !target.isAlive();
        if (onlyWaits && !(leaf.length > 0)) {
            return true;
        }
        Run run = timeline.run();
        IntervalAction component = componentOf(target);
        boolean contends = component.oldest != null && !onlyWaits && !Ownership.onlyAdds(leaf, target);
        if (contends) {
            bringUp(target);
            if (run.isDone()) {
                return false;
            }
        }
        LiveLeaf live = leafPool.take();
        live = (live == null ? new LiveLeaf() : live).describe(leaf, eased);
        live.link(parent, timeline, target, at);
        component.add(live);
        if (!onlyWaits) {
            Lane lane = leaf instanceof Shift shift && shift.isConstant() ? lanes.find(live) : null;
            if (lane != null) {
                lane.add(live, (Shift) leaf);
            } else if (!readStart(live, run)) {
                return false;
            }
            if (contends) {
                Ownership.claim(live, component);
            }
            if (lane == null) {
                return begin(live, run);
            }
        }
        timeline.schedule(live, at + live.length);
        return false;
    }

    /** Reads the start values, the arguments and the duration. A failure stops the run. */
    private boolean readStart(LiveLeaf live, Run run) {
        Leaf leaf = live.leaf;
        int entity = live.target.entity;
        Track track = newTrack();
        track.reset(live);
        try {
            for (int i = 0; i < leaf.arguments.length; i++) {
                track.numbers[leaf.properties.length + i] =
                        Require.finite(leaf.name(), leaf.arguments[i].get(world, run.owner.entity));
            }
            for (int i = 0; i < leaf.properties.length; i++) {
                double from = leaf.properties[i].get(world, entity);
                track.open(i, from, from);
            }
            leaf.prepare(track.numbers);
            if (Double.isNaN(leaf.length)) {
                double seconds = leaf.seconds(track.numbers);
                live.length = seconds == Action.ENDLESS
                        ? seconds
                        : Math.rint(Micros.of(Require.notNegative("duration", seconds)));
            }
            if (leaf instanceof Animate animate) {
                track.earlierPicture = world.getMapper(Sprite.class).create(entity).picture;
                animate.check(track.numbers, track.earlierPicture);
            }
        } catch (IllegalArgumentException refused) {
            runner.fail(
                    run,
                    new IllegalArgumentException(
                            Placed.heading(leaf.arguments) + "on " + live.target.node + ", " + refused.getMessage(),
                            refused));
        } catch (RuntimeException | Error thrown) {
            runner.fail(run, thrown);
        }
        if (run.isDone()) {
            return false;
        }
        live.track = track;
        enrol(live);
        return true;
    }

    /** Shows a leaf's first moment. Returns true if that is also its last. */
    private static boolean begin(LiveLeaf live, Run run) {
        if (live.length == 0) {
            return live.land();
        }
        Objects.requireNonNull(live.track).show(0);
        if (!run.isDone()) {
            live.resume();
        }
        return false;
    }

    /** Brings a target's leaves up to the clock. */
    void bringUp(Performer target) {
        Warp sampledKeeper = null;
        for (Part part = target.leaves == null ? null : target.leaves.oldest; part != null; part = part.next) {
            Warp keeper = part.timeline.keeper();
            if (keeper == null) {
                ((LiveLeaf) part).show();
            } else if (keeper != sampledKeeper) {
                sampledKeeper = keeper;
                keeper.sample();
            }
        }
    }

    /** Has a leaf sampled from now on: in a lane if it fits one, else by its track or by its warp. */
    void activate(LiveLeaf live) {
        Track track = live.track;
        if (track == null
                || !live.target.isAlive()
                || live.timeline.keeper() != null
                || !live.timeline.run().isMoving()) {
            return;
        }
        Lane lane = track.hasAll() ? lanes.find(live) : null;
        if (lane == null) {
            sampled.add(track);
        } else {
            lane.add(live, track);
            dropTrack(live, track);
        }
    }

    void suspend(LiveLeaf live) {
        if (live.timeline.keeper() == null && (live.lane != null || live.track != null)) {
            if (live.lane != null && live.target.isAlive()) {
                live.show();
            }
            sampled.remove(trackOf(live));
            live.show();
        }
    }

    /** A leaf's track; one that is in a lane is moved out. */
    Track trackOf(LiveLeaf live) {
        Lane lane = live.lane;
        if (lane != null) {
            live.track = lane.read(live, newTrack());
            lane.remove(live);
            sampled.add(live.track);
        }
        return Objects.requireNonNull(live.track);
    }

    /** The leaves of a target that is gone only take their time. */
    void orphan(Performer target) {
        for (Part part = target.leaves == null ? null : target.leaves.oldest; part != null; part = part.next) {
            LiveLeaf live = (LiveLeaf) part;
            if (live.lane != null) {
                live.lane.remove(live);
            }
        }
    }

    void rejoin(LiveLeaf live) {
        componentOf(live.target).add(live);
        if (live.track != null) {
            enrol(live);
        }
    }

    void discard(LiveLeaf live) {
        componentOf(live.target).remove(live);
        if (live.lane != null) {
            live.lane.remove(live);
        } else if (live.track != null) {
            Warp keeper = live.timeline.keeper();
            if (keeper != null) {
                keeper.forget(live);
            }
            if (live.leaf instanceof Follow) {
                followers.remove(live);
            }
            dropTrack(live, live.track);
        }
        leafPool.give(live);
    }

    /** Reads an entity's transform and tint, so that they are in the cache when they are needed. */
    int touch(int entity) {
        return entity < 0 ? 0 : lanes.touch(entity);
    }

    void list(Warp warp) {
        sampled.add(warp);
    }

    void unlist(Warp warp) {
        sampled.remove(warp);
    }

    /** The running {@code follow} leaves. */
    List<LiveLeaf> followers() {
        return followers;
    }

    @Override
    @Nullable
    IntervalAction heldBy(Performer performer) {
        return performer.leaves;
    }

    @Override
    void setHeld(Performer performer, @Nullable IntervalAction component) {
        performer.leaves = component;
    }

    @Override
    protected void initialize() {
        super.initialize();
        lanes = new Lanes(world);
    }

    @Override
    protected void processSystem() {
        runner.entities.reap();
        super.processSystem();
        lanes.sample(runner.agenda.now());
        sampled.sample(runner.agenda);
    }

    private void enrol(LiveLeaf live) {
        Warp keeper = live.timeline.keeper();
        if (keeper != null) {
            keeper.keep(live);
        }
        if (live.leaf instanceof Follow) {
            followers.add(live);
        }
    }

    private Track newTrack() {
        Track track = trackPool.take();
        return track == null ? new Track() : track;
    }

    private void dropTrack(LiveLeaf live, Track track) {
        sampled.remove(track);
        live.track = null;
        track.earlierPicture = null;
        trackPool.give(track);
    }
}
