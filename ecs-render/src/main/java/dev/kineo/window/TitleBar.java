package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.internal.tools.Display;
import dev.kineo.scene.Picture;
import dev.kineo.scene.internal.SceneSettings;
import java.lang.ref.Reference;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryStack;

/** A window's title and icon: the builder's, or else the scenes'. Each stays until a scene has another. */
final class TitleBar {
    static final String UNTITLED = "Kineo";

    /** The system takes the nearest, and shrinks pictures less well. */
    private static final List<Integer> ICON_SIDES = List.of(FirstFrame.LARGEST, 48, 32, 16);

    private final long window;
    private final boolean fixedTitle;
    private final boolean fixedIcon;
    private @Nullable Picture icon;
    private String title = "";
    private String shown = "";

    TitleBar(long window, WindowBuilder settings) {
        this.window = window;
        fixedTitle = settings.title != null;
        fixedIcon = settings.icon != null;
        if (settings.icon != null) {
            show(settings.icon);
        }
    }

    void name(String title) {
        if (!fixedTitle && !title.isEmpty()) {
            this.title = title;
        }
    }

    /** Shows the title in the language of the moment. */
    void update(Display display) {
        String wanted = display.translate(title);
        if (!wanted.equals(shown)) {
            shown = wanted;
            glfwSetWindowTitle(window, wanted);
        }
    }

    /** Takes the current scene's title, and its icon or else the first scene's. */
    void follow(SceneSettings scene, SceneSettings first) {
        name(scene.title());
        Picture wanted = scene.icon() == null ? first.icon() : scene.icon();
        if (!fixedIcon && wanted != null && !wanted.equals(icon)) {
            show(wanted);
        }
    }

    private void show(Picture picture) {
        icon = picture;
        // The other systems take the icon from the installed program.
        if (glfwGetPlatform() == GLFW_PLATFORM_X11 || glfwGetPlatform() == GLFW_PLATFORM_WIN32) {
            FirstFrame.of(picture).ifPresent(this::send);
        }
    }

    private void send(FirstFrame frame) {
        FirstFrame largest = frame.within(FirstFrame.LARGEST).squared();
        List<FirstFrame> sizes = ICON_SIDES.stream()
                .map(side -> Math.min(side, largest.width()))
                .distinct()
                .map(largest::within)
                .toList();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            GLFWImage.Buffer images = GLFWImage.malloc(sizes.size(), stack);
            sizes.forEach(size -> images.get().set(size.width(), size.height(), size.rgba()));
            glfwSetWindowIcon(window, images.flip());
        } finally {
            // The images hold only the addresses of their pixels.
            Reference.reachabilityFence(sizes);
        }
    }
}
