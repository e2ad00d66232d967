package dev.kineo.render.internal;

import dev.kineo.render.GraphicsException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 core context. It is current only between {@link #enter} and {@link #leave}, because a thread cannot hold
 * an EGL context and a GLX one at once, and so that any number of them can share a thread.
 */
public abstract class GlContext implements AutoCloseable {
    private @Nullable GLCapabilities capabilities;

    /** A context that shows nothing. */
    public static GlContext hidden() {
        Platforms.prepare();
        try {
            return switch (Platform.get()) {
                case MACOSX -> new CglContext();
                case WINDOWS -> GlfwContext.invisible();
                default -> eglOrGlx();
            };
        } catch (LinkageError missing) {
            throw Platforms.noOpenGl(String.valueOf(missing.getMessage()));
        }
    }

    /** Makes it current on this thread. */
    public final void enter() {
        makeCurrent(true);
        try {
            if (capabilities == null) {
                capabilities = GL.createCapabilities(true);
            }
        } catch (LinkageError | IllegalStateException missing) {
            makeCurrent(false);
            throw Platforms.noOpenGl(String.valueOf(missing.getMessage()));
        }
        GL.setCapabilities(capabilities);
    }

    public final void leave() {
        makeCurrent(false);
    }

    /** Destroys the context, and with it all that was made in it. */
    @Override
    public abstract void close();

    abstract void makeCurrent(boolean current);

    private static GlContext eglOrGlx() {
        try {
            return new EglContext();
        } catch (GraphicsException | LinkageError noEgl) {
            if (System.getenv("DISPLAY") == null) {
                throw noEgl;
            }
            return GlfwContext.invisible();
        }
    }
}
