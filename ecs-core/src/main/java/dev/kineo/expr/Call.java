package dev.kineo.expr;

import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import java.util.Optional;

/** The arguments of one call of a function, as its expression is compiled. One that is of the wrong type is a load error. Kineo implements it. */
public interface Call {
    /** How many there are. */
    int size();

    /** An argument as a number. */
    Value number(int index);

    /** An argument as text. */
    Words words(int index);

    /** An argument that stands in quotes, and so is known at load. */
    Optional<String> quoted(int index);

    /** An argument that names an object. One in quotes is checked at load. */
    Target object(int index);

    /**
     * Whether the result goes into a text on show. Only then may it depend on the language, so that variables, tests and saves never do.
     * A function that asks is worked out again when the language changes, even in a text that a {@code set} gave.
     */
    boolean isShown();
}
