package dev.kineo.game.internal.script;

import com.artemis.World;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One line of an input script.
 *
 * @param time the clock's reading, in microseconds; with a gap, the earliest that it can be
 * @param gap the microseconds after the line before, where only play can tell when that is; else {@link #NO_GAP}
 * @param input feeds it to a world
 * @param check what it waits for or expects, if anything
 */
public record ScriptedInput(
        long time,
        long gap,
        Consumer<World> input,
        @Nullable Check check) {
    public static final long NO_GAP = -1;

    /**
     * The lines that are still to come when the clock reads a time.
     *
     * @throws LoadException if lines count from a wait that began before then, since they may or may not have been played
     */
    public static List<ScriptedInput> from(List<ScriptedInput> script, long micros) {
        for (int i = 1; i < script.size(); i++) {
            ScriptedInput before = script.get(i - 1);
            if (before.check != null && !before.isFrom(micros) && script.get(i).gap != NO_GAP) {
                throw new LoadException(
                        List.of(
                                before.check.spot.diagnostic(
                                        Diagnostic.Severity.ERROR,
                                        "the game is already past the start of this wait, so there is no telling which of the lines after it"
                                                + " have been played; keep only those that are still to come, and begin the first with then")));
            }
        }
        return script.stream().filter(scripted -> scripted.isFrom(micros)).toList();
    }

    private boolean isFrom(long micros) {
        return gap != NO_GAP || time >= micros;
    }

    /**
     * A line that waits for something, or expects it.
     *
     * @param condition what must be so
     * @param waits whether it need not be so at once
     * @param spot where the condition is written
     */
    public record Check(GameCondition condition, boolean waits, SourceLocation spot) {}
}
