package dev.kineo.load;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.Scene;
import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game in a test's folder, with a log of what happens in it. */
final class Game {
    final Kineo kineo;
    final List<String> events = new ArrayList<>();
    private final Path folder;

    Game(Path folder) {
        this(folder, Kineo.builder());
    }

    Game(Path folder, KineoBuilder builder) {
        this.folder = folder;
        kineo = builder.build();
        kineo.onState((actor, state) -> log(actor.name() + ":" + state));
        kineo.onEmit((actor, name) -> log(name));
    }

    @CanIgnoreReturnValue
    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Loads a scene of these contents, which begin on line 1. */
    @CanIgnoreReturnValue
    Scene load(String contents) {
        return kineo.load(write("scene.xml", "<scene>" + contents + "</scene>"));
    }

    List<Diagnostic> check(String contents) {
        return kineo.check(write("scene.xml", "<scene>" + contents + "</scene>"));
    }

    List<String> errors(String contents) {
        return check(contents).stream()
                .filter(Diagnostic::isError)
                .map(error -> error.line() + ": " + error.message())
                .toList();
    }

    void play(String script, double seconds) {
        kineo.replay(InputScript.parse(script));
        kineo.step(seconds);
    }

    private void log(String event) {
        events.add(Decimals.plain(kineo.time() * 1000) + " " + event);
    }
}
