package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.render.Renderer;
import dev.kineo.window.internal.ErrorPage;
import org.lwjgl.glfw.Callbacks;

/** Takes over the window of a game that has thrown, and shows why. It runs nothing more of that game. */
final class ErrorScreen {
    private static final int LEAST_WIDTH = 640;
    private static final int LEAST_HEIGHT = 400;

    private final long window;
    private final ErrorPage page;

    ErrorScreen(long window, ErrorPage page) {
        this.window = window;
        this.page = page;
    }

    /** Returns when the player leaves. The window's context must be current. */
    void show(WindowPlacement placement) {
        Callbacks.glfwFreeCallbacks(window);
        // The player may want to look for the log.
        placement.fullScreen(false);
        placement.enlarge(LEAST_WIDTH, LEAST_HEIGHT);
        glfwSetWindowShouldClose(window, false);
        glfwSetKeyCallback(window, (unused, key, scancode, action, mods) -> {
            if (key == GLFW_KEY_ESCAPE && action == GLFW_PRESS) {
                glfwSetWindowShouldClose(window, true);
            }
        });
        // The game's own renderer may have stopped in the middle of a frame.
        try (Renderer renderer = new Renderer()) {
            while (!glfwWindowShouldClose(window)) {
                draw(renderer);
                glfwWaitEvents();
            }
        }
    }

    private void draw(Renderer renderer) {
        int[] width = {0};
        int[] height = {0};
        float[] density = {1};
        glfwGetFramebufferSize(window, width, height);
        glfwGetWindowContentScale(window, density, null);
        if (width[0] > 0 && height[0] > 0) {
            double scale = density[0];
            renderer.overlay(
                    width[0], height[0], scale, canvas -> page.paint(canvas, width[0] / scale, height[0] / scale));
            glfwSwapBuffers(window);
        }
    }
}
