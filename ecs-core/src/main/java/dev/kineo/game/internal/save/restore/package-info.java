/** Builds a game from a {@code SaveFile}; {@code Restorer} explains how. Not part of the promised API. */
@NullMarked
package dev.kineo.game.internal.save.restore;

import org.jspecify.annotations.NullMarked;
