package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Where a window is among the monitors. Everything here is in GLFW's screen coordinates. */
final class WindowPlacement {
    /** The most of a monitor that a new window takes, which leaves room for its frame. */
    private static final double ROOM = 0.92;

    private static final int USUAL_REFRESH_RATE = 60;

    private final long window;

    /** Wayland keeps windows' positions to itself. */
    private final boolean positioned = glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;

    private Area windowed;

    WindowPlacement(long window) {
        this.window = window;
        windowed = area();
    }

    /** Moves the window to the middle of the main monitor, and, if allowed, shrinks one that is too large for it. */
    void center(boolean shrink) {
        long monitor = glfwGetPrimaryMonitor();
        if (monitor == 0) {
            return;
        }
        Area work = workArea(monitor);
        double scale = Math.min((double) work.width / windowed.width, (double) work.height / windowed.height) * ROOM;
        scale = shrink && scale > 0 ? Math.min(1, scale) : 1;
        int width = (int) Math.max(1, Math.round(windowed.width * scale));
        int height = (int) Math.max(1, Math.round(windowed.height * scale));
        glfwSetWindowSize(window, width, height);
        if (positioned) {
            glfwSetWindowPos(
                    window,
                    work.x + Math.max(0, work.width - width) / 2,
                    work.y + Math.max(0, work.height - height) / 2);
        }
    }

    /** Makes room for a panel of so many pixels before scaling, as far as the monitor allows. Returns what it added. */
    int widen(int pixels) {
        Area now = area();
        long monitor = monitorUnder(now.x + now.width / 2, now.y + now.height / 2);
        if (monitor == 0 || !isFree()) {
            return 0;
        }
        Area work = workArea(monitor);
        int wanted = scaled(pixels);
        int added = Math.max(0, Math.min(wanted, work.width - now.width));
        glfwSetWindowSize(window, now.width + added, now.height);
        if (positioned && now.x + now.width + added > work.x + work.width) {
            glfwSetWindowPos(window, Math.max(work.x, work.x + work.width - now.width - added), now.y);
        }
        return added;
    }

    /** Takes back what {@link #widen} added. */
    void narrow(int added) {
        Area now = area();
        if (isFree() && now.width > added) {
            glfwSetWindowSize(window, now.width - added, now.height);
        }
    }

    /** Makes a smaller window at least this large, in pixels before scaling. */
    void enlarge(int width, int height) {
        Area now = area();
        if (isFree() && (now.width < scaled(width) || now.height < scaled(height))) {
            glfwSetWindowSize(window, Math.max(now.width, scaled(width)), Math.max(now.height, scaled(height)));
        }
    }

    /** Pixels before the monitor's scaling, in screen coordinates. */
    private int scaled(int pixels) {
        float[] scale = {1};
        int[] framebuffer = {0};
        glfwGetWindowContentScale(window, scale, null);
        glfwGetFramebufferSize(window, framebuffer, null);
        return Math.round(pixels * scale[0] * area().width / Math.max(1, framebuffer[0]));
    }

    private boolean isFree() {
        return !isFullScreen() && glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_FALSE;
    }

    boolean isFullScreen() {
        return glfwGetWindowMonitor(window) != 0;
    }

    /** Full screen is on the monitor that the window is on, in the mode that the monitor already has. */
    void fullScreen(boolean wanted) {
        if (wanted == isFullScreen()) {
            return;
        }
        if (!wanted) {
            glfwSetWindowMonitor(window, 0, windowed.x, windowed.y, windowed.width, windowed.height, GLFW_DONT_CARE);
            return;
        }
        windowed = area();
        long monitor = monitorUnder(windowed.x + windowed.width / 2, windowed.y + windowed.height / 2);
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    /** Frames a second of the fastest monitor. */
    static int refreshRate() {
        return monitors().stream()
                .map(monitor -> glfwGetVideoMode(monitor))
                .mapToInt(mode -> mode == null ? 0 : mode.refreshRate())
                .reduce(USUAL_REFRESH_RATE, Math::max);
    }

    private Area area() {
        return Area.read((x, y, width, height) -> {
            if (positioned) {
                glfwGetWindowPos(window, x, y);
            }
            glfwGetWindowSize(window, width, height);
        });
    }

    private static long monitorUnder(int pointX, int pointY) {
        for (long monitor : monitors()) {
            Area work = workArea(monitor);
            if (pointX >= work.x && pointX < work.x + work.width && pointY >= work.y && pointY < work.y + work.height) {
                return monitor;
            }
        }
        return glfwGetPrimaryMonitor();
    }

    private static List<Long> monitors() {
        PointerBuffer monitors = glfwGetMonitors();
        return monitors == null
                ? List.of()
                : IntStream.range(0, monitors.limit()).mapToObj(monitors::get).toList();
    }

    private record Area(int x, int y, int width, int height) {
        static Area read(Query query) {
            int[][] parts = new int[4][1];
            query.into(parts[0], parts[1], parts[2], parts[3]);
            return new Area(parts[0][0], parts[1][0], parts[2][0], parts[3][0]);
        }
    }

    private interface Query {
        void into(int[] x, int[] y, int[] width, int[] height);
    }

    private static Area workArea(long monitor) {
        Area work = Area.read((x, y, width, height) -> glfwGetMonitorWorkarea(monitor, x, y, width, height));
        if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
            return work;
        }
        // There GLFW gives the monitor's size in pixels, though a window's is in units of the monitor's scale.
        float[] scale = {1};
        glfwGetMonitorContentScale(monitor, scale, null);
        return new Area(work.x, work.y, (int) (work.width / scale[0]), (int) (work.height / scale[0]));
    }
}
