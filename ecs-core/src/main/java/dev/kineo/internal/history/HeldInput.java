package dev.kineo.internal.history;

import dev.kineo.input.Button;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The keys and buttons that the player holds after some input. Those that a script holds are no part of it. */
final class HeldInput {
    private final Set<String> keys = new LinkedHashSet<>();
    private final Set<Button> buttons = EnumSet.noneOf(Button.class);

    void follow(PlayerInput event) {
        if (event instanceof PlayerInput.Key key) {
            hold(keys, key.name(), key.down());
        } else if (event instanceof PlayerInput.Press press) {
            hold(buttons, press.button(), press.down());
        } else if (event instanceof PlayerInput.FocusLost) {
            keys.clear();
        }
    }

    /**
     * The input that leads from an earlier moment to this one. It presses no button, since the press would land where
     * the pointer is now.
     */
    List<PlayerInput> since(HeldInput earlier) {
        List<PlayerInput> events = new ArrayList<>();
        earlier.buttons.stream()
                .filter(button -> !buttons.contains(button))
                .forEach(button -> events.add(new PlayerInput.Press(button, false)));
        earlier.keys.stream()
                .filter(key -> !keys.contains(key))
                .forEach(key -> events.add(new PlayerInput.Key(key, false)));
        keys.stream()
                .filter(key -> !earlier.keys.contains(key))
                .forEach(key -> events.add(new PlayerInput.Key(key, true)));
        return events;
    }

    private static <T> void hold(Set<T> held, T what, boolean down) {
        if (down) {
            held.add(what);
        } else {
            held.remove(what);
        }
    }
}
