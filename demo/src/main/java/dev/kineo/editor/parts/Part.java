package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Schema;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something that most adventures have, which can be written from a few answers. */
public interface Part {
    /** Those whose elements a schema has, in the order in which a game is best made of them. */
    static List<Part> all(Schema schema) {
        Set<String> known = schema.parts().stream().map(ElementType::id).collect(Collectors.toSet());
        return Stream.of(
                        new HeroPart(),
                        new ExitPart(),
                        new ThingPart(),
                        new InventoryPart(),
                        new LockPart(),
                        new CharacterPart())
                .filter(part -> known.containsAll(part.needs()))
                .toList();
    }

    /** Parts are made of a scene's objects, or in the scene itself. */
    static List<Part> offeredAt(Item item, Schema schema) {
        boolean fits = item.is(Tags.SCENE)
                || (item.is(Tags.OBJECT)
                        && item.enclosing(Tags.KIND).isEmpty()
                        && item.enclosing(Tags.SCENE).isPresent());
        return fits ? all(schema) : List.of();
    }

    /** What it is, and how it is listed. */
    Title title();

    /** The modules' elements that it cannot do without. */
    List<String> needs();

    List<Question> questions(Room room);

    /** The name of a hot spot that is made for it. */
    default String spotName(Map<String, String> answers) {
        return title().id();
    }

    /** Writes it, and gives what the author will want to look at next. The answers have been checked. */
    Item write(Room room, Map<String, String> answers);

    /**
     * What a part is called, and what it is made of.
     *
     * @param id for widgets' names
     * @param label as a menu shows it
     * @param about what it does, in a sentence or two
     * @param subject what it is made of
     */
    record Title(String id, String label, String about, Subject subject) {}

    /** What a part is made of. Where no object is selected, one is made. */
    enum Subject {
        NONE,
        /** An object, which may be a mere hot spot. */
        OBJECT,
        /** An object that shows a picture. */
        PICTURE
    }
}
