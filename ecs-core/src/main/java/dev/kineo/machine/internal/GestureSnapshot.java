package dev.kineo.machine.internal;

import dev.kineo.scene.internal.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the pointer is in the middle of.
 *
 * @param hovered the objects that have had an {@code enter} and no {@code leave}
 * @param press the press that has not ended, if there is one
 */
public record GestureSnapshot(List<Node> hovered, @Nullable Press press) {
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
