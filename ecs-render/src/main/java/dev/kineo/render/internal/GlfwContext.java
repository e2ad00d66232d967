package dev.kineo.render.internal;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.render.GraphicsException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A GLFW window, hidden at first, and its context. GLFW itself is the whole process's and is never terminated, because
 * that would destroy every other window too.
 */
public final class GlfwContext extends GlContext {
    private final long window;

    public GlfwContext(int width, int height, String title) {
        window = create(width, height, title);
    }

    /** GLFW's hints and its list of windows are the whole process's, and on Windows any thread may draw offscreen. */
    private static synchronized long create(int width, int height, String title) {
        start();
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        long window = glfwCreateWindow(width, height, title, 0, 0);
        if (window == 0) {
            throw Platforms.noOpenGl(lastError());
        }
        return window;
    }

    /** Connects to the display, unless that has been done. */
    private static void start() {
        Platforms.prepare();
        if (Platforms.lacksFirstThread()) {
            throw new GraphicsException("on macOS a window needs the JVM's first thread; begin main with"
                    + " Window.prepare(Main.class, args), or start java with -XstartOnFirstThread");
        }
        try {
            if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
                // Trying Wayland first would make its library print an error.
                glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
            }
            if (!glfwInit()) {
                throw new GraphicsException(
                        "there is no display to open a window on (%s); start the game from a desktop, or under xvfb-run"
                                .formatted(lastError()));
            }
        } catch (LinkageError missing) {
            throw new GraphicsException("the window library cannot be loaded: " + missing.getMessage(), missing);
        }
    }

    static GlfwContext invisible() {
        return new GlfwContext(1, 1, "");
    }

    public long window() {
        return window;
    }

    @Override
    void makeCurrent(boolean current) {
        glfwMakeContextCurrent(current ? window : 0);
    }

    @Override
    public void close() {
        destroy(window);
    }

    private static synchronized void destroy(long window) {
        Callbacks.glfwFreeCallbacks(window);
        glfwDestroyWindow(window);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            return glfwGetError(description) == GLFW_NO_ERROR
                    ? "none was found"
                    : MemoryUtil.memUTF8(description.get(0));
        }
    }
}
