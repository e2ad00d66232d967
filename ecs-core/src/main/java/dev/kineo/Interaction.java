package dev.kineo;

import dev.kineo.game.internal.WindowLink;
import dev.kineo.input.InputFilter;
import dev.kineo.input.internal.InputQueue;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a module needs to make widgets: a say in what keys do, the pointer's present gesture, and the clipboard. */
public final class Interaction {
    private final Kineo game;
    private final Gestures gestures;

    Interaction(Kineo game) {
        this.game = game;
        gestures = Parts.get(game.world(), Gestures.class);
    }

    /** Adds a filter, for as long as the game lasts. Call it as the service is made. */
    public void addFilter(InputFilter filter) {
        LiveControls.of(game.world()).addFilter(filter);
    }

    /** What a press would go to now. */
    public Optional<Actor> underPointer() {
        return actorOf(game.picker.pick(game.input().x(), game.input().y()));
    }

    /** What the main button is down on. A listener of {@code Input.onButton} finds it here already. */
    public Optional<Actor> pressed() {
        return actorOf(gestures.pressedNode());
    }

    /** Whether an object is being dragged. */
    public boolean isDragging() {
        return game.entities.lifted() != null;
    }

    /** Ends the present press at once, with its {@code release} and no click. */
    public void cancelPress() {
        game.agenda.asTurn(gestures::cancelPress);
    }

    /** Clicks an entity, wherever the pointer is. */
    public void click(Actor actor) {
        if (actor.alive()) {
            game.agenda.asTurn(() -> gestures.click(actor.live()));
        }
    }

    /** From a listener of input: does some work once all that this input sets off has happened, and before the next input. */
    public void afterwards(Runnable work) {
        game.agenda.asTurn(() -> Parts.get(game.world(), InputQueue.class).afterwards(work));
    }

    /** Copies a text. A window hands it to the system's clipboard. */
    public void copy(String text) {
        Parts.get(game.world(), WindowLink.class).copy(text);
    }

    /** What the game last copied. The system's clipboard never shows here: it comes as typed text, so that a replay has it too. */
    public String copied() {
        return Parts.get(game.world(), WindowLink.class).copied();
    }

    private Optional<Actor> actorOf(@Nullable Node node) {
        return node == null || !node.isAlive() ? Optional.empty() : Optional.of(Actor.of(game, node));
    }
}
