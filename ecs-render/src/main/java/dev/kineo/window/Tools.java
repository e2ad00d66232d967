package dev.kineo.window;

import dev.kineo.Kineo;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.history.Transport;
import dev.kineo.render.Renderer;
import dev.kineo.window.internal.Reloader;
import org.jspecify.annotations.Nullable;

/** Puts the tools for authors round a window's steps and frames. With none of them asked for, it only steps and draws. */
final class Tools implements AutoCloseable, Transport.Listener {
    final InputRecorder inputRecorder;
    final Dock dock;

    private final boolean watching;
    private final boolean inspectable;
    private @Nullable Reloader reloader;
    /** Only a game that has an inspector keeps its history. */
    private @Nullable Transport transport;

    private Kineo kineo;
    private int reloadedAt;

    Tools(WindowBuilder settings, Kineo kineo, long window, WindowPlacement placement) {
        this.kineo = kineo;
        watching = settings.watching;
        inspectable = settings.inspectable || settings.inspecting;
        inputRecorder = new InputRecorder(kineo, settings.recording, settings.script);
        dock = new Dock(kineo, window, placement);
        attach();
        if (settings.inspecting) {
            dock.toggle();
        }
    }

    /** A recording, a replay and a history end with the game that they began with. */
    void serve(Kineo other) {
        detach();
        kineo = other;
        attach();
    }

    /** Whether a click would reach the game, which neither a script nor its history is playing. */
    boolean takesInput() {
        return !inputRecorder.isReplaying() && isLive();
    }

    /** Hands the game the player's input, unless a script is playing it. */
    void feed(PlayerInput event) {
        if (transport != null && (transport.isPast() || !inputRecorder.isReplaying())) {
            transport.feed(event);
        } else if (!inputRecorder.isReplaying()) {
            event.applyTo(kineo.input());
        }
    }

    /** Applies edits to the game's files. Returns whether that took time. */
    boolean reload() {
        return reloader != null && reloader.update();
    }

    /** Goes towards the moment that the timeline asks for. Call it outside {@link #draw}, which would show a step on the way. */
    void catchUp() {
        if (transport != null) {
            transport.catchUp();
        }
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
        if (transport == null) {
            inputRecorder.flush(0);
            kineo.step(seconds);
        } else {
            transport.advance(dock.pace(seconds));
        }
    }

    /** Runs a step, in which the game is drawn into a framebuffer of this size, and then draws the tools over it. */
    void draw(Renderer renderer, int width, int height, Runnable step) {
        int sceneWidth = dock.sceneWidth(width, height);
        Reloader watcher = reloader;
        if (watcher == null) {
            renderer.frame(kineo.world(), sceneWidth, height, step);
        } else {
            watcher.guard(() -> renderer.frame(kineo.world(), sceneWidth, height, step));
        }
        double scale = dock.scale();
        if (dock.isOpen() || watcher != null) {
            renderer.overlay(width, height, scale, canvas -> {
                dock.paint(canvas);
                if (watcher != null) {
                    watcher.paint(canvas, sceneWidth / scale, height / scale);
                }
            });
        }
    }

    @Override
    public void warn(String message) {
        System.err.println("warning: " + message);
    }

    @Override
    public void recorded(int frame) {
        inputRecorder.flush(frame);
    }

    /** A game that plays on from before an edit is carried over to the files as they are now. */
    @Override
    public void resumed(int frame) {
        inputRecorder.cutAfter(frame);
        if (reloader != null && frame < reloadedAt) {
            reloader.reloadSoon();
        }
    }

    @Override
    public void close() {
        dock.close();
        detach();
    }

    private boolean isLive() {
        return transport == null || !transport.isPast();
    }

    private void attach() {
        reloadedAt = 0;
        reloader = watching ? new Reloader(kineo, this::reloaded) : null;
        transport = inspectable ? new Transport(kineo, this) : null;
        dock.serve(kineo, transport);
    }

    private void detach() {
        if (reloader != null) {
            reloader.close();
        }
        if (transport != null) {
            transport.close();
        }
        inputRecorder.close(isLive());
    }

    private void reloaded() {
        if (transport != null) {
            reloadedAt = transport.reloaded();
        }
    }
}
