package dev.kineo.expr.internal;

import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Reference;

/** Gives meaning to the names in an expression. Whoever knows the scene checks them, now or later. */
public interface Names {
    /** Notes what the variable whose name begins at an offset of the expression is taken for. */
    void use(String name, Use use, int offset);

    /** Notes which item of the list at an offset is read. */
    void item(String list, Value index, int offset);

    /** Notes that the expression touches more than constants. */
    void reach(Reach reach);

    /** The object whose name, after an {@code @}, begins at an offset. */
    Reference object(String name, int offset);

    /** The file and line of an offset, for an error during play. */
    String place(int offset);
}
