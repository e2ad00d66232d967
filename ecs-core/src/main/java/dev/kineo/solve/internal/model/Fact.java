package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.logic.Access;
import dev.kineo.xml.internal.Role;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One thing that play can read or change. Each state is a fact of its own, so that a button whose {@code disabled} matters does not
 * bring its hovering along.
 *
 * @param sort what it is
 * @param owner an object, a scene for its names and variables, or the game
 * @param name of the state, the property, the variable or the like
 */
public record Fact(Access.Sort sort, Thing owner, String name) {
    private static final List<String> PLACE =
            List.of("x", "y", "rot", "sx", "sy", "kx", "ky", "parallax", "upright", Access.EXISTS);
    private static final List<String> SHOWING = List.of("visible", "z", "sort", "raised", "clip");
    private static final List<String> BOX = List.of("w", "h", "px", "py", "hit", "points");

    /** What a state's entry sets, and a pixel's being hit depends on. */
    static final List<String> FRAME = List.of("picture", "col", "row");

    public static Fact property(Thing owner, String name) {
        return new Fact(Access.Sort.PROPERTY, owner, name);
    }

    public static Fact state(Thing owner, String name) {
        return new Fact(Access.Sort.STATE, owner, name);
    }

    /** All that decides where an object is in its scene. */
    static Stream<Fact> place(Thing thing) {
        return thing.lineage().stream().flatMap(link -> properties(link, PLACE));
    }

    /** All that decides where an object can be hit, but for what covers it. */
    public static Stream<Fact> shape(Thing thing) {
        Stream<Fact> own = thing.lineage().stream()
                .flatMap(link -> Stream.concat(
                        properties(link, SHOWING),
                        link.equals(thing) || link.gives("clip") ? box(link) : Stream.empty()));
        return Stream.concat(place(thing), own);
    }

    /** All that decides what an object keeps the pointer from. */
    public static Stream<Fact> cover(Thing thing) {
        Set<String> states = thing.statesWith(Role::isPointer);
        return Stream.concat(
                shape(thing),
                states.contains("") ? Stream.empty() : states.stream().map(state -> state(thing, state)));
    }

    /** Whether it is one of the schema's words for the whole game. */
    public boolean is(String word) {
        return sort == Access.Sort.GAME && name.equals(word);
    }

    private static Stream<Fact> box(Thing thing) {
        return Stream.of(
                        BOX,
                        thing.isShapedByFrames() ? FRAME : List.<String>of(),
                        thing.isShapedByFrames() ? List.of("flipX", "flipY", "tile") : List.<String>of())
                .flatMap(names -> properties(thing, names));
    }

    private static Stream<Fact> properties(Thing thing, List<String> names) {
        return names.stream().map(name -> property(thing, name));
    }
}
