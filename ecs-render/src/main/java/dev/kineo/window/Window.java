package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.audio.SoundPlayer;
import dev.kineo.internal.tools.Display;
import dev.kineo.internal.tools.Project;
import dev.kineo.render.RenderSystem;
import dev.kineo.render.Renderer;
import dev.kineo.render.internal.GlfwContext;
import dev.kineo.render.internal.Platforms;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.window.internal.ErrorLog;
import dev.kineo.window.internal.ErrorPage;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game in a window: {@code Window.builder().title("Coins").open(kineo).loop()}. The scene keeps its shape between bars
 * at any size, and F11 or Alt+Enter changes to full screen and back.
 *
 * <p>Open it and use it on the program's main thread, which must also be the game's.
 */
public final class Window implements AutoCloseable {

    private static final double MINIMISED_FRAME_SECONDS = 0.05;

    private final Thread owner = Thread.currentThread();
    private final @Nullable String fixedTitle;
    private final GlfwContext context;
    private final long handle;
    private final Renderer renderer;
    private final WindowPlacement placement;
    private final Exposure exposure;
    private final Controls controls;
    private final Tools tools;
    private final TitleBar titleBar;
    private final SoundPlayer sound;
    private final boolean showsErrors;
    private final Runnable feed;
    private final Runnable catchUp;
    private final Runnable mix;
    private final FrameClock clock;
    private final Runnable advance = this::advance;
    private final Runnable step = this::step;
    private final double refreshSeconds = 1.0 / WindowPlacement.refreshRate();
    private final int[] width = {0};
    private final int[] height = {0};
    private Kineo kineo;
    private Display display;
    private Subscription pictures;
    private @Nullable Kineo next;
    private @Nullable Object scene;
    private double seconds;
    private boolean vsync;
    private boolean inFrame;
    private boolean closed;

    Window(WindowBuilder settings, Kineo kineo, GlfwContext context) {
        this.kineo = kineo;
        this.context = context;
        display = new Display(kineo.world());
        fixedTitle = settings.title;
        showsErrors = settings.showsErrors;
        vsync = settings.vsync;
        handle = context.window();
        clock = new FrameClock(System::nanoTime, settings.maxStep);
        context.enter();
        try {
            glfwSwapInterval(vsync ? 1 : 0);
            renderer = new Renderer();
        } finally {
            context.leave();
        }
        placement = new WindowPlacement(handle);
        placement.center(settings.width == 0);
        tools = new Tools(settings, kineo, handle, placement);
        offerSaveFolder();
        sound = new SoundPlayer(kineo.world());
        controls = new Controls(handle, kineo, placement, tools);
        feed = controls::feed;
        catchUp = tools::catchUp;
        mix = sound::update;
        titleBar = new TitleBar(handle, settings);
        titleBar.name(display.first().title());
        followScene();
        exposure = Exposure.of(handle);
        glfwSetWindowRefreshCallback(handle, unused -> repaint());
        glfwShowWindow(handle);
        placement.fullScreen(settings.fullScreen || kineo.preferences().fullScreen());
        pictures = kineo.saves().takePicturesWith(this::thumbnail);
    }

    /** Starts to describe a window. */
    public static WindowBuilder builder() {
        return new WindowBuilder();
    }

    /**
     * Call this first in {@code main}, with its class and its arguments, and the game starts on macOS with no flag. A
     * window there needs {@code -XstartOnFirstThread}; if that is missing, this runs the program again with it, and exits
     * when that does. On other systems it just returns.
     */
    public static void prepare(Class<?> main, String... args) {
        Platforms.prepare();
        FirstThread.ensure(main, args);
    }

    /** Plays until the player closes the window or the game quits, and then closes it, also if the game throws. */
    public void loop() {
        requireOpen();
        // Once for all the frames, because changing the context is slow on some drivers.
        context.enter();
        try {
            boolean goesOn = true;
            while (goesOn) {
                goesOn = frame();
            }
        } catch (RuntimeException | Error failure) {
            if (showsErrors) {
                report(failure);
            }
            throw failure;
        } finally {
            context.leave();
            close();
        }
    }

    /**
     * Plays one frame, for a program that has its own loop: takes the input, steps and draws the game, and waits for the
     * monitor. Returns false once the player or the game wants to end, and the window should be closed.
     */
    public boolean frame() {
        requireOpen();
        if (inFrame) {
            throw new IllegalStateException("a frame cannot start inside a frame; call frame() from the loop only");
        }
        context.enter();
        try {
            glfwPollEvents();
            inFrame = true;
            changeGame();
            seconds = clock.tick();
            if (tools.reload()) {
                clock.skipLoading();
            }
            tools.guard(feed);
            tools.guard(catchUp);
            play();
        } finally {
            inFrame = false;
            context.leave();
        }
        return !controls.listeners.isEnding() && (next != null || !kineo.hasQuit());
    }

    /**
     * Plays another game, which has a {@link RenderSystem}, from the next frame on. The one that is left has its keys
     * and buttons released, falls silent and stands still; it goes on from there if it is shown again.
     */
    public void show(Kineo game) {
        requireOpen();
        RenderSystem.of(game.world());
        next = game;
    }

    /** Whether it fills a monitor. */
    public boolean fullScreen() {
        requireOpen();
        return placement.isFullScreen();
    }

    /** Makes it fill the monitor that it is on, or go back to its last size and place. */
    public void fullScreen(boolean fullScreen) {
        requireOpen();
        placement.fullScreen(fullScreen);
    }

    /** Whether frames wait for the monitor. */
    public boolean vsync() {
        requireOpen();
        return vsync;
    }

    /** Has frames wait for the monitor, or come as fast as they can. */
    public void vsync(boolean vsync) {
        requireOpen();
        this.vsync = vsync;
        context.enter();
        glfwSwapInterval(vsync ? 1 : 0);
        context.leave();
    }

    /** Shows a cursor in place of the scenes' own, until {@link Cursor.Shape#AUTO} leaves it to them again. */
    public void cursor(Cursor cursor) {
        requireOpen();
        controls.cursors.choose(Objects.requireNonNull(cursor, "cursor"));
    }

    /** Tells a listener, between steps, when the window gains the focus (true) or loses it (false). */
    @CanIgnoreReturnValue
    public Subscription onFocus(Consumer<Boolean> listener) {
        requireOpen();
        return controls.listeners.ofFocus.add(Objects.requireNonNull(listener, "listener"));
    }

    /**
     * Asks a listener, between steps, when the player wants to close the window. If any answers false, the game plays on.
     * {@link Kineo#quit} and {@link #close} ask nobody.
     */
    @CanIgnoreReturnValue
    public Subscription onCloseRequest(BooleanSupplier mayClose) {
        requireOpen();
        return controls.listeners.ofClosing.add(Objects.requireNonNull(mayClose, "mayClose"));
    }

    /** Frees everything native; from inside a frame it only ends the loop. Closing it again does nothing. */
    @Override
    public void close() {
        requireOwner();
        if (inFrame) {
            controls.listeners.end();
        } else if (!closed) {
            closed = true;
            pictures.close();
            sound.close();
            context.enter();
            renderer.close();
            context.leave();
            exposure.close();
            context.close();
            controls.close();
            tools.close();
        }
    }

    Cursor shownCursor() {
        return controls.cursors.shown();
    }

    private void report(Throwable failure) {
        try {
            Path log = ErrorLog.write(kineo.world(), failure).orElse(null);
            sound.close();
            controls.cursors.show(Cursor.Shape.ARROW);
            new ErrorScreen(handle, new ErrorPage(failure, log)).show(placement);
        } catch (RuntimeException | Error alsoFailed) {
            failure.addSuppressed(alsoFailed);
        }
    }

    private void followScene() {
        SceneSettings current = display.current();
        titleBar.follow(current, display.first());
        titleBar.update(display);
        controls.cursors.follow(current, display.first());
    }

    private void offerSaveFolder() {
        if (!tools.inputRecorder.isRepeatable()) {
            new Project(kineo).offerSaveFolder(UserData::folder, fixedTitle);
        }
    }

    private void changeGame() {
        if (next != null) {
            kineo = next;
            next = null;
            scene = null;
            display = new Display(kineo.world());
            sound.switchTo(kineo.world());
            titleBar.name(display.first().title());
            tools.serve(kineo);
            offerSaveFolder();
            pictures.close();
            pictures = kineo.saves().takePicturesWith(this::thumbnail);
            controls.serve(kineo);
            clock.skipLoading();
        }
    }

    private void play() {
        boolean shown = measure() && exposure.isExposed();
        if (shown) {
            tools.draw(renderer, width[0], height[0], step);
        } else {
            step();
        }
        tools.guard(mix);
        controls.updateCursor();
        serveRequests();
        if (shown) {
            exposure.presenting();
            glfwSwapBuffers(handle);
        }
        titleBar.update(display);
        if (scene != display.scene()) {
            scene = display.scene();
            followScene();
            clock.skipLoading();
        } else if (vsync || !shown) {
            clock.rest(shown ? refreshSeconds : MINIMISED_FRAME_SECONDS);
        }
    }

    /** Does what the game has asked of its window. */
    private void serveRequests() {
        placement.fullScreen(display.settleFullScreen(placement.isFullScreen()));
        String copied = display.takeCopied();
        if (copied != null && tools.takesInput()) {
            glfwSetClipboardString(handle, copied);
        }
    }

    private Bitmap thumbnail() {
        context.enter();
        try {
            return renderer.thumbnail(kineo.world());
        } finally {
            context.leave();
        }
    }

    private void step() {
        tools.guard(advance);
    }

    private void advance() {
        tools.step(seconds);
    }

    /** Windows and macOS hold the loop up while the player drags an edge, and only ask for repaints. */
    private void repaint() {
        if (scene != null && !inFrame && measure()) {
            context.enter();
            inFrame = true;
            try {
                tools.draw(renderer, width[0], height[0], () -> {});
                tools.guard(mix);
                glfwSwapBuffers(handle);
            } catch (RuntimeException failure) {
                controls.later(() -> {
                    throw failure;
                });
            } finally {
                inFrame = false;
                context.leave();
            }
        }
    }

    /** Reads the framebuffer's size, and says whether there is anything to draw on. */
    private boolean measure() {
        glfwGetFramebufferSize(handle, width, height);
        return width[0] > 0 && height[0] > 0;
    }

    /** GLFW and OpenGL would not refuse another thread, but crash. */
    private void requireOwner() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(
                    "this window belongs to the thread \"%s\"; from another, hand the work to kineo.execute"
                            .formatted(owner.getName()));
        }
    }

    private void requireOpen() {
        requireOwner();
        if (closed) {
            throw new IllegalStateException("this window is closed; open another");
        }
    }
}
