package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.internal.history.Transport;
import dev.kineo.render.Canvas;
import dev.kineo.render.View;
import dev.kineo.window.internal.Inspector;
import org.jspecify.annotations.Nullable;

/** The inspector's place at the right of a window: opens and closes it, makes room for it, and hands it its input. */
final class Dock implements AutoCloseable {
    private final long window;
    private final WindowPlacement placement;

    private final float[] contentScale = {1};
    private @Nullable Inspector inspector;
    private @Nullable Transport transport;
    private Kineo kineo;
    private int widened;

    /** The framebuffer, in the inspector's pixels. */
    private double width = 1;

    private double height = 1;
    private double panelShare;
    private double pointerShare;

    Dock(Kineo kineo, long window, WindowPlacement placement) {
        this.kineo = kineo;
        this.window = window;
        this.placement = placement;
    }

    /** Turns to a game. With no transport it has no inspector. */
    void serve(Kineo game, @Nullable Transport controls) {
        kineo = game;
        transport = controls;
        if (inspector != null && controls != null) {
            inspector.close();
            inspector = new Inspector(kineo, controls);
        }
    }

    boolean isOpen() {
        return inspector != null;
    }

    /** Returns whether the press of a key, or its repeat, is meant for the inspector. */
    boolean key(String name, boolean shift, boolean repeat) {
        if (name.equals("f12") && transport != null && !repeat) {
            toggle();
            return true;
        }
        return inspector != null && inspector.key(name, shift, repeat);
    }

    /** The pointer's place, as shares of the window's size. */
    void point(double across, double down) {
        pointerShare = across;
        if (inspector != null) {
            inspector.point(across * width, down * height);
        }
    }

    /** Returns whether the press of a button is meant for the inspector. */
    boolean press(int button, Pointer pointer, boolean gameTakesInput) {
        if (inspector == null) {
            return false;
        }
        if (isOverPanel()) {
            inspector.clickPanel();
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT) {
            inspector.select(pointer.sceneX(), pointer.sceneY());
        } else {
            if (button == GLFW_MOUSE_BUTTON_LEFT && gameTakesInput && pointer.isInScene()) {
                inspector.beforePress(pointer.sceneX(), pointer.sceneY());
            }
            return false;
        }
        return true;
    }

    /** A button has come up, or the window has lost the focus. */
    void release() {
        if (inspector != null) {
            inspector.release();
        }
    }

    /** Returns whether the wheel is meant for the inspector. */
    boolean wheel(double notches) {
        if (inspector != null && isOverPanel()) {
            inspector.scroll(notches);
            return true;
        }
        return false;
    }

    /** Lays out a framebuffer of this size, and returns the width that is left for the scene. */
    int sceneWidth(int pixelsAcross, int pixelsDown) {
        glfwGetWindowContentScale(window, contentScale, null);
        width = pixelsAcross / scale();
        height = pixelsDown / scale();
        int panel = inspector == null
                ? 0
                : Math.min(pixelsAcross * 2 / 3, (int) Math.round(Inspector.PANEL_WIDTH * scale()));
        panelShare = (double) panel / pixelsAcross;
        return pixelsAcross - panel;
    }

    /** The share of the window's width that the scene has. */
    double sceneShare() {
        return 1 - panelShare;
    }

    /** The seconds that the game gets of a frame that took so many. */
    double pace(double seconds) {
        return inspector == null ? seconds : inspector.pace(seconds);
    }

    /** The framebuffer's pixels for each of the inspector's. */
    double scale() {
        return Math.max(1, contentScale[0]);
    }

    void paint(Canvas canvas) {
        if (inspector != null) {
            double left = width * sceneShare();
            View pixels = View.fit(kineo.width(), kineo.height(), (int) Math.round(left * scale()), (int)
                    Math.round(height * scale()));
            View view = new View(pixels.zoom() / scale(), pixels.left() / scale(), pixels.top() / scale(), 0);
            inspector.paint(canvas, view, left, width, height);
        }
    }

    @Override
    public void close() {
        if (inspector != null) {
            inspector.close();
            inspector = null;
        }
    }

    /** The game plays on from the moment that is shown when the inspector closes, since nothing else could make it. */
    void toggle() {
        if (transport == null) {
            return;
        }
        if (inspector == null) {
            inspector = new Inspector(kineo, transport);
            widened = placement.widen(Inspector.PANEL_WIDTH);
        } else {
            close();
            placement.narrow(widened);
            transport.play();
        }
    }

    private boolean isOverPanel() {
        return pointerShare >= sceneShare();
    }
}
