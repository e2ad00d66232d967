package dev.kineo.scene;

import com.artemis.Component;
import dev.kineo.internal.util.Require;

/** An entity's size and pivot. Without one it has the size of its sprite's frame, and turns about the middle. */
public final class Box extends Component {
    /** The pivot of an entity that has no box, as a share of its size. */
    public static final double MIDDLE = 0.5;

    /** Pixels, before scaling. A frame is stretched to fit. */
    public double width;

    /** Pixels, before scaling. */
    public double height;

    /** The pivot as a share of the width: 0 is the left edge. */
    public double pivotX = MIDDLE;

    /** The pivot as a share of the height: 0 is the top edge. */
    public double pivotY = MIDDLE;

    /** Whether the pivot of the frame that is shown applies in place of this one, if that frame has a pivot. */
    public boolean followsFrame;

    /** Of no size. */
    public Box() {}

    /** Of a size in pixels, with the pivot in the middle. */
    public Box(double width, double height) {
        this.width = Require.finite("width", width);
        this.height = Require.finite("height", height);
    }
}
