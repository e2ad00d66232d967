package dev.kineo.game.internal;

import com.artemis.World;
import java.util.function.Consumer;

/**
 * One line of an input script.
 *
 * @param time the clock's reading, in microseconds
 * @param input feeds it to a world
 */
public record ScriptedInput(long time, Consumer<World> input) {}
