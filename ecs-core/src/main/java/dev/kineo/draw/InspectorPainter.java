package dev.kineo.draw;

import org.joml.Matrix3x2dc;

/** Draws over the game, while the inspector is open, what a module knows and the player does not see. */
@FunctionalInterface
public interface InspectorPainter {
    /**
     * Called once in each frame. It should read the game and not change it.
     *
     * @param surface in the window's pixels, so that lines and text keep their size however the game is scaled
     * @param fromScene from the scene's pixels to the surface's
     */
    void paint(Surface surface, Matrix3x2dc fromScene);
}
