package dev.kineo.editor.view;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.KeyStroke;
import org.apache.commons.lang3.SystemUtils;

/**
 * Names Swing's keys as a game's window does: by their place on a US keyboard, whatever the layout. AWT's key codes
 * follow the layout. It knows the place on Windows and X11, but gives that only in an event's description.
 */
final class KeyPlaces {
    /** The keys that layouts move, by their scan code in set 1, which is Linux's event code too. */
    private static final List<String> BY_SCAN_CODE =
            List.of(("- - 1 2 3 4 5 6 7 8 9 0 minus equals - - q w e r t y u i o p leftbracket rightbracket - - "
                            + "a s d f g h j k l semicolon apostrophe grave - backslash z x c v b n m comma period slash")
                    .split(" "));

    private static final Pattern CODE =
            Pattern.compile(SystemUtils.IS_OS_WINDOWS ? ",scancode=(\\d+)" : ",rawCode=(\\d+)");

    /** X11 numbers the keys from 8. */
    private static final int FIRST_CODE = SystemUtils.IS_OS_WINDOWS ? 0 : 8;

    private KeyPlaces() {}

    /** It may be no name that a game knows. */
    static String nameOf(KeyEvent event) {
        Matcher code = CODE.matcher(event.paramString());
        int place = code.find() ? Integer.parseInt(code.group(1)) - FIRST_CODE : 0;
        // On Windows the media keys have the scan codes of letters, and no key code.
        boolean types = event.getKeyCode() != KeyEvent.VK_UNDEFINED
                || event.getKeyChar() != KeyEvent.CHAR_UNDEFINED
                || event.getExtendedKeyCode() != KeyEvent.VK_UNDEFINED;
        if (types
                && place > 0
                && place < BY_SCAN_CODE.size()
                && !BY_SCAN_CODE.get(place).equals("-")) {
            return BY_SCAN_CODE.get(place);
        }
        String stroke = KeyStroke.getKeyStroke(event.getKeyCode(), 0)
                .toString()
                .replaceAll("pressed |NUMPAD|KP_|_", "")
                .toLowerCase(Locale.ROOT);
        return switch (stroke) {
            case "control" -> "ctrl";
            case "altgraph" -> "alt";
            case "windows" -> "meta";
            case "quote" -> "apostrophe";
            case "backquote" -> "grave";
            case "openbracket" -> "leftbracket";
            case "closebracket" -> "rightbracket";
            case "subtract" -> "minus";
            case "decimal" -> "period";
            case "divide" -> "slash";
            default -> stroke;
        };
    }
}
