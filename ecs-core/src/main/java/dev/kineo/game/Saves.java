package dev.kineo.game;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Subscription;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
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
@InPhase(Wiring.FACADES)
public final class Saves extends BaseSystem {
    private SavedGames games;

    private Registrations registrations;

    /** Made by {@code KineoPlugin}. */
    public Saves() {}

    /** Saves the game to a slot, in place of what that held. */
    public void save(String slot) {
        games.save(slot, "");
    }

    /**
     * Puts the game back as it was when the slot was saved; the clock runs on. Every entity of every scene is made anew,
     * so look actors up again. Those that Java composed and that are not saved are gone, unless they were made outside any scene.
     */
    public void load(String slot) {
        games.load(slot, "");
    }

    /** Whether a slot holds a save. */
    public boolean exists(String slot) {
        return games.exists(slot);
    }

    /** A slot's date, time played and picture; empty if it holds no save. */
    public Optional<SlotInfo> info(String slot) {
        return games.info(slot);
    }

    /** Sets what gives each save to a slot its picture, of at most 1,024 pixels a side. A window does that by itself. */
    @CanIgnoreReturnValue
    public Subscription takePicturesWith(Supplier<Bitmap> camera) {
        return games.takePicturesWith(Objects.requireNonNull(camera, "camera"));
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
     * Gives a component a lasting name, under which it is saved. An entity that has it is saved too, with all under it.
     * Once a game has such a component, every action that Java runs is saved.
     *
     * <p>Its fields may be numbers, booleans, strings, enums, actors, handles, pictures, sounds, fonts, JOML vectors, records,
     * and arrays, lists, sets and maps of these. Transient ones are left out. At a load, a field that is new keeps its default,
     * one that is gone is skipped, and one whose type has changed keeps its default with a warning.
     *
     * @throws IllegalArgumentException if it has another field, or the name is taken
     */
    public void component(String name, Class<? extends Component> type) {
        registrations.component(name, type);
    }

    /**
     * Keeps the fields of an object, such as a system, in saves and checkpoints, and sets them again at a load. They may
     * be those of a saved {@link #component}; what Artemis injects into a system is left out.
     *
     * @throws IllegalArgumentException if it has another field, or the name is taken
     */
    @CanIgnoreReturnValue
    public Subscription state(String name, Object owner) {
        return registrations.state(name, owner);
    }

    /**
     * Gives a lasting name to something that a save cannot describe: a callback, an easing, a leaf, a property, a machine
     * or a whole action. A load finds it again by that name, so name it before any load. The same code may give the name
     * again, and a load then finds the newest.
     *
     * @return the very thing that was passed
     * @throws IllegalArgumentException if something of another class has the name
     */
    @CanIgnoreReturnValue
    public <T> T named(String name, T thing) {
        registrations.name(name, Objects.requireNonNull(thing, "thing"));
        return thing;
    }

    /** Keeps a game's own data in every save, as text in any form.
     *
     * @param name tells it from other data
     * @param writer gives the data as the game is saved
     * @param reader gets it back once all else has been loaded; for a save that has none, there is a warning instead. If it throws, the load fails and the game is as it was
     * @throws IllegalArgumentException if the name is taken
     */
    @CanIgnoreReturnValue
    public Subscription keep(String name, Supplier<String> writer, Consumer<String> reader) {
        return games.keep(name, writer, reader);
    }

    @Override
    protected void initialize() {
        games = Parts.get(world, SavedGames.class);
        registrations = Parts.get(world, Registrations.class);
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }
}
