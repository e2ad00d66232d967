package dev.kineo.kit.ui.internal;

import com.artemis.Component;
import dev.kineo.kit.ui.Axis;
import dev.kineo.kit.ui.Layout;
import org.jspecify.annotations.Nullable;

/** What an object's attributes say of its layout, its scrolling and the focus. XML gives it again at each load, so it is not saved. */
public class Widget extends Component {
    public Layout.@Nullable Flow flow;
    public double gap;
    public double padding;
    public int columns;
    public double across;
    public boolean autoWidth;
    public boolean autoHeight;
    public @Nullable Axis scroll;

    /** Null leaves it to its kind. */
    public @Nullable Boolean focusable;

    /** Whether the focus stays inside it while it is visible. */
    public boolean scope;

    /** Null leaves it to its parent. */
    public @Nullable Integer accent;

    void copyFrom(Widget other) {
        flow = other.flow;
        gap = other.gap;
        padding = other.padding;
        columns = other.columns;
        across = other.across;
        autoWidth = other.autoWidth;
        autoHeight = other.autoHeight;
        scroll = other.scroll;
        focusable = other.focusable;
        scope = other.scope;
        accent = other.accent;
    }
}
