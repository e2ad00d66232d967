/** Copies a running game out as a {@code SaveFile}, and hashes that. Not part of the promised API. */
@NullMarked
package dev.kineo.game.internal.save.record;

import org.jspecify.annotations.NullMarked;
