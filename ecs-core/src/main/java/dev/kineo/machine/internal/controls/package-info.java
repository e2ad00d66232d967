/** The running controls: their values, and the keys that the player has chosen for them. Not part of the promised API. */
@NullMarked
package dev.kineo.machine.internal.controls;

import org.jspecify.annotations.NullMarked;
