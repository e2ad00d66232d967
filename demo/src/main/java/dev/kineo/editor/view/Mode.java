package dev.kineo.editor.view;

import java.awt.Point;
import java.util.Optional;

/** A state of the view in which clicks do something other than select. Esc ends it, and so does another selection. */
interface Mode {
    /** What the author is to do. */
    String caption();

    void pointAt(Point point);

    /** Gives what is left to do if this click ends the mode. */
    Optional<Runnable> click(Point point, boolean twice);

    /** The same for Enter. */
    default Optional<Runnable> enter() {
        return Optional.empty();
    }

    /** Takes the last click back. */
    default void back() {}

    void paint(Overlay overlay);
}
