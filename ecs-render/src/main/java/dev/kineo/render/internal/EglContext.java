package dev.kineo.render.internal;

import static org.lwjgl.egl.EGL15.*;

import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context with no surface, which needs no X server. The display is the whole process's, so it is left open. */
final class EglContext extends GlContext {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31dd;

    private final long display = display();
    private final long context;

    EglContext() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
            int[] found = {0};
            check(eglBindAPI(EGL_OPENGL_API) && eglChooseConfig(display, wanted, config, found) && found[0] > 0);
            context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, new int[] {
                EGL_CONTEXT_MAJOR_VERSION,
                3,
                EGL_CONTEXT_MINOR_VERSION,
                3,
                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                EGL_NONE
            });
            check(context != EGL_NO_CONTEXT);
        }
    }

    @Override
    void makeCurrent(boolean current) {
        check(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, current ? context : EGL_NO_CONTEXT));
    }

    @Override
    public void close() {
        eglDestroyContext(display, context);
    }

    private static long display() {
        // Called by address, because LWJGL's method refuses the null native display that this platform must be given.
        long getPlatformDisplay = EGL.getCapabilities().eglGetPlatformDisplay;
        long display = getPlatformDisplay == 0
                ? EGL_NO_DISPLAY
                : JNI.callPPP(PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, 0L, getPlatformDisplay);
        if (!initialize(display)) {
            display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
            check(initialize(display));
        }
        return display;
    }

    private static boolean initialize(long display) {
        return display != EGL_NO_DISPLAY && eglInitialize(display, new int[1], new int[1]);
    }

    private static void check(boolean succeeded) {
        if (!succeeded) {
            throw Platforms.noOpenGl("EGL error 0x" + Integer.toHexString(eglGetError()));
        }
    }
}
