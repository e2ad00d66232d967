/** Plays a game's sound in a program that has no Kineo window. */
@NullMarked
package dev.kineo.audio;

import org.jspecify.annotations.NullMarked;
