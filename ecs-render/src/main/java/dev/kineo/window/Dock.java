package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.Kineo;
import dev.kineo.render.Canvas;
import dev.kineo.render.View;
import dev.kineo.window.internal.Inspector;
import org.jspecify.annotations.Nullable;

/** The inspector's place at the right of a window: opens and closes it, makes room for it, and hands it its input. */
final class Dock implements AutoCloseable {
    private final long window;
    private final Placement placement;
    private final Tape tape;
    private final boolean takesF12;
    private final float[] contentScale = {1};
    private @Nullable Inspector inspector;
    private Kineo kineo;
    private int widened;

    /** The framebuffer, in the inspector's pixels. */
    private double width = 1;

    private double height = 1;
    private double panelShare;
    private double pointerShare;

    Dock(WindowBuilder settings, Kineo kineo, long window, Placement placement, Tape tape) {
        this.kineo = kineo;
        this.window = window;
        this.placement = placement;
        this.tape = tape;
        takesF12 = settings.inspectable || settings.inspecting;
        if (settings.inspecting) {
            toggle();
        }
    }

    void serve(Kineo other) {
        kineo = other;
        if (inspector != null) {
            inspector.close();
            inspector = new Inspector(kineo);
        }
    }

    boolean isOpen() {
        return inspector != null;
    }

    /** Returns whether the press of a key is meant for the inspector. */
    boolean key(String name) {
        if (name.equals("f12") && takesF12) {
            toggle();
            return true;
        }
        return inspector != null && inspector.key(name);
    }

    /** The pointer's place, as shares of the window's size. */
    void point(double across, double down) {
        pointerShare = across;
        if (inspector != null) {
            inspector.point(across * width, down * height);
        }
    }

    /** Returns whether the press of a button is meant for the inspector. */
    boolean press(int button, Pointer pointer) {
        if (inspector == null) {
            return false;
        }
        if (isOverPanel()) {
            inspector.clickPanel();
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT) {
            inspector.select(pointer.sceneX(), pointer.sceneY());
        } else {
            if (button == GLFW_MOUSE_BUTTON_LEFT && !tape.isReplaying() && pointer.isInScene()) {
                inspector.beforePress(pointer.sceneX(), pointer.sceneY());
            }
            return false;
        }
        return true;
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

    private void toggle() {
        if (inspector == null) {
            inspector = new Inspector(kineo);
            widened = placement.widen(Inspector.PANEL_WIDTH);
        } else {
            close();
            placement.narrow(widened);
        }
    }

    private boolean isOverPanel() {
        return pointerShare >= sceneShare();
    }
}
