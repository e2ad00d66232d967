/**
 * Checkpoints: copies of a running game that are written back into the very objects that they were taken from.
 *
 * <p>An owner describes its state by its fields. Every instance field is state, unless it is {@code transient}, which
 * marks scratch, caches and the listeners of the whole game. Functions and immutable descriptions are kept by reference,
 * so state must not hide in what a lambda captures. {@code CopyPolicy} says which classes are which.
 *
 * <p>The roots are Kineo's own systems, the nodes and components of all entities, and what the game has registered. A
 * {@code Walker} copies all that they lead to into a {@code GraphCopy}. Artemis's own tables go into a {@code WorldState}.
 * Since a restore makes no new objects, whatever refers to one of them, a lambda or a game's own field, stays valid.
 */
@NullMarked
package dev.kineo.game.internal.checkpoint;

import org.jspecify.annotations.NullMarked;
