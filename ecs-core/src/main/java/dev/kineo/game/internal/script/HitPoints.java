package dev.kineo.game.internal.script;

import com.artemis.World;
import dev.kineo.input.Input;
import dev.kineo.input.internal.Picker;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Finds a point at which an object can be hit, as a drop would judge it. */
public final class HitPoints {
    /** The middle is tried first, then ever finer grids, up to this many points a side. */
    private static final int FINEST = 243;

    /** Far enough for a press to become a drag. */
    private static final double NUDGE = 5;

    private final Matrix3x2d box = new Matrix3x2d();
    private final Entities entities;
    private final Geometry geometry;
    private final Picker picker;
    private final List<Node> covers = new ArrayList<>();

    public HitPoints(World world) {
        entities = Entities.of(world);
        geometry = Parts.get(world, Geometry.class);
        picker = Parts.get(world, Picker.class);
    }

    /** Presses at a point and moves a little, so that what is there is dragged, and what it may be dropped on has appeared. */
    public static void beginDrag(Input input, Vector2dc from) {
        input.down(from.x(), from.y());
        input.move(from.x() + NUDGE, from.y());
    }

    /** Throws a {@link LoadException} at the given location if there is no such point. */
    public Vector2dc at(String id, SourceLocation spot) {
        Node node = entities.current().find(id);
        if (node == null) {
            throw refusal(
                    spot,
                    "there is no object %s just then; %s"
                            .formatted(
                                    Diagnostics.quote(id),
                                    new Diagnostics()
                                            .suggest(
                                                    id,
                                                    entities.current().names(),
                                                    "check its id, and that it has not been removed")));
        }
        Vector2dc point = find(node, false);
        if (point != null) {
            return point;
        }
        String cause = !covers.isEmpty()
                ? covers.get(0) + " covers it; wait until that has gone, or move or hide it"
                : !geometry.isVisible(node)
                        ? "it is hidden; show it first"
                        : box.determinant() == 0
                                ? "it has no size; give it w and h"
                                : "a clip cuts it off, or its hit attribute lets the pointer through; aim at coordinates instead";
        throw refusal(spot, node + " cannot be hit just then: " + cause);
    }

    /** What the last search has found in its way. The list is reused. */
    public List<Node> covers() {
        return covers;
    }

    /** Null if there is no such point, or none that must be in the view and is. */
    public @Nullable Vector2dc find(Node node, boolean inView) {
        return find(node, inView, List.of());
    }

    /** The same, for a point at which none of some others is. */
    public @Nullable Vector2dc find(Node node, boolean inView, List<Node> avoided) {
        picker.extent(node, box);
        covers.clear();
        covers.addAll(avoided);
        if (!geometry.isVisible(node) || (inView && isOutOfView())) {
            return null;
        }
        Vector2d point = new Vector2d();
        for (int side = 1; side <= (box.determinant() == 0 ? 1 : FINEST); side *= 3) {
            for (int i = 0; i < side * side; i++) {
                int row = i / side;
                box.transformPosition((i % side + 0.5) / side, (row + 0.5) / side, point);
                // Testing what has covered it before is far quicker than picking among everything.
                if ((inView && !isInView(point)) || isUnderACover(point) || !picker.hits(node, point.x, point.y)) {
                    continue;
                }
                Node found = picker.pickFor(node, point.x, point.y, entities.lifted());
                if (node.equals(found)) {
                    return point;
                }
                if (found != null && covers.add(found) && coversAll(found)) {
                    return null;
                }
            }
        }
        return null;
    }

    private boolean isUnderACover(Vector2dc point) {
        for (int i = covers.size() - 1; i >= 0; i--) {
            if (picker.hits(covers.get(i), point.x(), point.y())) {
                return true;
            }
        }
        return false;
    }

    private boolean isInView(Vector2dc point) {
        SceneSettings view = entities.current().sceneSettings();
        return point.x() >= 0 && point.x() < view.width() && point.y() >= 0 && point.y() < view.height();
    }

    private boolean isOutOfView() {
        SceneSettings view = entities.current().sceneSettings();
        return box.m20 + Math.max(box.m00, 0) + Math.max(box.m10, 0) < 0
                || box.m21 + Math.max(box.m01, 0) + Math.max(box.m11, 0) < 0
                || box.m20 + Math.min(box.m00, 0) + Math.min(box.m10, 0) >= view.width()
                || box.m21 + Math.min(box.m01, 0) + Math.min(box.m11, 0) >= view.height();
    }

    /** A box that holds the corners of the finest grid holds all of it, which saves trying 66,000 points. */
    private boolean coversAll(Node over) {
        Vector2d corner = new Vector2d();
        double near = 0.5 / FINEST;
        for (int i = 0; i < 4; i++) {
            box.transformPosition(i % 2 == 0 ? near : 1 - near, i < 2 ? near : 1 - near, corner);
            if (!picker.hits(over, corner.x, corner.y)) {
                return false;
            }
        }
        return picker.isBox(over);
    }

    private static LoadException refusal(SourceLocation spot, String message) {
        return new LoadException(List.of(spot.diagnostic(Diagnostic.Severity.ERROR, message)));
    }
}
