package dev.kineo.render.internal;

import dev.kineo.render.GraphicsException;
import org.lwjgl.system.Platform;

/** What differs from one operating system and JDK to the next. */
public final class Platforms {
    /** From this JDK on, using {@code sun.misc.Unsafe} prints a warning, and LWJGL can do without it. */
    private static final int FIRST_JDK_WITH_FFM_BACKEND = 25;

    private Platforms() {}

    /** Sets the properties that must be set before JOML, LWJGL and AWT load, unless the user has set them. */
    public static void prepare() {
        System.getProperties().putIfAbsent("joml.nounsafe", "true");
        if (Runtime.version().feature() >= FIRST_JDK_WITH_FFM_BACKEND) {
            System.getProperties().putIfAbsent("org.lwjgl.system.memoryBackend", "ffm");
        }
        if (startedOnFirstThread()) {
            // AWT, which ImageIO loads, would wait for ever for the thread that GLFW has.
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
    }

    /** Whether this is macOS, and the JVM was started without the flag that a window needs there. */
    public static boolean lacksFirstThread() {
        return Platform.get() == Platform.MACOSX && !startedOnFirstThread();
    }

    /** The failure to get OpenGL, with what to install. */
    public static GraphicsException noOpenGl(String cause) {
        String cure = Platform.get() == Platform.LINUX
                ? "install your graphics card's driver, or Mesa (on Debian and Ubuntu: apt-get install libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libegl-mesa0)"
                : "install the newest driver for your graphics card";
        return new GraphicsException("there is no OpenGL 3.3 here (%s); %s".formatted(cause, cure));
    }

    private static boolean startedOnFirstThread() {
        return Platform.get() == Platform.MACOSX
                && "1"
                        .equals(System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid()));
    }
}
