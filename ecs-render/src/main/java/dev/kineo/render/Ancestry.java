package dev.kineo.render;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Geometry;
import dev.kineo.scene.internal.Node;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The matrix stack: the line from the scene down to the node that is being drawn, with each one's space and alpha. */
final class Ancestry {
    private Level top = new Level(null);

    void start(Matrix3x2d sceneToScreen) {
        returnTo(null);
        top.space.set(sceneToScreen);
    }

    /** Leaves nodes until this one is on top. If it is not in the line, leaves them all and returns false. */
    @CanIgnoreReturnValue
    boolean returnTo(@Nullable Node node) {
        Level level = top;
        while (level.outer != null && level.node != node) {
            level = level.outer;
        }
        top = level;
        return level.outer != null;
    }

    void push(Node node, @Nullable Transform transform, double alpha) {
        Level outer = top;
        if (outer.inner == null) {
            outer.inner = new Level(outer);
        }
        top = outer.inner;
        top.node = node;
        top.alpha = alpha > 0 ? outer.alpha * alpha : 0;
        if (top.alpha > 0) {
            outer.space.mul(Geometry.local(transform, top.space), top.space);
        }
    }

    /** The top node's own space to the screen's pixels. It is worked out only if the alpha is above 0. */
    Matrix3x2d space() {
        return top.space;
    }

    double alpha() {
        return top.alpha;
    }

    private static final class Level {
        final Matrix3x2d space = new Matrix3x2d();
        final @Nullable Level outer;

        @Nullable
        Level inner;

        @Nullable
        Node node;

        double alpha = 1;

        Level(@Nullable Level outer) {
            this.outer = outer;
        }
    }
}
