package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Choice;
import java.util.List;
import java.util.Map;

/** Something that opens when the right thing is dragged onto it. */
final class LockPart implements Part {
    static final String OPEN = "open";

    private static final String LOCKED = "locked";

    @Override
    public Title title() {
        return new Title(
                "lock",
                "Lock and Key",
                "It opens when its key is dragged onto it from the inventory. What a click on it did before, it does only once it is open.",
                Subject.OBJECT);
    }

    @Override
    public List<String> needs() {
        return List.of("plate", "say");
    }

    @Override
    public List<Question> questions(Room room) {
        List<Choice> things = new Inventory(room).thingsAndPictures();
        return List.of(
                Question.required("key", "Key", "", things),
                Question.required("locked", "Remark", "It is locked.", List.of()),
                Question.optional("opened", "Picture when open", "the same", room.pictures()),
                Question.optional("gives", "Inside is", "nothing", things),
                Question.optional("to", "Leads to", "nowhere", room.otherScenes()));
    }

    @Override
    public Item write(Room room, Map<String, String> answers) {
        Item lock = room.object();
        if (!room.edits.names().states(lock).isEmpty()) {
            throw new Refusal(
                    "“%s” has states already; make the lock of an object that has none.".formatted(lock.title()));
        }
        Inventory inventory = new Inventory(room);
        String key = inventory.thing(Room.answer(answers, "key"));
        List<Item> clicks = lock.children("click")
                .filter(click -> click.value("button").isEmpty())
                .toList();
        NewElement opening = room.runAtObject(
                NewElement.setState(key, Inventory.USED), NewElement.setState(room.edits.requireId(lock), OPEN));
        String inside = Room.answer(answers, "gives");
        if (!inside.isEmpty()) {
            String found = inventory.thing(inside);
            opening = opening.holding(
                    NewElement.setState(found, Inventory.HELD), room.remark("I have found the %s.".formatted(found)));
        }
        NewElement.of(Tags.STATE, Tags.ID, LOCKED)
                .holding(
                        NewElement.of("click").holding(room.runAtObject(room.remark(Room.answer(answers, "locked")))),
                        NewElement.of("drop", "obj", key, "both", "1", "back", "1")
                                .holding(opening))
                .writeInto(room.edits, lock);
        Item open = NewElement.of(Tags.STATE, Tags.ID, OPEN).writeInto(room.edits, lock);
        String opened = Room.answer(answers, "opened");
        if (!opened.isEmpty()) {
            NewElement.of("draw", Tags.RESOURCE, room.picture(opened).value()).writeInto(room.edits, open);
        }
        if (!clicks.isEmpty()) {
            room.edits.move(clicks, open, open.children().size());
        }
        String to = Room.answer(answers, "to");
        if (!to.isEmpty()) {
            NewElement.of("click").holding(room.runAtObject(room.goTo(to))).writeInto(room.edits, open);
        }
        return lock;
    }
}
