/**
 * What a Java game has registered as its state, and which fields count as state. Saves, checkpoints and the hash all go
 * by these descriptions. Not part of the promised API.
 */
@NullMarked
package dev.kineo.game.internal.state;

import org.jspecify.annotations.NullMarked;
