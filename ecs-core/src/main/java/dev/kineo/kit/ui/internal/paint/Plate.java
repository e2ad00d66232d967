package dev.kineo.kit.ui.internal.paint;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/** A rounded rectangle that fills its entity's box. */
public final class Plate extends Component {
    public int color;
    public double alpha = 1;
    public double corner;

    /** Null for none. */
    public @Nullable Integer edge;
}
