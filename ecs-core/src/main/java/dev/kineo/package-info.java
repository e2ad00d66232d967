/**
 * The front door. {@link dev.kineo.Kineo} is a game: an ordinary Artemis world with Kineo's systems in it, and the calls
 * that a game needs most. {@link dev.kineo.Actor} is a safe reference to one entity. A game that has a world of its own
 * adds {@link dev.kineo.KineoPlugin} to it. An {@link dev.kineo.InputScript} plays a game the same way every time.
 */
@NullMarked
package dev.kineo;

import org.jspecify.annotations.NullMarked;
