package dev.kineo.draw.internal;

import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** One node of the path from the scene down to what is being drawn. Levels are reused, and a deep tree needs no deep stack. */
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

    /** Whether its children are shifted from their places. */
    boolean scrolled;

    /** The node's alpha times its ancestors', whether or not it is a group. */
    double ownAlpha;

    /** What was being cut to before the node. */
    @Nullable
    Clip clipBefore;

    /** The alpha with which its group is drawn once its children are; NaN if it has begun none. */
    double groupAlpha;

    /** Its children's raised children, which wait until all of its children are drawn. The objects are reused. */
    private final List<Raised> raised = new ArrayList<>();

    private int waiting;
    private int taken;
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

    /** Keeps a child of an inner level for later. */
    void raise(Node child, TreeLevel parent) {
        if (waiting == raised.size()) {
            raised.add(new Raised());
        }
        Raised entry = raised.get(waiting++);
        entry.entity = child.entity();
        entry.alpha = Double.isNaN(parent.groupAlpha) ? parent.alpha : parent.groupAlpha;
        parent.space.translate(0, 0, entry.space);
    }

    /**
     * Makes the inner level a stand-in for the parent of the next that was kept, and returns that entity; or {@link
     * Target#NONE} if there is none.
     */
    int nextRaised() {
        if (taken == waiting) {
            taken = 0;
            waiting = 0;
            return Target.NONE;
        }
        Raised entry = raised.get(taken++);
        TreeLevel parent = inner();
        entry.space.translate(0, 0, parent.space);
        parent.alpha = entry.alpha;
        parent.clipBefore = null;
        parent.count = 0;
        return entry.entity;
    }

    private static final class Raised {
        final Matrix3x2d space = new Matrix3x2d();
        int entity;
        double alpha;
    }
}
