package dev.kineo;

import dev.kineo.game.internal.script.ScriptReader;
import dev.kineo.game.internal.script.ScriptedInput;
import dev.kineo.internal.util.Micros;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;

/**
 * Inputs and their times in milliseconds, one a line: {@code 500 click 734 534}, {@code 900 click @door}, {@code 2000
 * key space}. It is immutable. {@link Kineo#replay} plays it.
 */
public final class InputScript {
    final List<ScriptedInput> inputs;
    private final OptionalLong seed;

    private InputScript(ScriptReader reader) {
        this(reader.inputs(), reader.seed());
    }

    private InputScript(List<ScriptedInput> inputs, OptionalLong seed) {
        this.inputs = inputs;
        this.seed = seed;
    }

    /** Reads a file, or throws a {@link LoadException} with every faulty line. */
    public static InputScript read(Path file) {
        Diagnostics diagnostics = new Diagnostics();
        return new InputScript(new ScriptReader(Document.readText(file, diagnostics), diagnostics));
    }

    /** The same for the text of a script. */
    public static InputScript parse(String text) {
        return new InputScript(new ScriptReader(new Source(Path.of("script"), text.toCharArray()), new Diagnostics()));
    }

    /** The seed of its line {@code 0 seed N}. Give it to the game before the first scene is loaded. */
    public OptionalLong seed() {
        return seed;
    }

    /** The inputs that come later than a time in seconds. Lines that count from an earlier {@code wait} are a {@link LoadException}. */
    public InputScript after(double seconds) {
        long micros = Math.round(Micros.of(seconds));
        return new InputScript(ScriptedInput.from(inputs, micros + 1), seed);
    }

    /** The time of its last line, in seconds, if no {@code wait} takes any. */
    public double duration() {
        return inputs.isEmpty()
                ? 0
                : Micros.toSeconds(inputs.get(inputs.size() - 1).time());
    }
}
