package dev.kineo.game.internal.script;

import com.artemis.World;
import dev.kineo.xml.internal.SourceLocation;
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

    /** Whether it is still to come when the clock reads a time. */
    public boolean isFrom(long micros) {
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
