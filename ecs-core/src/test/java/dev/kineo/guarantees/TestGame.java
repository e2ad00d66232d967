package dev.kineo.guarantees;

import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.sequence;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.xml.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game in a test's folder, driven through the promised API alone. */
final class TestGame {
    final Kineo kineo;

    /** Each as {@code name@milliseconds}. */
    final List<String> emitted = new ArrayList<>();

    final List<String> warnings = new ArrayList<>();
    private final Path folder;

    TestGame(Path folder) {
        this(folder, Kineo.builder());
    }

    TestGame(Path folder, KineoBuilder builder) {
        this.folder = folder;
        kineo = builder.build();
        kineo.onWarning(warnings::add);
        kineo.onEmit((who, name) -> emitted.add(name + "@"
                + BigDecimal.valueOf(kineo.time())
                        .movePointRight(3)
                        .stripTrailingZeros()
                        .toPlainString()));
    }

    /** Writes a scene of these contents, which begin on line 1. */
    @CanIgnoreReturnValue
    Path write(String file, String contents) {
        try {
            return Files.writeString(folder.resolve(file), "<scene id='game'>" + contents + "</scene>");
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Writes main.xml and loads it. */
    @CanIgnoreReturnValue
    TestGame load(String contents) {
        kineo.load(write("main.xml", contents));
        return this;
    }

    /** What {@code check} finds in such a main.xml, each as {@code line: error: message} or with {@code warning}. */
    List<String> check(String contents) {
        return kineo.check(write("main.xml", contents)).stream()
                .map(TestGame::describe)
                .toList();
    }

    Actor actor(String name) {
        return kineo.find(name).orElseThrow(() -> new AssertionError("there is no object " + name));
    }

    /** Has a callback run so many seconds from now. */
    void after(double seconds, Runnable callback) {
        kineo.run(sequence(delay(seconds), call(callback)));
    }

    void play(double seconds, double step) {
        for (long left = Math.round(seconds / step); left > 0; left--) {
            kineo.step(step);
        }
    }

    void play(String script, double seconds, double step) {
        kineo.replay(InputScript.parse(script));
        play(seconds, step);
    }

    void saveAndLoad() {
        kineo.saves().save("slot");
        kineo.saves().load("slot");
    }

    private static String describe(Diagnostic found) {
        return found.line() + (found.isError() ? ": error: " : ": warning: ") + found.message();
    }
}
