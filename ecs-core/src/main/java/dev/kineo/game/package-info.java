/**
 * What spans a whole game. {@link dev.kineo.game.Scenes} changes between its scenes, {@link dev.kineo.game.Saves} saves
 * and loads it at any instant, and {@link dev.kineo.game.GameActions} has the same calls as actions. An {@link
 * dev.kineo.game.InputScript} plays it the same way every time.
 */
@NullMarked
package dev.kineo.game;

import org.jspecify.annotations.NullMarked;
