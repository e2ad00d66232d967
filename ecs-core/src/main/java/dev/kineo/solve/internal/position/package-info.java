/**
 * Reads a position out of a running game: all that matters, and nothing else.
 *
 * <p>A position is a row of <em>cells</em>, one for each variable and each object that matters and can change. A cell holds the number
 * that its present contents were given when they were first seen, so a position is a few bytes, and two are equal only if all contents are.
 */
@NullMarked
package dev.kineo.solve.internal.position;

import org.jspecify.annotations.NullMarked;
