package dev.kineo.editor.ui;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;

/** For a component that is as wide as its viewport, and at least as high. It inherits the two abstract methods from Swing. */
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
