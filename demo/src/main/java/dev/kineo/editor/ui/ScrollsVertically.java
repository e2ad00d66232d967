package dev.kineo.editor.ui;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;

/** Content that is as wide as what scrolls it, and fills that where it is not as high. A component has its other methods. */
public interface ScrollsVertically extends Scrollable {
    @Nullable
    Container getParent();

    Dimension getPreferredSize();

    @Override
    default Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    default int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    default boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    default boolean getScrollableTracksViewportHeight() {
        Container viewport = getParent();
        return viewport != null && viewport.getHeight() > getPreferredSize().height;
    }
}
