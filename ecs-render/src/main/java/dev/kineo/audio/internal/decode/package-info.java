/** Turns sound files into stereo samples. Not part of the promised API. */
@NullMarked
package dev.kineo.audio.internal.decode;

import org.jspecify.annotations.NullMarked;
