package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.Tags;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Something that lies in a room until it is taken. The one in the inventory gets its name, as that is what logic asks about. */
final class ThingPart implements Part {
    @Override
    public Title title() {
        return new Title(
                "thing",
                "Thing to Pick Up",
                "A click takes it out of the room and puts it into the inventory, which is made if the game has none.",
                Subject.PICTURE);
    }

    @Override
    public List<String> needs() {
        return List.of("plate", "say");
    }

    @Override
    public List<Question> questions(Room room) {
        return List.of(Question.optional("remark", "Remark", "none", List.of()));
    }

    @Override
    public Item write(Room room, Map<String, String> answers) {
        Item loose = room.object();
        String picture = room.valueOf(loose, Tags.RESOURCE);
        if (picture.isEmpty()) {
            throw new Refusal(
                    "“%s” has no picture to show in the inventory; give it one first.".formatted(loose.title()));
        }
        Inventory inventory = new Inventory(room);
        String name = room.edits.requireId(loose);
        // A lock or a character may have asked for it already, by its picture.
        Optional<String> awaited = inventory.unobtainable(room.picture(picture));
        // Then its own name is only that thing's with a number, unless the author has chosen one.
        String stem = awaited.orElse(name);
        if (name.matches(Pattern.quote(stem) + "\\d*")) {
            room.edits.set(List.of(loose), loose.naming().orElseThrow(), room.freeName("loose-" + stem));
        }
        String id = awaited.map(inventory::thing).orElseGet(() -> inventory.add(room.freeName(name), picture));
        String remark = Room.answer(answers, "remark");
        NewElement run = room.runAtObject(NewElement.setState(id, Inventory.HELD));
        if (!remark.isEmpty()) {
            run = run.holding(NewElement.of("hide"), room.remark(remark));
        }
        NewElement.of("click").holding(run.holding(NewElement.of("removeSelf"))).writeInto(room.edits, loose);
        return loose;
    }
}
