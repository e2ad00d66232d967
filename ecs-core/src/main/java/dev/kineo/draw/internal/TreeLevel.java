package dev.kineo.draw.internal;

import dev.kineo.scene.internal.Node;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** One node of the line from the scene down to what is being drawn. Levels are reused, and a deep tree needs no deep stack. */
final class TreeLevel {
    /** The node's own space to the picture's pixels. */
    final Matrix3x2d space = new Matrix3x2d();

    final @Nullable TreeLevel outer;

    @Nullable
    Node node;

    /** What multiplies its children's. */
    double alpha;

    int[] children = {};
    int count;
    int next;

    /** What was being cut to before the node. */
    @Nullable
    Clip clipBefore;

    /** The alpha with which its group is drawn once its children are; NaN if it has begun none. */
    double groupAlpha;

    private @Nullable TreeLevel inner;

    TreeLevel(@Nullable TreeLevel outer) {
        this.outer = outer;
    }

    TreeLevel inner() {
        if (inner == null) {
            inner = new TreeLevel(this);
        }
        return inner;
    }
}
