package dev.kineo.render.internal;

import static org.lwjgl.opengl.CGL.*;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** A context with no window on macOS. Unlike GLFW's it needs no particular thread, so it works beside Swing. */
final class CglContext extends GlContext {
    private final long context;

    CglContext() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            // This profile stands for the newest core version that the system has.
            int[] wanted = {kCGLPFAOpenGLProfile, kCGLOGLPVersion_3_2_Core, 0};
            check(CGLChoosePixelFormat(wanted, result, new int[1]));
            long format = result.get(0);
            if (format == 0) {
                throw Platforms.noOpenGl("CGL has no core profile");
            }
            int error = CGLCreateContext(format, 0, result);
            CGLDestroyPixelFormat(format);
            check(error);
            context = result.get(0);
        }
    }

    @Override
    void makeCurrent(boolean current) {
        check(CGLSetCurrentContext(current ? context : 0));
    }

    @Override
    public void close() {
        CGLDestroyContext(context);
    }

    private static void check(int error) {
        if (error != kCGLNoError) {
            throw Platforms.noOpenGl("CGL: " + CGLErrorString(error));
        }
    }
}
