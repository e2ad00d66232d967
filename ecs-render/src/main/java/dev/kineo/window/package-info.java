/** The game's window: it draws the frames, plays the sound, and feeds the pointer and the keys to the game's input. */
@NullMarked
package dev.kineo.window;

import org.jspecify.annotations.NullMarked;
