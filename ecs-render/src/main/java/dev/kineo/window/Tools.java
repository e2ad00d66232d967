package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.internal.ScriptWriter;
import dev.kineo.render.Canvas;
import dev.kineo.render.Renderer;
import dev.kineo.render.View;
import dev.kineo.window.internal.Inspector;
import dev.kineo.window.internal.Reloader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a window does for a game's author: reloading, inspecting, recording and replaying. With none of it asked for, it does nothing. */
final class Tools implements AutoCloseable {
    private final Settings settings;
    private final long window;
    private final Placement placement;
    private final float[] contentScale = {1};
    private @Nullable Inspector inspector;
    private @Nullable Reloader reloader;
    private @Nullable ScriptWriter recorder;
    private Kineo kineo;
    private double replayEnd = -1;
    private int widened;

    /** The framebuffer, in the inspector's pixels. */
    private double width = 1;

    private double height = 1;
    private double panelShare;
    private double pointerShare;

    Tools(Settings settings, Kineo kineo, long window, Placement placement) {
        this.settings = settings;
        this.kineo = kineo;
        this.window = window;
        this.placement = placement;
        if (settings.recording != null) {
            try {
                recorder = new ScriptWriter(kineo.world(), Files.newBufferedWriter(settings.recording));
            } catch (IOException refused) {
                throw unwritable(refused);
            }
        }
        if (settings.script != null) {
            kineo.replay(settings.script);
            replayEnd = settings.script.duration();
        }
        reloader = settings.watching ? new Reloader(kineo) : null;
        if (settings.inspecting) {
            toggleInspector();
        }
    }

    /** A recording and a replay end with the game that they began with. */
    void serve(Kineo other) {
        boolean inspecting = inspector != null;
        close();
        kineo = other;
        replayEnd = -1;
        inspector = inspecting ? new Inspector(kineo) : null;
        reloader = settings.watching ? new Reloader(kineo) : null;
    }

    /** Whether the game must not depend on what is on the user's disk, so that it plays the same elsewhere. */
    boolean isRepeatable() {
        return settings.recording != null || settings.script != null;
    }

    /** Takes up edits to the game's files. Returns whether that took time. */
    boolean reload() {
        return reloader != null && reloader.update();
    }

    /** Runs a part of the game. While its files are being edited, a fault in them does not end it. */
    void guard(Runnable part) {
        if (reloader == null) {
            part.run();
        } else {
            reloader.guard(part);
        }
    }

    /** Whether the player's input must be kept from the game, which a script is playing. */
    boolean isReplaying() {
        return kineo.time() < replayEnd;
    }

    /** Returns whether the press of a key is meant for the tools. */
    boolean key(String name) {
        if (name.equals("f12") && (settings.inspectable || settings.inspecting)) {
            toggleInspector();
            return true;
        }
        return inspector != null && inspector.key(name);
    }

    /** The pointer's place, as shares of the window's size. */
    void point(double across, double down) {
        pointerShare = across;
        if (inspector != null) {
            inspector.point(across * width, down * height);
        }
    }

    /** Returns whether the press of a button is meant for the tools. */
    boolean press(int button, Pointer pointer) {
        if (inspector == null) {
            return false;
        }
        if (isOverPanel()) {
            inspector.clickPanel();
        } else if (button == GLFW_MOUSE_BUTTON_RIGHT) {
            inspector.select(pointer.sceneX(), pointer.sceneY());
        } else {
            if (button == GLFW_MOUSE_BUTTON_LEFT && !isReplaying() && pointer.isInScene()) {
                inspector.beforePress(pointer.sceneX(), pointer.sceneY());
            }
            return false;
        }
        return true;
    }

    /** Returns whether the wheel is meant for the tools. */
    boolean wheel(double notches) {
        if (inspector != null && isOverPanel()) {
            inspector.scroll(notches);
            return true;
        }
        return false;
    }

    /** Lays out a framebuffer of this size, and returns the width that is left for the scene. */
    int sceneWidth(int pixelsAcross, int pixelsDown) {
        glfwGetWindowContentScale(window, contentScale, null);
        width = pixelsAcross / scale();
        height = pixelsDown / scale();
        int panel = inspector == null
                ? 0
                : Math.min(pixelsAcross * 2 / 3, (int) Math.round(Inspector.PANEL_WIDTH * scale()));
        panelShare = (double) panel / pixelsAcross;
        return pixelsAcross - panel;
    }

    /** The share of the window's width that the scene has. */
    double sceneShare() {
        return 1 - panelShare;
    }

    /** Steps the game for a frame that took so many seconds. */
    void step(double seconds) {
        flush();
        kineo.step(inspector == null ? seconds : inspector.pace(seconds));
    }

    void draw(Renderer renderer, int pixelsAcross, int pixelsDown) {
        if (inspector != null || reloader != null) {
            renderer.overlay(pixelsAcross, pixelsDown, scale(), this::paint);
        }
    }

    @Override
    public void close() {
        if (reloader != null) {
            reloader.close();
        }
        if (inspector != null) {
            inspector.close();
            inspector = null;
        }
        ScriptWriter ending = recorder;
        recorder = null;
        try {
            if (ending != null) {
                ending.close();
            }
        } catch (IOException refused) {
            throw unwritable(refused);
        }
    }

    private void paint(Canvas canvas) {
        double left = width * sceneShare();
        View pixels = View.fit(
                kineo.width(), kineo.height(), (int) Math.round(left * scale()), (int) Math.round(height * scale()));
        View view = new View(pixels.zoom() / scale(), pixels.left() / scale(), pixels.top() / scale(), 0);
        if (inspector != null) {
            inspector.paint(canvas, view, left, width, height);
        }
        if (reloader != null) {
            reloader.paint(canvas, left, height);
        }
    }

    private void flush() {
        try {
            if (recorder != null) {
                recorder.flush();
            }
        } catch (IOException refused) {
            throw unwritable(refused);
        }
    }

    private void toggleInspector() {
        if (inspector == null) {
            inspector = new Inspector(kineo);
            widened = placement.widen(Inspector.PANEL_WIDTH);
        } else {
            inspector.close();
            inspector = null;
            placement.narrow(widened);
        }
    }

    private boolean isOverPanel() {
        return pointerShare >= sceneShare();
    }

    private double scale() {
        return Math.max(1, contentScale[0]);
    }

    private UncheckedIOException unwritable(IOException cause) {
        return new UncheckedIOException(
                "cannot record to %s (%s); check that its folder is there, and that the disk has room"
                        .formatted(settings.recording, cause.getClass().getSimpleName()),
                cause);
    }

    /** What a window's builder was told. */
    record Settings(
            boolean watching,
            boolean inspecting,
            boolean inspectable,
            @Nullable Path recording,
            @Nullable InputScript script) {}
}
