package dev.kineo.kit.adventures;

import com.artemis.Component;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.KineoModule;
import dev.kineo.machine.Condition;
import dev.kineo.scene.Perspective;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where walkers may go: an outline less its holes, in pixels of its entity's own space. Describe it in full before it is added. */
@KineoModule.Needs(Adventures.class)
public final class WalkArea extends Component {
    @Nullable
    Polygon outline;

    final List<Hole> holes = new ArrayList<>();

    @Nullable
    Perspective perspective;

    /** With no floor at all. */
    public WalkArea() {}

    /** With no holes. */
    public WalkArea(Polygon outline) {
        this.outline = Objects.requireNonNull(outline, "outline");
    }

    /** Cuts a hole, which may overlap others and the outline. */
    @CanIgnoreReturnValue
    public WalkArea hole(Polygon hole) {
        holes.add(new Hole(Objects.requireNonNull(hole, "hole"), null));
        return this;
    }

    /** Cuts one that is there only while a condition holds. Walkers look at that again whenever any object changes its state. */
    @CanIgnoreReturnValue
    public WalkArea hole(Polygon hole, Condition there) {
        holes.add(new Hole(Objects.requireNonNull(hole, "hole"), Objects.requireNonNull(there, "there")));
        return this;
    }

    /** Has its walkers shrink with distance. */
    @CanIgnoreReturnValue
    public WalkArea perspective(Perspective sizes) {
        perspective = Objects.requireNonNull(sizes, "sizes");
        return this;
    }

    record Hole(Polygon shape, @Nullable Condition there) {}
}
