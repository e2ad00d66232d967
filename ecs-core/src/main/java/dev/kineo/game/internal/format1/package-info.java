/** Reads the saves of Kineo 1.0, by turning them into today's format. Not part of the promised API. */
@NullMarked
package dev.kineo.game.internal.format1;

import org.jspecify.annotations.NullMarked;
