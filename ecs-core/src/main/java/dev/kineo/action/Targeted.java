package dev.kineo.action;

import dev.kineo.scene.Target;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A child that runs on another entity. */
final class Targeted extends Action {
    private final Target other;
    private final Action child;

    Targeted(Target other, Action child) {
        super("targeted", child.length, 0, List.of(child));
        this.other = Objects.requireNonNull(other, "target");
        this.child = child;
    }

    @Override
    public Action reverse() {
        return new Targeted(other, child.reverse());
    }

    @Override
    List<Action> children() {
        return List.of(child);
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return child.start(parent, timeline, target.runner.find(other, timeline.run().owner), at);
    }
}
