package dev.kineo.release;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.internal.tools.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * What came of playing a test script.
 *
 * @param warnings the game's
 * @param faults why the test has failed, each with its place; empty if it has passed
 */
public record TestResult(List<String> warnings, List<String> faults) {
    /**
     * Plays a script to its end, with no window.
     *
     * @param games builds a new game with the seed that the script asks for, and loads nothing
     * @param scene the game's first
     */
    public static TestResult of(Path script, LongFunction<Kineo> games, Path scene) {
        List<String> warnings = new ArrayList<>();
        Set<String> faults = new LinkedHashSet<>();
        try {
            InputScript inputs = InputScript.read(script);
            Kineo game = games.apply(inputs.seed().orElse(0));
            game.onWarning(warnings::add);
            new Project(game)
                    .onFailure(
                            () -> faults.add(script + ": error: a scene could not be entered; mend the errors above"));
            game.load(scene);
            game.test(inputs);
        } catch (AssertionError | RuntimeException failed) {
            faults.add(Objects.requireNonNullElse(failed.getMessage(), failed.toString()));
        }
        return new TestResult(List.copyOf(warnings), List.copyOf(faults));
    }

    public boolean passed() {
        return faults.isEmpty();
    }

    /** The warnings, and then the faults. */
    public List<String> messages() {
        return Stream.concat(warnings.stream(), faults.stream()).toList();
    }
}
