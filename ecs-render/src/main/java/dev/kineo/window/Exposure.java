package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

/** Whether a window is worth drawing. */
interface Exposure extends AutoCloseable {
    static Exposure of(long window) {
        return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND
                ? new WaylandExposure(window)
                : () -> glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE;
    }

    boolean isExposed();

    /** Call it just before the buffers are swapped. */
    default void presenting() {}

    /** Call it before the window is destroyed. */
    @Override
    default void close() {}
}
