package dev.kineo.load.internal.check;

import dev.kineo.expr.internal.VariableUse;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.ShownText;
import dev.kineo.scene.Font;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that XML names, and that can be checked only once it is known where its object stands in the scene. */
public sealed interface Requirement {
    /** A state of the object itself. */
    record OwnState(String state, SourceLocation spot) implements Requirement {}

    /** The size of an object, which an element needs unless the object holds one of some others. */
    record Sized(ObjectReference object, String element, List<String> instead, SourceLocation spot)
            implements Requirement {}

    /** The {@code w} or {@code h} of an object, as an attribute reads it. It is checked with the others, for cycles. */
    record SizeRead(ObjectReference object, String size, SourceLocation spot) {}

    /** An object. */
    record Present(ObjectReference object, Role role, SourceLocation spot) implements Requirement {}

    /** A state that a module sends an object to, if it has one of that name. */
    record Visit(ObjectReference object, String state) implements Requirement {}

    /** An object that has one of these elements of modules, or comes from a prefab. */
    record Part(ObjectReference object, List<String> anyOf, SourceLocation spot) implements Requirement {}

    /** What an object is named as, where that asks more of it than to be there. */
    enum Role {
        ANY,
        DESCENDANT,
        DROP_TARGET
    }

    /** A state of an object; {@code entered} if it is sent there, and not only looked at. */
    record State(ObjectReference object, String state, boolean entered, SourceLocation spot) implements Requirement {}

    /**
     * A variable; {@code global} if it is read where only the scene's and the game's are seen.
     *
     * @param item an index that it must have if it is a list
     */
    record Declared(String variable, VariableUse use, double item, boolean global, SourceLocation spot)
            implements Requirement {}

    /** An instance that is made during play, with its attributes as far as they are known. */
    record Instance(
            Element create,
            List<AttributeValue> attributes,
            @Nullable ObjectReference parent) implements Requirement {}

    /**
     * A text, whose translations are checked wherever it stands.
     *
     * @param object the one that shows it, if that is known
     * @param font the one that it shows in, if that is not the object's
     */
    record Shown(
            ShownText text,
            @Nullable ObjectReference object,
            @Nullable Font font) implements Requirement {}
}
