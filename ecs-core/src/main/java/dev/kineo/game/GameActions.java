package dev.kineo.game;

import com.artemis.BaseSystem;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.game.internal.Changes;
import dev.kineo.game.internal.FileNames;
import java.util.function.Consumer;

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
        return calling("goto", Scenes.class, scenes -> scenes.goTo(scene, reset));
    }

    /** See {@link Scenes#overlay(String)}. */
    public static Action overlay(String scene) {
        return overlay(scene, Reset.NONE);
    }

    /** See {@link Scenes#overlay(String, Reset)}. */
    public static Action overlay(String scene, Reset reset) {
        return calling("goto", Scenes.class, scenes -> scenes.overlay(scene, reset));
    }

    /** See {@link Scenes#back}. */
    public static Action back() {
        return calling("back", Scenes.class, Scenes::back);
    }

    /** See {@link Saves#save}. */
    public static Action save(String slot) {
        FileNames.ofSlot(slot);
        return calling("save", Saves.class, saves -> saves.save(slot));
    }

    /** See {@link Saves#load}. */
    public static Action load(String slot) {
        FileNames.ofSlot(slot);
        return calling("load", Saves.class, saves -> saves.load(slot));
    }

    /** Asks the window, or whatever else steps the game, to close it. */
    public static Action quit() {
        return calling("quit", Changes.class, Changes::quitInTurn);
    }

    private static <S extends BaseSystem> Action calling(String name, Class<S> system, Consumer<S> call) {
        return Actions.instant(name, (world, entity, owner) -> call.accept(world.getSystem(system)));
    }
}
