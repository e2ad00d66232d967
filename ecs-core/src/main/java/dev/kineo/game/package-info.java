/** What spans a whole game. An {@link dev.kineo.game.InputScript} plays it the same way every time. */
@NullMarked
package dev.kineo.game;

import org.jspecify.annotations.NullMarked;
