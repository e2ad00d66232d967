package dev.kineo.input;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Subscription;
import java.util.List;

/**
 * A game's controls: those that the current scene declares, and those that Java defines for all scenes. A name that is
 * neither is refused with an {@link IllegalArgumentException}. Kineo implements it.
 */
public interface Controls {
    /** Adds a control to every scene that has none of that name, in place of an earlier one. Do so before the scenes that name it are loaded. */
    void define(Control control);

    /** The names of the current scene's controls, as they were declared, and then of those that Java has defined. */
    List<String> names();

    /** A control as it is now, with the player's own choices. */
    Control get(String name);

    /** 0 or 1 for a button. From -1 to 1 for an axis, where opposite keys give 0. */
    double value(String name);

    /** Whether it is down. A stick or a trigger goes down at half of its way. */
    boolean isHeld(String name);

    /** Whether it has gone down since the last step, even if it is up again. It is for a system to ask, so that no tap is lost. */
    boolean wentDown(String name);

    /** Whether it has come up since the last step. */
    boolean wentUp(String name);

    /** Listens for controls going down and coming up. */
    @CanIgnoreReturnValue
    Subscription onChange(Listener listener);

    /**
     * Gives a control the next key or button that goes down, which does nothing else. A key takes the place of its keys for
     * 1, and a pad's button or stick of the parts of the pad that give 1. The choice holds for every control of that name, and is kept between
     * launches as a persistent variable is. The main button of the pointer calls it off, unless the control was written with that.
     */
    void rebind(String name);

    /** The same for what gives an axis -1. */
    void rebindLess(String name);

    /** Whether a control is waiting for its new key. */
    boolean isRebinding(String name);

    /** Forgets the player's choices for a control, and stops waiting for one. */
    void reset(String name);

    /** Told of a control. */
    @FunctionalInterface
    interface Listener {
        /** The control of this name has gone down, or come up. */
        void changed(String name, boolean down);
    }
}
