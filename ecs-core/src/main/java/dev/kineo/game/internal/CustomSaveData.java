package dev.kineo.game.internal;

import dev.kineo.scene.Subscription;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The data that a Java game adds to every save, as text under a name. */
final class CustomSaveData {
    private final Map<String, Hook> hooks = new LinkedHashMap<>();

    Subscription add(String name, Supplier<String> writer, Consumer<String> reader) {
        Hook hook = new Hook(writer, reader);
        if (hooks.putIfAbsent(name, hook) != null) {
            throw new IllegalArgumentException("data is kept under the name \"" + name + "\" already; choose another");
        }
        return () -> hooks.remove(name, hook);
    }

    boolean isEmpty() {
        return hooks.isEmpty();
    }

    Map<String, String> collect() {
        Map<String, String> data = new LinkedHashMap<>();
        // This and the loops below go through a copy, since the game's code may add a hook or close one.
        new LinkedHashMap<>(hooks)
                .forEach((name, hook) -> data.put(name, Objects.requireNonNull(hook.writer.get(), name)));
        return data;
    }

    /** Returns a warning for each name that only the save or only the game has. */
    List<String> giveBack(Map<String, String> data) {
        List<String> warnings = new ArrayList<>();
        data.keySet().stream()
                .filter(name -> !hooks.containsKey(name))
                .forEach(name ->
                        warnings.add("nothing keeps the data " + Diagnostics.quote(name) + ", so it is skipped"));
        new LinkedHashMap<>(hooks).forEach((name, hook) -> {
            String text = data.get(name);
            if (text == null) {
                warnings.add("the save has no data " + Diagnostics.quote(name));
            } else {
                try {
                    hook.reader.accept(text);
                } catch (RuntimeException thrown) {
                    throw new Refusal(
                            "the game cannot read its data " + Diagnostics.quote(name) + " (" + thrown + ")", thrown);
                }
            }
        });
        return warnings;
    }

    /** A reader has thrown. */
    static final class Refusal extends RuntimeException {
        Refusal(String message, Throwable cause) {
            super(message, cause);
        }
    }

    private record Hook(Supplier<String> writer, Consumer<String> reader) {}
}
