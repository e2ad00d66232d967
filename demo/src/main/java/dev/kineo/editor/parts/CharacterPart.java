package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Choice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Someone to talk to, who may want a thing and may give one. */
final class CharacterPart implements Part {
    @Override
    public Title title() {
        return new Title(
                "character",
                "Character",
                "A click starts a talk, which you then rewrite on its card. They may want a thing, and give one for it.",
                Subject.OBJECT);
    }

    @Override
    public List<String> needs() {
        return List.of("plate", "say", "choose");
    }

    @Override
    public List<Question> questions(Room room) {
        List<Choice> things = new Inventory(room).thingsAndPictures();
        return List.of(
                Question.required("greeting", "Greeting", "Hello.", List.of()),
                Question.optional("wants", "Wants", "nothing", things),
                Question.optional("gives", "Gives", "nothing", things));
    }

    @Override
    public Item write(Room room, Map<String, String> answers) {
        Item character = room.object();
        String name = room.edits.requireId(character);
        Inventory inventory = new Inventory(room);
        Function<String, Optional<String>> thing = question -> Optional.of(Room.answer(answers, question))
                .filter(answer -> !answer.isEmpty())
                .map(inventory::thing);
        Optional<String> wanted = thing.apply("wants");
        Optional<String> given = thing.apply("gives");
        List<NewElement> gift = given.map(
                        id -> List.of(say("Take this %s.".formatted(id)), NewElement.setState(id, Inventory.HELD)))
                .orElse(List.of());
        NewElement choice = NewElement.of("choose", "again", "1")
                .holding(NewElement.of("option", "text", "Who are you?")
                        .holding(say("I am %s.".formatted(StringUtils.capitalize(name)))));
        List<NewElement> trade = Stream.concat(
                        wanted.stream()
                                .flatMap(id -> Stream.of(NewElement.setState(id, Inventory.USED), say("Thank you!"))),
                        gift.stream())
                .toList();
        if (wanted.isPresent()) {
            String id = wanted.get();
            choice = choice.holding(
                    NewElement.of("option", "text", "Can I help you?", "obj", id, "st", "absent")
                            .holding(say("Bring me the %s.".formatted(id))),
                    NewElement.of("option", "text", "Here is the %s.".formatted(id), "obj", id, "st", Inventory.HELD)
                            .holding(trade));
        } else if (given.isPresent()) {
            choice = choice.holding(NewElement.of("option", "text", "Have you anything for me?", "once", "1")
                    .holding(gift));
        }
        NewElement approach = NewElement.of("run").holding(room.walkTo(character, true));
        NewElement.of("click")
                .holding(approach.holding(
                        say(Room.answer(answers, "greeting")),
                        choice.holding(NewElement.of("option", "text", "Goodbye.", "last", "1"))))
                .writeInto(room.edits, character);
        wanted.ifPresent(id -> NewElement.of("drop", "obj", id, "both", "1", "back", "1")
                .holding(approach.holding(trade))
                .writeInto(room.edits, character));
        return character;
    }

    private static NewElement say(String text) {
        return NewElement.of("say", "text", text);
    }
}
