package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.tools.Display;
import dev.kineo.render.View;
import dev.kineo.scene.Cursor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the mouse to a game, through the bars. GLFW gives the cursor in the units of the window's size, so neither the
 * framebuffer's size nor the monitor's content scale has any part in it.
 */
final class Pointer {
    private final Consumer<PlayerInput> feed;
    private Kineo kineo;
    private int width = 1;
    private int height = 1;
    private double cursorX = -1;
    private double cursorY;
    private double sceneShare = 1;

    Pointer(Kineo kineo, Consumer<PlayerInput> feed) {
        this.kineo = kineo;
        this.feed = feed;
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

    /** Leaves the scene only this share of the width, from the left. */
    void confine(double share) {
        sceneShare = share;
    }

    /** Notes where the cursor is, without telling the game. */
    void locate(double x, double y) {
        cursorX = x;
        cursorY = y;
    }

    void moved(double x, double y) {
        locate(x, y);
        if (sceneX() != kineo.input().x() || sceneY() != kineo.input().y()) {
            feed.accept(new PlayerInput.Move(sceneX(), sceneY()));
        }
    }

    /** As a share of the window's width. */
    double across() {
        return cursorX / width;
    }

    /** As a share of the window's height. */
    double down() {
        return cursorY / height;
    }

    double sceneX() {
        return view().toSceneX(cursorX);
    }

    double sceneY() {
        return view().toSceneY(cursorY);
    }

    /** A press on a bar is dropped, as an object that reaches under the bar cannot be seen there. */
    void button(int glfwButton, boolean down) {
        Button button = switch (glfwButton) {
            case GLFW_MOUSE_BUTTON_LEFT -> Button.MAIN;
            case GLFW_MOUSE_BUTTON_RIGHT -> Button.SECONDARY;
            case GLFW_MOUSE_BUTTON_MIDDLE -> Button.MIDDLE;
            default -> null;
        };
        if (button != null && (isInScene() || !down)) {
            // As in an input script: the window, the scene or its objects may have changed under a cursor that lay
            // still.
            feed.accept(new PlayerInput.Move(sceneX(), sceneY()));
            feed.accept(new PlayerInput.Press(button, down));
        }
    }

    /** What the object under it asks for, if one does. */
    @Nullable
    Cursor cursorOfObject() {
        return isInScene() ? new Display(kineo.world()).cursor() : null;
    }

    boolean wantsHand() {
        return isInScene() && kineo.input().isOverPickable();
    }

    /** Whether it is over the part of the window that {@link #confine} has left to the tools. */
    boolean isBesideScene() {
        return across() >= sceneShare;
    }

    boolean isInScene() {
        return sceneX() >= 0 && sceneX() < kineo.width() && sceneY() >= 0 && sceneY() < kineo.height();
    }

    private View view() {
        return View.fit(kineo.width(), kineo.height(), (int) Math.max(1, Math.round(width * sceneShare)), height);
    }
}
