package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.session.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The inventory by itself. The parts that need one make it unasked. */
final class InventoryPart implements Part {
    @Override
    public Title title() {
        return new Title(
                "inventory",
                "Inventory",
                "A bag that every room shows. What is in it can be dragged onto what it is used with.",
                Subject.NONE);
    }

    @Override
    public List<String> needs() {
        return List.of("plate");
    }

    @Override
    public List<Question> questions(Room room) {
        return List.of(Question.optional("first", "Starts with", "nothing", new Inventory(room).thingsAndPictures()));
    }

    @Override
    public Item write(Room room, Map<String, String> answers) {
        Inventory inventory = new Inventory(room);
        Item bar = inventory.require();
        inventory.showInEveryRoom(bar);
        String first = Room.answer(answers, "first");
        if (!first.isEmpty()) {
            String id = inventory.thing(first);
            Item thing = Objects.requireNonNull(room.edits.names().objects().get(id));
            Workspace workspace = room.session.workspace();
            workspace
                    .edits(workspace.documents().of(thing).orElseThrow())
                    .set("Set", List.of(new Setting(thing, Tags.FIRST_STATE, Inventory.HELD)));
        }
        return room.root;
    }
}
