package dev.kineo.game;

import com.artemis.BaseSystem;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.game.internal.Director;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.time.InPhase;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Wiring;
import java.util.List;
import java.util.function.Consumer;

/**
 * Changes between the scenes of a game. A scene is named by its file, from the folder of the first one that was loaded,
 * with forward slashes; or by the name under which Java has defined it. A system can have this injected.
 *
 * <p>From outside a step, a change has happened when the call returns, and a scene that is missing or faulty throws
 * {@link dev.kineo.xml.LoadException}. From a callback or a system it happens once the queue is drained, and such a
 * fault goes to {@code Kineo.onWarning}. Either way the current scene then plays on.
 */
@InPhase(Wiring.FACADES)
public final class Scenes extends BaseSystem {
    private Director director;

    private Journal journal;

    /** Made by {@code KineoPlugin}. */
    public Scenes() {}

    /**
     * Defines a scene that has no file, which can then be gone to and overlaid by its name. It has the size of the game's first scene.
     *
     * @param building makes its entities, with the scene as the current one. It runs whenever the scene starts afresh. A load
     *     runs it too, for what is not saved, and then puts the saved entities in the place of those that it has made
     * @throws IllegalArgumentException if the name is empty or taken
     */
    public void define(String name, Runnable building) {
        director.define(name, building);
    }

    /** Changes to a scene. The one that is left stands still until it is entered again. */
    public void goTo(String scene) {
        goTo(scene, Reset.NONE);
    }

    /** The same, starting some or all of the game afresh. */
    public void goTo(String scene, Reset reset) {
        director.goTo(scene, reset, false);
    }

    /** Shows a scene over the current one, which stays drawn, frozen and deaf until {@link #back}. */
    public void overlay(String scene) {
        overlay(scene, Reset.NONE);
    }

    /** The same, starting some or all of the game afresh. A new game has nothing beneath it. */
    public void overlay(String scene, Reset reset) {
        director.goTo(scene, reset, true);
    }

    /** Leaves an overlay for the scene beneath it. With none beneath, it does nothing. */
    public void back() {
        director.back();
    }

    /** The scenes that are drawn: the lowest first, the current one last. Empty until one is loaded or gone to. */
    public List<String> shown() {
        return director.shown();
    }

    /** Listens for each change of scene but a load, before any state is entered there. It gets the scene's name. */
    @CanIgnoreReturnValue
    public Subscription onChange(Consumer<String> listener) {
        return journal.listen(EventKind.SCENE, (node, name) -> listener.accept(name));
    }

    @Override
    protected void initialize() {
        director = Parts.get(world, Director.class);
        journal = Parts.get(world, Journal.class);
    }

    @Override
    protected void processSystem() {
        setEnabled(false);
    }
}
