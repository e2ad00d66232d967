package dev.kineo.solve.internal.play;

import dev.kineo.solve.internal.model.Thing;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can do.
 *
 * @param verb what
 * @param object what is clicked or dragged, or whose timer has been waited for
 * @param instance which of the created objects of that kind it is, or which option; from 0
 * @param target what it is dragged onto; null for nothing
 * @param targetInstance which of those; for a control, which of its keys
 * @param name of the key, the control, the option or Java's move
 */
public record Move(
        Verb verb,
        @Nullable Thing object,
        int instance,
        @Nullable Thing target,
        int targetInstance,
        String name) {

    static Move of(Verb verb, String name) {
        return new Move(verb, null, 0, null, 0, name);
    }

    /** The same for all moves that count as one: created objects go by their kind, and options by their text. */
    public Move sort() {
        return new Move(verb, object, 0, target, 0, name);
    }

    @Override
    public String toString() {
        return switch (verb) {
            case CLICK -> "click " + object;
            case SECONDARY_CLICK -> "click " + object + " with the secondary button";
            case DRAG -> "drag " + object + " onto " + Objects.toString(target, "nothing");
            case KEY, CONTROL -> "press " + name;
            case CHOOSE -> "choose \"" + name + '"';
            case WAIT -> "wait for " + object;
            case JAVA -> name;
        };
    }

    /** The sorts of move. */
    public enum Verb {
        CLICK,
        SECONDARY_CLICK,
        DRAG,
        KEY,
        CONTROL,
        CHOOSE,
        WAIT,
        JAVA
    }
}
