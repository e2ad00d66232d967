package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/** A way to another room. */
final class ExitPart implements Part {
    @Override
    public Title title() {
        return new Title(
                "exit",
                "Exit",
                "A click on it leads to another room. A room that does not exist yet is made.",
                Subject.OBJECT);
    }

    @Override
    public List<String> needs() {
        return List.of("goto");
    }

    @Override
    public List<Question> questions(Room room) {
        return List.of(Question.required("to", "Leads to", "", room.otherScenes()));
    }

    @Override
    public String spotName(Map<String, String> answers) {
        return "to-" + FilenameUtils.getBaseName(Room.answer(answers, "to").replace('\0', '_'));
    }

    @Override
    public Item write(Room room, Map<String, String> answers) {
        Item exit = room.object();
        // A lock that is made an exit lets the player through only when it is open.
        Item holder = exit.children(Tags.STATE)
                .filter(state -> state.id().equals(LockPart.OPEN))
                .findFirst()
                .orElse(exit);
        NewElement.of("click")
                .holding(room.runAtObject(room.goTo(Room.answer(answers, "to"))))
                .writeInto(room.edits, holder);
        return exit;
    }
}
