/** What should be heard, as the game's state. Not part of the promised API. */
@NullMarked
package dev.kineo.sound.internal;

import org.jspecify.annotations.NullMarked;
