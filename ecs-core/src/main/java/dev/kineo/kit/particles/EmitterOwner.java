package dev.kineo.kit.particles;

import dev.kineo.Actor;
import dev.kineo.kit.particles.Components.Emitters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** An entity that has particles. It holds only what follows from the entity's {@link Emitters} and its tasks. */
final class EmitterOwner {
    final Actor actor;
    final Emitters saved;

    /** One for each of the component's, in its order. */
    final List<PreparedEmitter> fading = new ArrayList<>(0);

    /** Oldest first. */
    final List<PreparedEmitter> running = new ArrayList<>(0);

    private final Vector2d point = new Vector2d();
    private final Matrix3x2d pose = new Matrix3x2d();

    /** From the top down; null if an entity has changed its parent since they were looked up. */
    private @Nullable List<Actor> ancestors;

    EmitterOwner(Actor actor, Emitters saved) {
        this.actor = actor;
        this.saved = saved;
        saved.fading.forEach(emitter -> fading.add(new PreparedEmitter(emitter, null)));
    }

    void addFading(Emitter emitter) {
        saved.fading.add(emitter);
        fading.add(new PreparedEmitter(emitter, null));
    }

    void dropEnded(double time) {
        saved.fading.removeIf(emitter -> emitter.end() <= time);
        fading.removeIf(prepared -> prepared.emitter.end() <= time);
    }

    List<Actor> ancestors() {
        if (ancestors == null) {
            ancestors = new ArrayList<>();
            for (Optional<Actor> link = actor.parent();
                    link.isPresent();
                    link = link.get().parent()) {
                ancestors.add(link.get());
            }
            Collections.reverse(ancestors);
        }
        return ancestors;
    }

    void forgetAncestors() {
        ancestors = null;
    }

    /** The ancestor at a depth, or the nearest that it still has; null for the scene. */
    @Nullable
    Actor ancestorAt(int depth) {
        int index = Math.min(depth, ancestors().size()) - 1;
        return index < 0 ? null : ancestors().get(index);
    }

    /** The oldest running stream that trails, whose space the others share. */
    @Nullable
    Emitter trailing() {
        for (int i = 0; i < running.size(); i++) {
            if (running.get(i).trails()) {
                return running.get(i).emitter;
            }
        }
        return null;
    }

    /** From its own space to that of an ancestor. The next call overwrites it. */
    Matrix3x2d poseAt(int depth) {
        Actor space = ancestorAt(depth);
        locate(0, 0, space);
        pose.setTranslation(point.x, point.y);
        locate(1, 0, space);
        pose.m00 = point.x - pose.m20;
        pose.m01 = point.y - pose.m21;
        locate(0, 1, space);
        pose.m10 = point.x - pose.m20;
        pose.m11 = point.y - pose.m21;
        return pose;
    }

    /** Notes where it is at a tick, if that is new, and forgets where no living particle was born. */
    void notePose(double time, double tick) {
        List<Pose> trail = saved.trail;
        Matrix3x2d now = poseAt(Objects.requireNonNull(trailing()).depth());
        if (!now.isFinite() || (!trail.isEmpty() && trail.get(trail.size() - 1).isAt(now))) {
            return;
        }
        if (trail.size() > 1 && trail.get(trail.size() - 1).time() >= time) {
            // It is being moved while its own time stands still.
            trail.remove(trail.size() - 1);
        }

        trail.add(Pose.of(time, tick, now));
        double life = 0;
        for (int i = 0; i < running.size(); i++) {
            life = Math.max(life, running.get(i).emitter.style().longestLife());
        }
        while (trail.size() > 1 && trail.get(1).time() + trail.get(1).tick() < time - life) {
            trail.remove(0);
        }
    }

    private void locate(double x, double y, @Nullable Actor space) {
        actor.toScene(x, y, point);
        if (space != null) {
            space.toLocal(point.x, point.y, point);
        }
    }
}
