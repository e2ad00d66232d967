package dev.kineo.machine.internal.controls;

import dev.kineo.input.InputFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The modules' filters, and what they need to hear each press of a key or a pad once. */
final class InputFilters {
    private final transient List<InputFilter> filters = new ArrayList<>();

    /** The keys that the filters have heard go down, and so hear repeat. */
    private final Set<String> heard = new HashSet<>();

    /** For each part of a pad that is down, the way in which it is, as 1 or -1. */
    private final Map<String, Double> pushed = new HashMap<>();

    void add(InputFilter filter) {
        filters.add(filter);
    }

    /** Returns whether one of them keeps the key. */
    boolean keyDown(String key) {
        heard.add(key);
        return filters.stream().anyMatch(filter -> filter.key(key, false));
    }

    void keyUp(String key) {
        heard.remove(key);
    }

    void keyRepeat(String key) {
        for (int i = 0; i < filters.size() && heard.contains(key); i++) {
            if (filters.get(i).key(key, true)) {
                return;
            }
        }
    }

    /** A part that a rebinding has taken is noted as down, and not told. */
    void pad(int pad, String part, double value, boolean taken) {
        double before = pushed.getOrDefault(pad + part, 0.0);
        double way = Math.signum(value);
        if (Math.abs(value) < (way == before ? LiveControls.UP : LiveControls.DOWN)) {
            pushed.remove(pad + part);
        } else if (way != before) {
            pushed.put(pad + part, way);
            for (int i = 0; i < filters.size() && !taken; i++) {
                filters.get(i).pad(way < 0 ? "-" + part : part);
            }
        }
    }

    boolean isEnteringText() {
        return filters.stream().anyMatch(InputFilter::isEnteringText);
    }
}
