package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.render.View;

/**
 * Feeds the mouse to a game, through the bars. GLFW gives the cursor in the units of the window's size, so neither the
 * framebuffer's size nor the monitor's content scale has any part in it.
 */
final class Pointer {
    private Kineo kineo;
    private int width = 1;
    private int height = 1;
    private double cursorX;
    private double cursorY;
    private boolean inScene;

    Pointer(Kineo kineo) {
        this.kineo = kineo;
    }

    void serve(Kineo other) {
        kineo = other;
    }

    /** A minimised window may report no size, and then keeps its last. */
    void resized(int width, int height) {
        if (width > 0 && height > 0) {
            this.width = width;
            this.height = height;
        }
    }

    void moved(double x, double y) {
        cursorX = x;
        cursorY = y;
        View view = View.fit(kineo.width(), kineo.height(), width, height);
        double sceneX = view.toSceneX(x);
        double sceneY = view.toSceneY(y);
        inScene = sceneX >= 0 && sceneX < kineo.width() && sceneY >= 0 && sceneY < kineo.height();
        if (sceneX != kineo.input().x() || sceneY != kineo.input().y()) {
            kineo.input().move(sceneX, sceneY);
        }
    }

    /** A press on a bar is dropped, as an object that reaches under the bar cannot be seen there. */
    void button(int glfwButton, boolean down) {
        Button button = switch (glfwButton) {
            case GLFW_MOUSE_BUTTON_LEFT -> Button.MAIN;
            case GLFW_MOUSE_BUTTON_RIGHT -> Button.SECONDARY;
            case GLFW_MOUSE_BUTTON_MIDDLE -> Button.MIDDLE;
            default -> null;
        };
        // The window or the scene may have changed its size under a cursor that lay still.
        moved(cursorX, cursorY);
        if (button != null && (inScene || !down)) {
            kineo.input().button(button, down);
        }
    }

    boolean wantsHand() {
        return inScene && kineo.input().isOverPickable();
    }
}
