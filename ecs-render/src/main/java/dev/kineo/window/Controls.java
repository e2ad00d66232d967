package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_INSERT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;

import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.tools.Display;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;

/**
 * Hands a window's events to its game. They are queued first: a game's listeners must not run inside a GLFW callback,
 * where an exception would have to cross native code, and some of GLFW's functions are forbidden.
 */
final class Controls implements AutoCloseable {
    private static final int LONGEST_PASTE = 10_000;

    final Cursors cursors;
    final WindowListeners listeners;

    private final Queue<Runnable> events = new ArrayDeque<>();
    private final Map<Integer, String> held = new HashMap<>();

    private final long window;
    private final Pointer pointer;
    private final WindowPlacement placement;
    private final Dock dock;
    private final Tools tools;
    private final GamePads pads;
    private Kineo game;

    Controls(long window, Kineo kineo, WindowPlacement placement, Tools tools) {
        this.tools = tools;
        dock = tools.dock;
        cursors = new Cursors(window);
        listeners = new WindowListeners(tools::takesInput);
        this.window = window;
        this.placement = placement;
        game = kineo;
        pointer = new Pointer(kineo, tools::feed);
        pads = new GamePads(GamePads.glfw(), tools::feed);
        int[] startWidth = {0};
        int[] startHeight = {0};
        glfwGetWindowSize(window, startWidth, startHeight);
        pointer.resized(startWidth[0], startHeight[0]);
        glfwSetWindowSizeCallback(window, (unused, width, height) -> later(() -> pointer.resized(width, height)));
        glfwSetCursorPosCallback(window, (unused, x, y) -> later(() -> moved(x, y)));
        // No move is reported outside the window, so what was hovered last would stay so.
        glfwSetCursorEnterCallback(window, (unused, entered) -> {
            if (!entered) {
                later(this::findCursor);
            }
        });
        glfwSetMouseButtonCallback(
                window, (unused, button, action, mods) -> later(() -> button(button, action == GLFW_PRESS)));
        glfwSetScrollCallback(window, (unused, x, y) -> later(() -> wheel(x, y)));
        glfwSetKeyCallback(
                window, (unused, key, scancode, action, mods) -> later(() -> key(key, scancode, action, mods)));
        glfwSetCharCallback(
                window,
                (unused, character) -> later(() -> tools.feed(new PlayerInput.Typed(Character.toString(character)))));
        glfwSetWindowFocusCallback(window, (unused, focused) -> later(() -> focus(focused)));
        glfwSetWindowCloseCallback(window, unused -> later(listeners::requestClose));
    }

    /** Keeps some work until {@link #feed}. */
    void later(Runnable event) {
        events.add(event);
    }

    /** Hands all further events to another game, which never sees what is held now. The one that is left has it released, with no click. */
    void serve(Kineo kineo) {
        Kineo left = game;
        held.clear();
        game = kineo;
        pointer.serve(kineo);
        new Display(left.world()).abandonPress();
        left.input().releaseKeys();
        left.input().pads().plugged().forEach(left.input().pads()::unplug);
        pads.restart();
        for (Button button : Button.values()) {
            left.input().button(button, false);
        }
    }

    void feed() {
        pointer.confine(dock.sceneShare());
        for (Runnable event = events.poll(); event != null; event = events.poll()) {
            event.run();
        }
        pads.poll();
        listeners.catchUp();
    }

    /** Asked in every frame, since things move under a cursor that lies still. */
    void updateCursor() {
        cursors.update(pointer, dock.isOpen());
    }

    @Override
    public void close() {
        cursors.close();
    }

    private void moved(double x, double y) {
        pointer.locate(x, y);
        dock.point(pointer.across(), pointer.down());
        pointer.moved(x, y);
    }

    private void findCursor() {
        double[] x = {0};
        double[] y = {0};
        glfwGetCursorPos(window, x, y);
        moved(x[0], y[0]);
    }

    private void button(int button, boolean down) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) {
            tools.feed(new PlayerInput.Key(KeyNames.ofMouse(button), down));
            return;
        }
        if (!down) {
            dock.release();
        }
        if (!(down && dock.press(button, pointer, tools.takesInput()))) {
            pointer.button(button, down);
        }
    }

    private void wheel(double x, double y) {
        if (!dock.wheel(y)) {
            tools.feed(new PlayerInput.Wheel(x, y));
        }
    }

    /** It comes as typed text, so that a recording holds it. */
    private void paste() {
        String text = Objects.requireNonNullElse(glfwGetClipboardString(window), "")
                .strip()
                .replaceAll("\\R|\\t", " ");
        text.codePoints()
                .limit(LONGEST_PASTE)
                .forEach(character -> tools.feed(new PlayerInput.Typed(Character.toString(character))));
    }

    private void key(int key, int scancode, int action, int mods) {
        boolean entering = action != GLFW_RELEASE && new Display(game.world()).isEnteringText();
        // Ctrl with Alt is AltGr, which types letters.
        boolean shortcut = entering && (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && (mods & GLFW_MOD_ALT) == 0;
        String name = shortcut ? KeyNames.inLayout(key, scancode) : KeyNames.of(key);
        if ((shortcut && "v".equals(name)) || (entering && key == GLFW_KEY_INSERT && (mods & GLFW_MOD_SHIFT) != 0)) {
            paste();
            return;
        }
        if (action == GLFW_PRESS && (key == GLFW_KEY_F11 || (key == GLFW_KEY_ENTER && (mods & GLFW_MOD_ALT) != 0))) {
            placement.fullScreen(!placement.isFullScreen());
        } else if (name == null) {
            return;
        } else if (action == GLFW_RELEASE) {
            String pressed = held.remove(key);
            if (pressed != null && !held.containsValue(pressed)) {
                tools.feed(new PlayerInput.Key(pressed, false));
            }
        } else if (!dock.key(name, (mods & GLFW_MOD_SHIFT) != 0, action == GLFW_REPEAT)) {
            if (action == GLFW_PRESS) {
                held.put(key, name);
                tools.feed(new PlayerInput.Key(name, true));
            } else if (KeyNames.isEditing(name)) {
                tools.feed(new PlayerInput.Repeat(name));
            }
        }
    }

    /** GLFW also releases the keys that it knows to be held, but a game may have pressed others itself. */
    private void focus(boolean focused) {
        if (focused) {
            findCursor();
        } else {
            held.clear();
            dock.release();
            tools.feed(new PlayerInput.FocusLost());
        }
        pads.focus(focused);
        listeners.focus(focused);
    }
}
