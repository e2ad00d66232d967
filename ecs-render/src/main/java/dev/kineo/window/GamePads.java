package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.kineo.input.Pads;
import dev.kineo.internal.history.PlayerInput;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Reads the game pads in each frame, and feeds the game what has changed. GLFW has no events for them. */
final class GamePads {
    /** An axis moves in steps of one in this many, so that a stick's noise neither wakes the game nor fills a recording. */
    private static final double STEPS = 64;

    private final Reader reader;
    private final Consumer<PlayerInput> feed;
    private final double[] read = new double[Pads.NAMES.size()];
    private final double[][] fed = new double[Pads.MOST][read.length];
    private final boolean[] plugged = new boolean[Pads.MOST];
    /** The buttons that went down while the game could not hear them, until they come up. */
    private final boolean[][] stale = new boolean[Pads.MOST][read.length];

    private boolean focused = true;

    GamePads(Reader reader, Consumer<PlayerInput> feed) {
        this.reader = reader;
        this.feed = feed;
    }

    /** Reads GLFW's pads, with its own mappings and any that the player, or Steam, has put in SDL's variable. */
    static Reader glfw() {
        String mappings = System.getenv("SDL_GAMECONTROLLERCONFIG");
        if (mappings != null) {
            ByteBuffer text = MemoryUtil.memUTF8(mappings);
            glfwUpdateGamepadMappings(text);
            MemoryUtil.memFree(text);
        }
        return GamePads::readGlfw;
    }

    /** A pad is read whichever window has the focus, so without it the game is told that nothing is held. */
    void focus(boolean hasFocus) {
        focused = hasFocus;
    }

    /** Goes on with another game, which has no pads yet and never sees the buttons that are held now. */
    void restart() {
        Arrays.fill(plugged, false);
        for (int pad = 0; pad < Pads.MOST; pad++) {
            for (int i = 0; i < Pads.BUTTONS.size(); i++) {
                stale[pad][i] |= fed[pad][i] != 0;
            }
            Arrays.fill(fed[pad], 0);
        }
    }

    void poll() {
        for (int pad = 0; pad < Pads.MOST; pad++) {
            boolean present = reader.read(pad, read);
            if (present != plugged[pad]) {
                plugged[pad] = present;
                Arrays.fill(fed[pad], 0);
                feed.accept(new PlayerInput.Plug(pad + 1, present));
            }
            for (int i = 0; present && i < read.length; i++) {
                stale[pad][i] = read[i] != 0 && (!focused || (stale[pad][i] && i < Pads.BUTTONS.size()));
                double value = stale[pad][i] ? 0 : read[i];
                double step = Math.rint(value * STEPS) / STEPS + 0.0;
                // Noise about the line between two steps does not get this far from the last.
                if (Math.abs(value - fed[pad][i]) > 0.75 / STEPS) {
                    fed[pad][i] = step;
                    feed.accept(new PlayerInput.Pad(pad + 1, Pads.NAMES.get(i), step));
                }
            }
        }
    }

    /** GLFW numbers the buttons and the axes in the order of {@link Pads#NAMES}. Its triggers rest at -1. */
    private static boolean readGlfw(int pad, double[] values) {
        if (!glfwJoystickIsGamepad(GLFW_JOYSTICK_1 + pad)) {
            return false;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            GLFWGamepadState state = GLFWGamepadState.malloc(stack);
            if (!glfwGetGamepadState(GLFW_JOYSTICK_1 + pad, state)) {
                return false;
            }
            copy(state, values);
            return true;
        }
    }

    static void copy(GLFWGamepadState state, double[] values) {
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
            values[button] = state.buttons(button) == GLFW_PRESS ? 1 : 0;
        }
        for (int axis = 0; axis <= GLFW_GAMEPAD_AXIS_LAST; axis++) {
            double value = Math.max(-1, Math.min(1, state.axes(axis)));
            values[Pads.BUTTONS.size() + axis] = axis >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? (value + 1) / 2 : value;
        }
    }

    /** The pads of the machine. */
    @FunctionalInterface
    interface Reader {
        /** Fills in the values of a pad, counted from 0, in the order of {@link Pads#NAMES}. Returns false if it is not there. */
        boolean read(int pad, double[] values);
    }
}
