package dev.kineo.scene;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/** How an entity and its children are put together on screen, where that is not the usual way. */
public final class Compositing extends Component {
    /** Its children are drawn and picked by {@code z}, then by their {@code y}, then in document order. */
    public boolean sortByY;

    /** Its children are cut to its box, turned or not. What is cut off cannot be hit. */
    public boolean clip;

    /** It and its children are drawn as one picture first, so that they fade, blend and are shaded as one. */
    public boolean group;

    /** What it is drawn with; with {@link #group}, its children too. */
    public @Nullable Shader shader;

    /** How much of its parent's shift it shares: under a camera, 0.5 scrolls half as fast, and 0 stands still. */
    public double parallax = 1;

    /** It goes with its parent's pivot, but is neither turned nor scaled by its ancestors, other than a camera. */
    public boolean upright;

    /** It is drawn and picked above all of its parent's siblings, and outside its parent's clip and group. */
    public boolean raised;

    /** Multiplies its scale by where its y is, as it is drawn and hit; null for none. A save does not keep it. */
    public @Nullable Perspective perspective;

    /** With {@link #clip}: how many pixels to the left of their places its children are drawn and picked. */
    public double scrollX;

    /** The same upwards. */
    public double scrollY;

    /** In the usual way. */
    public Compositing() {}
}
