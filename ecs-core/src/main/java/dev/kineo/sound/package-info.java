/**
 * What a game has heard: effects, loops, one music, and the buses that they go through. {@link dev.kineo.sound.Audio}
 * is the way in. This package makes no noise, so a game runs the same with no device; a window makes it heard.
 *
 * <p>Which loops and which music play, and at what levels, is a part of the game: it is saved and checkpointed. How far
 * a file or a fade has got is not. Those go by the seconds that are heard, and so go on while the game is paused.
 */
@NullMarked
package dev.kineo.sound;

import org.jspecify.annotations.NullMarked;
