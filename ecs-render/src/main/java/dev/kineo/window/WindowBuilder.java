package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.internal.util.Require;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.internal.GlfwContext;
import dev.kineo.scene.Picture;
import dev.kineo.window.internal.ErrorLog;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes a window. Each setting is checked at its own call. */
public final class WindowBuilder {
    @Nullable
    String title;

    @Nullable
    Picture icon;

    int width;
    int height;
    boolean vsync = true;
    boolean showsErrors;
    boolean fullScreen;
    double maxStep = 0.25;
    boolean watching;
    boolean inspecting;
    boolean inspectable;

    @Nullable
    Path recording;

    @Nullable
    InputScript script;

    WindowBuilder() {}

    /** The title. By default it is that of the latest scene that has one. */
    public WindowBuilder title(String title) {
        this.title = Objects.requireNonNull(title, "title");
        return this;
    }

    /** The icon: a picture's first frame. By default it is the current scene's, or else the first scene's. */
    public WindowBuilder icon(Picture icon) {
        this.icon = Objects.requireNonNull(icon, "icon");
        return this;
    }

    /** The size in pixels, before the monitor's scaling. By default the scene's, or as much as fits the monitor. */
    public WindowBuilder size(int width, int height) {
        this.width = Require.atLeast("width", 1, width);
        this.height = Require.atLeast("height", 1, height);
        return this;
    }

    /** Whether it starts in full screen. */
    public WindowBuilder fullScreen(boolean fullScreen) {
        this.fullScreen = fullScreen;
        return this;
    }

    /** Whether frames wait for the monitor, as they do by default. If not, they come as fast as they can. */
    public WindowBuilder vsync(boolean vsync) {
        this.vsync = vsync;
        return this;
    }

    /**
     * Whether the player is told of an error that stops the game, as in a packed one. {@link Window#loop} then adds it to
     * {@code error.log} beside the saves, and shows its message until the player leaves, before it throws.
     */
    public WindowBuilder showErrors(boolean showsErrors) {
        this.showsErrors = showsErrors;
        return this;
    }

    /** The most seconds that one frame counts as, so that a stall does not skip the game. By default 0.25. */
    public WindowBuilder maxStep(double seconds) {
        maxStep = Require.positive("seconds", seconds);
        return this;
    }

    /**
     * Whether the game is carried over to its scenes, pictures, sounds and fonts whenever those are edited. What is
     * wrong with them is then shown in the window and on standard error, and the last good version plays on.
     */
    public WindowBuilder watch(boolean watching) {
        this.watching = watching;
        return this;
    }

    /** Whether it opens with the inspector shown. F12 then hides and shows it. */
    public WindowBuilder inspect(boolean shown) {
        inspecting = shown;
        return this;
    }

    /** Whether F12 shows the inspector, also if it is hidden at first. By default the game gets that key. */
    public WindowBuilder inspectable(boolean inspectable) {
        this.inspectable = inspectable;
        return this;
    }

    /** Writes the game's seed and all its input to a file, in place of what that holds, as an {@link InputScript}. */
    public WindowBuilder record(Path file) {
        recording = Objects.requireNonNull(file, "file");
        return this;
    }

    /**
     * Plays a script, and gives the player control after its last input. Build the game with the script's {@link
     * InputScript#seed}.
     */
    public WindowBuilder replay(InputScript script) {
        this.script = Objects.requireNonNull(script, "script");
        return this;
    }

    /**
     * Opens the window on a game that has a {@link RenderSystem}. Throws {@link GraphicsException}, which gives the
     * cure, if there is no display or no OpenGL 3.3.
     */
    public Window open(Kineo kineo) {
        RenderSystem.of(kineo.world());
        try {
            return create(kineo);
        } catch (RuntimeException refused) {
            if (showsErrors) {
                ErrorLog.write(kineo.world(), refused);
            }
            throw refused;
        }
    }

    private Window create(Kineo kineo) {
        GlfwContext context = new GlfwContext(
                width == 0 ? kineo.width() : width,
                height == 0 ? kineo.height() : height,
                title == null ? TitleBar.UNTITLED : title);
        try {
            return new Window(this, kineo, context);
        } catch (RuntimeException refused) {
            context.close();
            throw refused;
        }
    }
}
