package dev.kineo.kit.particles;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Property;
import dev.kineo.scene.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;

/** Makes the entity that shows the particles of one that is being deleted. */
final class StandIn {
    private StandIn() {}

    /** Beside the deleted ancestor, with the host's place and colours; empty if the host cannot be seen. */
    static Optional<Actor> of(Kineo game, EmitterOwner host, Actor deleted, int depth) {
        List<Actor> going =
                new ArrayList<>(host.ancestors().subList(depth, host.ancestors().size()));
        going.add(host.actor);
        double alpha = going.stream()
                .mapToDouble(link -> link.visible() ? Math.max(0, Math.min(1, link.alpha())) : 0)
                .reduce(1, (one, other) -> one * other);
        Matrix3x2d pose = host.poseAt(depth);
        if (alpha == 0 || !pose.isFinite()) {
            return Optional.empty();
        }
        Actor standIn = game.create().saved(true);
        deleted.parent().ifPresent(standIn::parent);
        place(standIn.z(deleted.z()), pose);
        for (Property part : List.of(Property.RED, Property.GREEN, Property.BLUE)) {
            standIn.set(part, host.actor.get(part));
        }
        return Optional.of(standIn.alpha(alpha)
                .blend(host.actor.has(Tint.class) ? host.actor.get(Tint.class).blend : Blend.NORMAL));
    }

    private static void place(Actor actor, Matrix3x2d pose) {
        double squared = pose.m00 * pose.m00 + pose.m01 * pose.m01;
        double scale = Math.sqrt(squared);
        actor.at(pose.m20, pose.m21)
                .rotation(Math.toDegrees(StrictMath.atan2(pose.m01, pose.m00)))
                .set(Property.SCALE_X, scale);
        if (scale > 0) {
            actor.set(Property.SCALE_Y, pose.determinant() / scale)
                    .set(
                            Property.SKEW_X,
                            Math.toDegrees(StrictMath.atan((pose.m00 * pose.m10 + pose.m01 * pose.m11) / squared)));
        }
    }
}
