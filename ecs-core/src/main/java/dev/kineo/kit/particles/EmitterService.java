package dev.kineo.kit.particles;

import com.artemis.World;
import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Alarms;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.ModuleListener;
import dev.kineo.Placements;
import dev.kineo.action.TaskRun;
import dev.kineo.kit.particles.Components.Emitters;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Target;
import dev.kineo.time.Ticker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Starts and ends a game's emitters, and notes the poses of those that trail. */
final class EmitterService implements ModuleListener, Ticker {
    /** Where a stream's task keeps what. Its late numbers follow. */
    private static final int SEED = 0;

    private static final int START = 1;
    private static final int RATE = 2;
    private static final int DEPTH = 3;
    private static final int LATE = 4;

    /** An alarm comes at a whole microsecond, which may be just before the time that it was set for. */
    private static final double ROUNDING = 2e-6;

    private final Bag<EmitterOwner> byEntity = new Bag<>();
    private final Set<EmitterOwner> hosts = new LinkedHashSet<>();
    private final List<EmitterOwner> trailing = new ArrayList<>();
    private final ModuleContext context;
    private final Kineo game;
    private final Placements placements;
    private final Seeds seeds;
    private final Alarms alarms;

    EmitterService(ModuleContext context, Seeds seeds) {
        this.context = context;
        this.seeds = seeds;
        game = context.game();
        placements = context.placements();
        alarms = context.alarms(this::tidy).forShow();

        context.listen(this);
        context.addTicker(this);
    }

    static EmitterService of(World world) {
        return Kineo.of(world).service(EmitterService.class);
    }

    @Nullable
    EmitterOwner find(int entity) {
        return entity < 0 ? null : byEntity.safeGet(entity);
    }

    double timeOf(EmitterOwner host) {
        return context.time(host.actor);
    }

    void burst(Emission emission, int entity, int owner) {
        if (entity == Target.NONE || !game.actor(entity).alive()) {
            return;
        }
        long seed = seeds.next();
        StyleData style = emission.styleWith(emission.readLate(game.world(), owner), 0);
        double count = Math.rint(emission.amount(game.world(), owner, seed));
        Emitter.check(style, 0, count);
        EmitterOwner host = hostOf(game.actor(entity));
        double now = timeOf(host);
        int depth = style.is(StyleFlag.TRAILING) ? depthOf(emission, host, owner) : 0;
        List<Pose> trail = style.is(StyleFlag.TRAILING) && host.poseAt(depth).isFinite()
                ? List.of(Pose.of(now, 0, host.poseAt(depth)))
                : List.of();
        host.addFading(new Emitter(style, seed, now, 0, (long) count, depth, trail));
        setAlarm(host);
    }

    void start(Emission emission, TaskRun run) {
        if (run.entity() == Target.NONE) {
            return;
        }
        long seed = seeds.next();
        double[] late = emission.readLate(game.world(), run.owner());
        StyleData style = emission.styleWith(late, 0);
        double rate = emission.amount(game.world(), run.owner(), seed);
        Emitter.check(style, rate, 0);
        EmitterOwner host = hostOf(game.actor(run.entity()));
        Emitter sharing = host.trailing();
        int depth = !style.is(StyleFlag.TRAILING)
                ? 0
                : sharing == null ? depthOf(emission, host, run.owner()) : sharing.depth();
        double start = timeOf(host) - (style.is(StyleFlag.PREWARMED) ? style.longestLife() : 0);
        run.numbers(ArrayUtils.addAll(new double[] {(double) seed, start, rate, depth}, late));
        addRunning(host, run);
        if (emission.seconds() >= 0) {
            run.endAfter(emission.seconds());
        }
    }

    void stop(TaskRun run) {
        EmitterOwner host = find(run.entity());
        PreparedEmitter prepared = host == null
                ? null
                : host.running.stream()
                        .filter(each -> run.equals(each.run))
                        .findFirst()
                        .orElse(null);
        if (host != null && prepared != null) {
            host.running.remove(prepared);
            host.addFading(prepared.emitter.stoppedAt(timeOf(host)));
            if (host.trailing() == null && trailing.remove(host)) {
                host.saved.trail.clear();
            }
            setAlarm(host);
        }
    }

    @Override
    public boolean needsTicks() {
        for (int i = 0; i < trailing.size(); i++) {
            if (!trailing.get(i).actor.has(Frozen.class)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void tick() {
        for (int i = 0; i < trailing.size(); i++) {
            EmitterOwner host = trailing.get(i);
            if (!host.actor.has(Frozen.class)) {
                host.notePose(timeOf(host), placements.timeScale(host.actor.id()) / PER_SECOND);
            }
        }
    }

    @Override
    public void restored() {
        hosts.clear();
        byEntity.clear();
        trailing.clear();
        if (seeds.areUnused()) {
            return;
        }
        context.having(Emitters.class).forEach(this::hostOf);
        for (TaskRun run : context.tasks(Emission.class)) {
            EmitterOwner host = find(run.entity());
            if (host != null) {
                addRestored(host, run);
            }
        }
        hosts.forEach(this::setAlarm);
    }

    @Override
    public void deleting(int entity) {
        if (hosts.isEmpty()) {
            return;
        }
        Actor deleted = game.actor(entity);
        Deque<Actor> family = new ArrayDeque<>(deleted.has(Frozen.class) ? List.of() : List.of(deleted));
        while (!family.isEmpty()) {
            Actor member = family.removeFirst();
            family.addAll(member.children());
            EmitterOwner host = find(member.id());
            if (host != null) {
                handOver(host, deleted);
            }
        }
    }

    @Override
    public void removed(int entity) {
        EmitterOwner host = find(entity);
        if (host != null) {
            byEntity.set(entity, null);
            hosts.remove(host);
            trailing.remove(host);
        }
    }

    @Override
    public void moved(Actor actor) {
        hosts.forEach(EmitterOwner::forgetAncestors);
    }

    @CanIgnoreReturnValue
    private EmitterOwner hostOf(Actor actor) {
        EmitterOwner host = find(actor.id());
        if (host == null) {
            host = new EmitterOwner(
                    actor, game.world().getMapper(Emitters.class).create(actor.id()));
            byEntity.set(actor.id(), host);
            hosts.add(host);
        }
        return host;
    }

    /** The depth of the world that is named, or else of the nearest camera. */
    private int depthOf(Emission emission, EmitterOwner host, int owner) {
        Target world = emission.world();
        int named = world == null ? Target.NONE : world.find(game.world(), owner);
        List<Actor> ancestors = host.ancestors();
        int depth = ancestors.size();
        while (depth > 0
                && !(world == null
                        ? context.isCamera(ancestors.get(depth - 1))
                        : ancestors.get(depth - 1).id() == named)) {
            depth--;
        }
        return depth;
    }

    private void addRunning(EmitterOwner host, TaskRun run) {
        double[] kept = run.numbers();
        StyleData style = ((Emission) run.task()).styleWith(kept, LATE);
        boolean trails = style.is(StyleFlag.TRAILING);
        Emitter emitter = new Emitter(
                style,
                (long) kept[SEED],
                kept[START],
                kept[RATE],
                kept[RATE] > 0 ? Emitter.ENDLESS : 0,
                (int) kept[DEPTH],
                trails ? host.saved.trail : List.of());
        if (trails && host.trailing() == null) {
            trailing.add(host);
            context.wakeTicks();
        }
        host.running.add(new PreparedEmitter(emitter, run));
    }

    private void addRestored(EmitterOwner host, TaskRun run) {
        try {
            addRunning(host, run);
        } catch (IllegalArgumentException | IndexOutOfBoundsException misfit) {
            // The numbers in a save that was changed by hand may be anything. That stream then shows nothing.
        }
    }

    /** Bursts and trailing particles are out in the world already, so they outlive their entity. */
    private void handOver(EmitterOwner host, Actor deleted) {
        double now = timeOf(host);
        int depth = host.actor.equals(deleted)
                ? host.ancestors().size()
                : host.ancestors().indexOf(deleted);
        List<Emitter> lasting = Stream.concat(host.fading.stream(), host.running.stream())
                .filter(prepared ->
                        prepared.trails() ? prepared.emitter.depth() <= depth : prepared.emitter.rate() == 0)
                .map(prepared -> prepared.run == null ? prepared.emitter : prepared.emitter.stoppedAt(now))
                .filter(emitter -> emitter.count() > 0 && emitter.end() > now + ROUNDING)
                .toList();
        if (!lasting.isEmpty()) {
            StandIn.of(game, host, deleted, depth).map(this::hostOf).ifPresent(standIn -> {
                standIn.saved.standIn = true;
                lasting.forEach(emitter -> standIn.addFading(emitter.later(timeOf(standIn) - now)));
                setAlarm(standIn);
            });
        }
    }

    private void setAlarm(EmitterOwner host) {
        if (!host.fading.isEmpty() || host.running.isEmpty()) {
            alarms.set(
                    host.actor,
                    host.saved.fading.stream().mapToDouble(Emitter::end).min().orElse(timeOf(host)));
        }
    }

    /** Forgets what has died, and the component or the stand-in once that is all. */
    private void tidy(Actor actor) {
        EmitterOwner host = find(actor.id());
        if (host == null) {
            return;
        }
        host.dropEnded(timeOf(host) + ROUNDING);
        if (!host.fading.isEmpty() || !host.running.isEmpty()) {
            setAlarm(host);
        } else if (host.saved.standIn) {
            context.discard(actor);
        } else {
            removed(actor.id());
            actor.without(Emitters.class);
        }
    }
}
