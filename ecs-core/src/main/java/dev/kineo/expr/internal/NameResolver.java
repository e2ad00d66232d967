package dev.kineo.expr.internal;

import dev.kineo.expr.AccessLevel;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.ObjectReference;
import java.util.Optional;

/** Gives meaning to the names in an expression. Whoever knows the scene checks them, now or later. */
public interface NameResolver {
    /** Notes what the variable whose name begins at an offset of the expression is taken for. */
    void use(String name, VariableUse use, int offset);

    /** Notes which item of the list at an offset is read. */
    void item(String list, Value index, int offset);

    /** Notes that the expression touches more than constants. */
    void reach(AccessLevel reach);

    /** The object whose name, after an {@code @}, begins at an offset. */
    ObjectReference object(String name, int offset);

    /** Notes that a property of an object is read at an offset. */
    default void property(ObjectReference object, String property, int offset) {}

    /** Checks the name of a control, which stands at an offset. */
    default void control(String name, int offset) {}

    /** The file and line of an offset, for an error during play. */
    String place(int offset);

    /** How to add the module that has a function or a property which the game lacks. */
    default Optional<String> provider(String what, String name) {
        return Optional.empty();
    }
}
