package dev.kineo.game;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.game.internal.GameInstants;

/**
 * The calls of {@link Scenes} and {@link Saves} as actions that take no time, which can also stand in a machine's
 * sections. They happen in order once the queue is drained.
 */
@CheckReturnValue
public final class GameActions {
    private GameActions() {}

    /** See {@link Scenes#goTo(String)}. */
    public static Action goTo(String scene) {
        return goTo(scene, Reset.NONE);
    }

    /** See {@link Scenes#goTo(String, Reset)}. */
    public static Action goTo(String scene, Reset reset) {
        return new GameInstants.GoTo(scene, reset, false).make();
    }

    /** See {@link Scenes#overlay(String)}. */
    public static Action overlay(String scene) {
        return overlay(scene, Reset.NONE);
    }

    /** See {@link Scenes#overlay(String, Reset)}. */
    public static Action overlay(String scene, Reset reset) {
        return new GameInstants.GoTo(scene, reset, true).make();
    }

    /** See {@link Scenes#back}. */
    public static Action back() {
        return new GameInstants.Back().make();
    }

    /** See {@link Saves#save}. */
    public static Action save(String slot) {
        return new GameInstants.Save(slot).make();
    }

    /** See {@link Saves#load}. */
    public static Action load(String slot) {
        return new GameInstants.Load(slot).make();
    }

    /** Asks the window, or whatever else steps the game, to close it. */
    public static Action quit() {
        return new GameInstants.Quit().make();
    }
}
