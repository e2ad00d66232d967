package dev.kineo.render.internal;

import dev.kineo.render.GraphicsException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 core context. It is current only between {@link #enter} and {@link #leave}, because a thread cannot hold
 * an EGL context and a GLX one at once, and so that any number of them can share a thread.
 */
public abstract class GlContext implements AutoCloseable {
    /** Mirrors what OpenGL itself keeps for each thread, so that a game in a window can also draw offscreen. */
    private static final ThreadLocal<Deque<GlContext>> ENTERED = ThreadLocal.withInitial(ArrayDeque::new);

    private @Nullable GLCapabilities capabilities;

    /** A context that shows nothing. */
    public static GlContext hidden() {
        Platforms.prepare();
        try {
            return switch (Platform.get()) {
                case MACOSX -> new CglContext();
                case WINDOWS -> new WindowsContext();
                default -> eglOrGlx();
            };
        } catch (LinkageError missing) {
            throw Platforms.noOpenGl(String.valueOf(missing.getMessage()));
        }
    }

    /** Makes it current on this thread, until {@link #leave}. */
    public final void enter() {
        GlContext outer = ENTERED.get().peek();
        ENTERED.get().push(this);
        try {
            change(outer, this);
        } catch (GraphicsException refused) {
            leave();
            throw refused;
        }
    }

    /** Goes back to the context that was current before. */
    public final void leave() {
        change(ENTERED.get().pop(), ENTERED.get().peek());
    }

    /** Answers the system, where it sends messages to a context that shows nothing. */
    public void pollEvents() {}

    /** Destroys the context, and with it all that was made in it. */
    @Override
    public abstract void close();

    abstract void makeCurrent(boolean current);

    private static void change(@Nullable GlContext from, @Nullable GlContext to) {
        if (from != null && from != to) {
            from.makeCurrent(false);
        }
        if (to != null && from != to) {
            to.makeCurrent(true);
            try {
                to.capabilities = to.capabilities == null ? GL.createCapabilities(true) : to.capabilities;
            } catch (LinkageError | IllegalStateException missing) {
                throw Platforms.noOpenGl(String.valueOf(missing.getMessage()));
            }
            GL.setCapabilities(to.capabilities);
        }
    }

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
