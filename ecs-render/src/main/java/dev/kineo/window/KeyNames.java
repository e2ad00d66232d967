package dev.kineo.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** GLFW's keys by their names in {@link dev.kineo.input.Keys}. Several keys may share a name, as the two shift keys do. */
final class KeyNames {
    private static final Set<String> EDITING =
            Set.of("backspace", "delete", "left", "right", "up", "down", "pageup", "pagedown", "tab");

    private KeyNames() {}

    /** Whether a key's repeats go to the game. Those of letters come as typed text. */
    static boolean isEditing(String name) {
        return EDITING.contains(name);
    }

    /** A key by the Latin letter that it types, as shortcuts go; one that types none, by its place. */
    static @Nullable String inLayout(int key, int scancode) {
        String letter = scancode > 0 ? glfwGetKeyName(key, scancode) : null;
        return letter != null && letter.matches("[a-z]") ? letter : of(key);
    }

    /** For a button beyond the mouse's first three. */
    static String ofMouse(int button) {
        return "mouse" + (button - GLFW_MOUSE_BUTTON_1 + 1);
    }

    static @Nullable String of(int key) {
        if ((key >= GLFW_KEY_A && key <= GLFW_KEY_Z) || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)) {
            return Character.toString(Character.toLowerCase(key));
        }
        if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
            return Integer.toString(key - GLFW_KEY_KP_0);
        }
        if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
            return "f" + (key - GLFW_KEY_F1 + 1);
        }
        return switch (key) {
            case GLFW_KEY_SPACE -> "space";
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> "enter";
            case GLFW_KEY_ESCAPE -> "escape";
            case GLFW_KEY_TAB -> "tab";
            case GLFW_KEY_BACKSPACE -> "backspace";
            case GLFW_KEY_DELETE -> "delete";
            case GLFW_KEY_INSERT -> "insert";
            case GLFW_KEY_LEFT -> "left";
            case GLFW_KEY_RIGHT -> "right";
            case GLFW_KEY_UP -> "up";
            case GLFW_KEY_DOWN -> "down";
            case GLFW_KEY_HOME -> "home";
            case GLFW_KEY_END -> "end";
            case GLFW_KEY_PAGE_UP -> "pageup";
            case GLFW_KEY_PAGE_DOWN -> "pagedown";
            case GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT -> "shift";
            case GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL -> "ctrl";
            case GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT -> "alt";
            case GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER -> "meta";
            case GLFW_KEY_MINUS, GLFW_KEY_KP_SUBTRACT -> "minus";
            case GLFW_KEY_EQUAL, GLFW_KEY_KP_EQUAL -> "equals";
            case GLFW_KEY_COMMA -> "comma";
            case GLFW_KEY_PERIOD, GLFW_KEY_KP_DECIMAL -> "period";
            case GLFW_KEY_SLASH, GLFW_KEY_KP_DIVIDE -> "slash";
            case GLFW_KEY_BACKSLASH -> "backslash";
            case GLFW_KEY_SEMICOLON -> "semicolon";
            case GLFW_KEY_APOSTROPHE -> "apostrophe";
            case GLFW_KEY_GRAVE_ACCENT -> "grave";
            case GLFW_KEY_LEFT_BRACKET -> "leftbracket";
            case GLFW_KEY_RIGHT_BRACKET -> "rightbracket";
            case GLFW_KEY_CAPS_LOCK -> "capslock";
            case GLFW_KEY_PAUSE -> "pause";
            case GLFW_KEY_KP_ADD -> "plus";
            case GLFW_KEY_KP_MULTIPLY -> "asterisk";
            default -> null;
        };
    }
}
