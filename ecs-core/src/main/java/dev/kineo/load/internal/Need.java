package dev.kineo.load.internal;

import dev.kineo.expr.internal.Use;
import dev.kineo.scene.internal.Reference;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that XML names, and that can be checked only once it is known where its object stands in the scene. */
sealed interface Need {
    /** A state of the object itself. */
    record OwnState(String state, Spot spot) implements Need {}

    /** An object. */
    record Present(Reference object, Role role, Spot spot) implements Need {}

    /** What an object is named as, where that asks more of it than to be there. */
    enum Role {
        ANY,
        DESCENDANT,
        DROP_TARGET
    }

    /** A state of an object; {@code entered} if it is sent there, and not only looked at. */
    record State(Reference object, String state, boolean entered, Spot spot) implements Need {}

    /**
     * A variable; {@code global} if it is read where only the scene's and the game's are seen.
     *
     * @param item an index that it must have if it is a list
     */
    record Declared(String variable, Use use, double item, boolean global, Spot spot) implements Need {}

    /** An instance that is made during play, with its attributes as far as they are known. */
    record Instance(
            Element create,
            List<Given> attributes,
            @Nullable Reference parent) implements Need {}
}
