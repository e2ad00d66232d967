package dev.kineo.window;

import dev.kineo.scene.internal.Listeners;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Tells a program of its window's focus, and asks it before the window closes. Both come from the player, so they do not
 * reach a game that a script or the timeline is playing.
 */
final class WindowListeners {
    final Listeners<Consumer<Boolean>> ofFocus = new Listeners<>();
    final Listeners<BooleanSupplier> ofClosing = new Listeners<>();

    private final BooleanSupplier takesInput;
    private boolean focused;
    private boolean toldFocused;
    private boolean ending;

    WindowListeners(BooleanSupplier takesInput) {
        this.takesInput = takesInput;
    }

    void focus(boolean now) {
        focused = now;
        catchUp();
    }

    /** Tells of a change of focus that the game has missed. */
    void catchUp() {
        if (focused != toldFocused && takesInput.getAsBoolean()) {
            toldFocused = focused;
            ofFocus.tellBetweenTurns(listener -> listener.accept(toldFocused));
        }
    }

    /** Asks every listener, and ends unless one refuses. */
    void requestClose() {
        List<Boolean> answers = new ArrayList<>();
        if (!ending && takesInput.getAsBoolean()) {
            ofClosing.tellBetweenTurns(listener -> answers.add(listener.getAsBoolean()));
        }
        ending |= !answers.contains(false);
    }

    /** Ends without asking. */
    void end() {
        ending = true;
    }

    boolean isEnding() {
        return ending;
    }
}
