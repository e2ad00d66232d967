/**
 * The search: breadth first, over all positions.
 *
 * <p>Positions are expanded in batches. Threads play the moves of a batch side by side, each in a game of its own, and one thread then numbers what
 * they have found in a fixed order, so the result is the same for any number of them. No position keeps a checkpoint: a thread comes to
 * one by replaying the shortest way to it from the nearest of the few that it has kept, and checks that it has arrived.
 */
@NullMarked
package dev.kineo.solve.internal.search;

import org.jspecify.annotations.NullMarked;
