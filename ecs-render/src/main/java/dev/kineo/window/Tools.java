package dev.kineo.window;

import dev.kineo.Kineo;
import dev.kineo.render.Renderer;
import dev.kineo.window.internal.Reloader;
import org.jspecify.annotations.Nullable;

/** Puts the tools for authors round a window's steps and frames. With none of them asked for, it only steps and draws. */
final class Tools implements AutoCloseable {
    final Tape tape;
    final Dock dock;

    private @Nullable Reloader reloader;
    private Kineo kineo;

    Tools(WindowBuilder settings, Kineo kineo, long window, Placement placement) {
        this.kineo = kineo;
        tape = new Tape(kineo, settings.recording, settings.script);
        reloader = settings.watching ? new Reloader(kineo) : null;
        dock = new Dock(settings, kineo, window, placement, tape);
    }

    /** A recording and a replay end with the game that they began with. */
    void serve(Kineo other) {
        kineo = other;
        dock.serve(kineo);
        if (reloader != null) {
            reloader.close();
            reloader = new Reloader(kineo);
        }
        tape.close();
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

    /** Steps the game for a frame that took so many seconds. */
    void step(double seconds) {
        tape.flush();
        kineo.step(dock.pace(seconds));
    }

    /** Runs a step, in which the game is drawn into a framebuffer of this size, and then draws the tools over it. */
    void draw(Renderer renderer, int width, int height, Runnable step) {
        int sceneWidth = dock.sceneWidth(width, height);
        Reloader watching = reloader;
        if (watching == null) {
            renderer.frame(kineo.world(), sceneWidth, height, step);
        } else {
            watching.guard(() -> renderer.frame(kineo.world(), sceneWidth, height, step));
        }
        double scale = dock.scale();
        if (dock.isOpen() || watching != null) {
            renderer.overlay(width, height, scale, canvas -> {
                dock.paint(canvas);
                if (watching != null) {
                    watching.paint(canvas, sceneWidth / scale, height / scale);
                }
            });
        }
    }

    @Override
    public void close() {
        if (reloader != null) {
            reloader.close();
        }
        dock.close();
        tape.close();
    }
}
