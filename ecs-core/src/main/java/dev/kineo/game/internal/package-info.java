/**
 * How scenes are changed, games are saved and input scripts are played. Not part of the promised API.
 *
 * <p>All that a game has visited is one {@code Playthrough}. A new game, a load and a reload each build another beside
 * it, and only then throw the old one away, so a failure at any point leaves the running game as it was.
 */
@NullMarked
package dev.kineo.game.internal;

import org.jspecify.annotations.NullMarked;
