package dev.kineo.internal.history;

import dev.kineo.input.Button;
import dev.kineo.input.Pads;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The keys, buttons and pads that the player holds after some input. Those that a script holds are no part of it. */
final class HeldInput {
    private final Set<String> keys = new LinkedHashSet<>();
    private final Set<Button> buttons = EnumSet.noneOf(Button.class);

    private final Map<Integer, Map<String, Double>> pads = new TreeMap<>();

    void follow(PlayerInput event) {
        if (event instanceof PlayerInput.Key key) {
            hold(keys, key.name(), key.down());
        } else if (event instanceof PlayerInput.Press press) {
            hold(buttons, press.button(), press.down());
        } else if (event instanceof PlayerInput.Pad pad) {
            pads.computeIfAbsent(pad.pad(), unused -> new TreeMap<>()).put(pad.name(), pad.value());
        } else if (event instanceof PlayerInput.Plug plug) {
            pads.compute(plug.pad(), (unused, values) -> plug.plugged() ? new TreeMap<>() : null);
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
        earlier.pads.keySet().stream()
                .filter(pad -> !pads.containsKey(pad))
                .forEach(pad -> events.add(new PlayerInput.Plug(pad, false)));
        pads.forEach((pad, values) -> {
            if (!earlier.pads.containsKey(pad)) {
                events.add(new PlayerInput.Plug(pad, true));
            }
            for (String name : Pads.NAMES) {
                double value = values.getOrDefault(name, 0.0);
                if (value != earlier.pads.getOrDefault(pad, Map.of()).getOrDefault(name, 0.0)) {
                    events.add(new PlayerInput.Pad(pad, name, value));
                }
            }
        });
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
