package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.input.internal.Picker;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Finds a point at which an object can be hit, as a drop would judge it. */
final class HitPoints {
    /** The middle is tried first, then ever finer grids, up to this many points a side. */
    private static final int FINEST = 243;

    private HitPoints() {}

    /** Throws a {@link LoadException} at the given location if there is no such point. */
    static Vector2dc at(String id, World world, SourceLocation spot) {
        Entities entities = Entities.of(world);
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
        Geometry geometry = Parts.get(world, Geometry.class);
        Picker picker = Parts.get(world, Picker.class);
        Matrix3x2d box = picker.extent(node, new Matrix3x2d());
        Vector2d point = new Vector2d();
        Node cover = null;
        for (int side = 1; side <= FINEST; side *= 3) {
            for (int i = 0; i < side * side; i++) {
                int row = i / side;
                box.transformPosition((i % side + 0.5) / side, (row + 0.5) / side, point);
                Node found = picker.hits(node, point.x, point.y)
                        ? picker.pickFor(node, point.x, point.y, entities.lifted())
                        : null;
                if (found == node) {
                    return point;
                }
                cover = cover == null ? found : cover;
            }
        }
        String cause = cover != null
                ? cover + " covers it; move or hide that first"
                : !geometry.isVisible(node)
                        ? "it is hidden; show it first"
                        : box.determinant() == 0
                                ? "it has no size; give it w and h"
                                : "a clip cuts it off, or its hit attribute lets the pointer through; aim at coordinates instead";
        throw refusal(spot, node + " cannot be hit just then: " + cause);
    }

    private static LoadException refusal(SourceLocation spot, String message) {
        return new LoadException(List.of(spot.diagnostic(Diagnostic.Severity.ERROR, message)));
    }
}
