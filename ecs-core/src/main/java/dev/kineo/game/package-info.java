/**
 * What spans a whole game. {@link dev.kineo.game.Scenes} changes between its scenes, {@link dev.kineo.game.Saves} saves
 * and loads it at any instant, and {@link dev.kineo.game.GameActions} has the same calls as actions.
 */
@NullMarked
package dev.kineo.game;

import org.jspecify.annotations.NullMarked;
