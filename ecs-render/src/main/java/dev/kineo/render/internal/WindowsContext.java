package dev.kineo.render.internal;

import static org.lwjgl.glfw.GLFW.glfwPollEvents;

import java.awt.EventQueue;
import javax.swing.Timer;

/**
 * On Windows a context needs a window, if only a hidden one. That must answer its messages like any other, for a
 * program that sends one to all windows, as an installer does, waits for each of them.
 */
final class WindowsContext extends GlContext {
    private static final int POLL_MILLIS = 100;

    private final GlfwContext hidden = GlfwContext.invisible();

    /** Only the thread that made a window gets its messages. Swing's may draw nothing for hours. */
    private final Timer idle = new Timer(POLL_MILLIS, unused -> pollEvents());

    WindowsContext() {
        if (EventQueue.isDispatchThread()) {
            idle.start();
        }
    }

    long window() {
        return hidden.window();
    }

    @Override
    public void pollEvents() {
        glfwPollEvents();
    }

    @Override
    void makeCurrent(boolean current) {
        hidden.makeCurrent(current);
    }

    @Override
    public void close() {
        idle.stop();
        hidden.close();
    }
}
