/** Plays a real game as a patient player does: one move, and then time until all that matters has come to rest. */
@NullMarked
package dev.kineo.solve.internal.play;

import org.jspecify.annotations.NullMarked;
