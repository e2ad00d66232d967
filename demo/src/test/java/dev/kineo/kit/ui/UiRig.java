package dev.kineo.kit.ui;

import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game with the whole kit, played by scripts. It lies in this module because measuring text needs the renderer's shaper. */
final class UiRig {
    final Kineo kineo = Kineo.builder().with(Kit.all()).build();
    final Widgets widgets = kineo.service(Widgets.class);
    final List<String> emitted = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final Path file;

    UiRig(Path folder, String scene) throws IOException {
        file = Files.writeString(
                folder.resolve("main.xml"), scene.startsWith("<scene") ? scene : "<scene>" + scene + "</scene>");
        kineo.onEmit((actor, name) -> emitted.add(name));
        kineo.onWarning(warnings::add);
        kineo.load(file);
    }

    Actor actor(String id) {
        return kineo.find(id).orElseThrow(() -> new AssertionError("no object " + id));
    }

    /** Plays lines of an input script, a hundredth of a second apart. */
    void play(String... lines) {
        for (String line : lines) {
            kineo.replay(InputScript.parse((Math.round(kineo.time() * 1000) + 5) + " " + line));
            kineo.step(0.01);
        }
    }

    /** Presses keys, which have spaces between them. */
    void keys(String keys) {
        Stream.of(keys.split(" ", -1)).forEach(key -> play("key " + key));
    }

    void with(String modifier, String keys) {
        play("keydown " + modifier);
        keys(keys);
        play("keyup " + modifier);
    }

    void saveAndLoad() {
        kineo.saves().save("test");
        kineo.saves().load("test");
    }

    String focused() {
        return widgets.focused().map(Actor::name).orElse("");
    }

    double scrolled(String id) {
        return actor(id).get(Ui.SCROLL_Y);
    }
}
