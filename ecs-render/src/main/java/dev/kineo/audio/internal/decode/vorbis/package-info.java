/**
 * A decoder of Ogg Vorbis, in the steps and the terms of the Vorbis I specification. It is written here because the
 * libraries that Java can have get surround sound wrong: stb_vorbis turns the reference encoder's 5.1 into noise, and
 * JOrbis refuses it. Not part of the promised API.
 */
@NullMarked
package dev.kineo.audio.internal.decode.vorbis;

import org.jspecify.annotations.NullMarked;
