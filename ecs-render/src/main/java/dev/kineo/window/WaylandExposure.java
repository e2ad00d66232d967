package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.APIUtil.apiCreateLibrary;
import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;

import java.util.concurrent.TimeUnit;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWNativeWayland;
import org.lwjgl.glfw.GLFWWindowCloseCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * Wayland never tells a window that it is minimised, so GLFW says that it is not. But a compositor answers a
 * <i>frame callback</i> only when it shows the frame. A window whose callback has long gone unanswered is hidden.
 */
final class WaylandExposure implements Exposure {
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A hidden window still draws this often: the request goes out with a swap, and GLFW may have skipped that one. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final int WL_SURFACE_FRAME = 3;

    private final SharedLibrary wayland = apiCreateLibrary("libwayland-client.so.0");
    private final long marshal = apiGetFunctionAddress(wayland, "wl_proxy_marshal_array_constructor");
    private final long addListener = apiGetFunctionAddress(wayland, "wl_proxy_add_listener");
    private final long destroy = apiGetFunctionAddress(wayland, "wl_proxy_destroy");
    private final long callbackInterface = apiGetFunctionAddress(wayland, "wl_callback_interface");

    /** Any native function that returns nothing will do, since it needs none of its arguments. */
    private final GLFWWindowCloseCallback answered = GLFWWindowCloseCallback.create(unused -> forget());

    private final PointerBuffer listener = MemoryUtil.memAllocPointer(1).put(0, answered);

    /** The request's one argument is the new callback, which the library fills in. */
    private final PointerBuffer argument = MemoryUtil.memCallocPointer(1);

    private final long window;
    private long unanswered;
    private long askedAt;
    private long presentedAt;

    WaylandExposure(long window) {
        this.window = window;
    }

    @Override
    public boolean isExposed() {
        long now = System.nanoTime();
        return unanswered == 0
                || now - askedAt < PATIENCE_NANOS
                || now - presentedAt > RETRY_NANOS
                || glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE;
    }

    @Override
    public void presenting() {
        presentedAt = System.nanoTime();
        if (unanswered == 0) {
            askedAt = presentedAt;
            unanswered = JNI.invokePPPP(
                    GLFWNativeWayland.glfwGetWaylandWindow(window),
                    WL_SURFACE_FRAME,
                    argument.address(),
                    callbackInterface,
                    marshal);
            JNI.invokePPPI(unanswered, listener.address(), 0L, addListener);
        }
    }

    @Override
    public void close() {
        forget();
        answered.free();
        listener.free();
        argument.free();
        wayland.free();
    }

    private void forget() {
        if (unanswered != 0) {
            JNI.invokePV(unanswered, destroy);
            unanswered = 0;
        }
    }
}
