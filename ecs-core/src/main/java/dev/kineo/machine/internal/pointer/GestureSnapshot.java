package dev.kineo.machine.internal.pointer;

import dev.kineo.scene.internal.Node;
import java.util.List;
import java.util.Map;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * What the pointer is in the middle of.
 *
 * @param hovered the objects that have had an {@code enter} and no {@code leave}
 * @param press the press that has not ended, if there is one
 * @param interrupted the objects whose scene was left while they were dragged, with where each drag began
 */
public record GestureSnapshot(List<Node> hovered, @Nullable Press press, Map<Node, Vector2dc> interrupted) {
    /**
     * A press of the main button.
     *
     * @param node what it went down on
     * @param moved whether it has moved far enough for a drag
     * @param dragging whether the object is being dragged
     * @param points three pairs x, y: where it went down, the object's offset from the pointer, and where the drag began
     */
    public record Press(Node node, boolean moved, boolean dragging, List<Double> points) {
        public static final int NUMBERS = 6;
    }
}
