/** Makes a game's sounds heard, through OpenAL. Not part of the promised API. */
@NullMarked
package dev.kineo.audio.internal;

import org.jspecify.annotations.NullMarked;
