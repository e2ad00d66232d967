/**
 * A game's logic as it is written, for all that reasons about it without playing: {@code graph}, the editor, the checks of a whole game and the solver.
 *
 * <p>A {@link dev.kineo.load.internal.logic.Line} is one element, and tells what that reads and changes from the schema alone, so it serves an
 * unfinished document too. An {@link dev.kineo.load.internal.logic.Outline} gives the lines of each object of a checked scene.
 */
@NullMarked
package dev.kineo.load.internal.logic;

import org.jspecify.annotations.NullMarked;
