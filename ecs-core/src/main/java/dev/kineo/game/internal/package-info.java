/** How input scripts are read and played. Not part of the promised API. */
@NullMarked
package dev.kineo.game.internal;

import org.jspecify.annotations.NullMarked;
