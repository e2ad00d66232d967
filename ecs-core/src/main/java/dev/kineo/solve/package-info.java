/**
 * Proves that a game can be won, and finds the moves after which it cannot. Begin with {@link dev.kineo.solve.Solver}.
 *
 * <p>It plays the real game from checkpoints, so it has no rules of its own. What matters to the goal it learns from what the schema says that each
 * element reads and changes.
 */
@NullMarked
package dev.kineo.solve;

import org.jspecify.annotations.NullMarked;
