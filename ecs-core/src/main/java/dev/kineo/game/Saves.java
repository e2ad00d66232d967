package dev.kineo.game;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.scene.Subscription;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Saves and loads the whole game, at any instant. A system can have this injected.
 *
 * <p>From outside a step, the work is done when the call returns, and a failure throws {@link SaveException}. From a
 * callback or a system it is done once the queue is drained, and a failure goes to {@code Kineo.onWarning}. Either way a
 * slot that fails emits {@code save-failed} or {@code load-failed}, and the game and the slot are as they were.
 *
 * <p>A slot's name is any short text without a slash or a backslash.
 */
public final class Saves extends BaseSystem {
    @Wire
    private SavedGames games;

    /** Made by {@code KineoPlugin}. */
    public Saves() {}

    /** Saves the game to a slot, in place of what that held. */
    public void save(String slot) {
        games.save(slot, "");
    }

    /**
     * Puts the game back as it was when the slot was saved; the clock runs on. Every entity of every scene is made anew,
     * so look actors up again. Those that were composed in Java are gone, unless the game has no scene file.
     */
    public void load(String slot) {
        games.load(slot, "");
    }

    /** Whether a slot holds a save. */
    public boolean exists(String slot) {
        return games.exists(slot);
    }

    /** Empties a slot, at once. */
    public void delete(String slot) {
        games.delete(slot);
    }

    /** Saves the game to a file, with the keys and the button that are down, for {@code Kineo.resume}. */
    public void write(Path file) {
        games.write(file);
    }

    /**
     * Keeps a game's own data in every save, as text in any form.
     *
     * @param name tells it from other data
     * @param writer gives the data as the game is saved
     * @param reader gets it back once all else has been loaded; for a save that has none, there is a warning instead
     * @throws IllegalArgumentException if the name is taken
     */
    @CanIgnoreReturnValue
    public Subscription keep(String name, Supplier<String> writer, Consumer<String> reader) {
        return games.keep(name, writer, reader);
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }
}
