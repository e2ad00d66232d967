package dev.kineo.editor.parts;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.sentences.Cards;
import dev.kineo.xml.internal.Role;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** The player's character, who walks to each click, and the floor that they walk on. */
final class HeroPart implements Part {
    static final String WALKER = "walker";

    private static final String AREA = "area";
    private static final String SPEED = "0.3";
    private static final int MARGIN = 30;

    @Override
    public Title title() {
        return new Title(
                "hero",
                "Hero with a Walk Area",
                "Walks to where the player clicks, and to each thing before using it. The floor is an outline whose corners can be dragged.",
                Subject.PICTURE);
    }

    @Override
    public List<String> needs() {
        return List.of(WALKER);
    }

    @Override
    public List<Question> questions(Room room) {
        return List.of(Question.optional("walking", "While walking", "the same picture", room.pictures()));
    }

    @Override
    public Item write(Room room, Map<String, String> answers) {
        room.hero().ifPresent(other -> {
            throw new Refusal("This room has a hero already: “%s”.".formatted(other.id()));
        });
        Item hero = room.object();
        String name = room.edits.requireId(hero);
        Room.Extent extent = room.extentOf(hero);
        if (!Fields.isComputed(hero.value("y"))) {
            room.set(hero, "y", Room.whole(NumberUtils.toDouble(room.valueOf(hero, "y")) + extent.below()));
        }
        room.set(hero, "py", "1");
        if (room.valueOf(hero, "z").isEmpty()
                && Objects.requireNonNull(hero.parent()).value("sort").isEmpty()) {
            room.set(hero, "z", "1");
        }
        Item floor = room.root.subtree().stream()
                .filter(item -> item.is(Tags.OBJECT)
                        && item.enclosing(Tags.KIND).isEmpty()
                        && item.children(AREA).findAny().isPresent())
                .findFirst()
                .orElseGet(() -> newFloor(room, name, extent.y() + extent.below()));
        String walking = Room.answer(answers, "walking");
        NewElement.of(
                        WALKER,
                        AREA,
                        room.edits.requireId(floor),
                        "v",
                        SPEED,
                        "right",
                        walking.isEmpty() ? "" : room.picture(walking).value())
                .writeInto(room.edits, hero);
        addWalks(room, floor);
        return floor.children(AREA).findFirst().orElseThrow();
    }

    /** Adds a floor with a walk area. It lies under everything else, and takes the clicks that nothing else does. */
    private static Item newFloor(Room room, String hero, double foot) {
        String top = Room.whole(Math.max(0.4 * room.height(), Math.min(0.7 * room.height(), foot - MARGIN)));
        String bottom = Room.whole(room.height() - MARGIN);
        String right = Room.whole(room.width() - MARGIN);
        String points = "%d,%s %s,%2$s %3$s,%s %1$d,%4$s".formatted(MARGIN, top, right, bottom);
        Item before = room.root.children().stream()
                .takeWhile(child -> !child.is(Tags.OBJECT) && !Link.isSharedInclude(child))
                .reduce((earlier, later) -> later)
                .orElse(null);
        String id = room.edits.names().objects().containsKey("floor") ? room.freeName("floor") : "floor";
        return NewElement.of(
                        Tags.OBJECT,
                        Tags.ID,
                        id,
                        "w",
                        Room.whole(room.width()),
                        "h",
                        Room.whole(room.height()),
                        "px",
                        "0",
                        "py",
                        "0",
                        "cursor",
                        "arrow")
                .holding(
                        NewElement.of(AREA, "points", points),
                        NewElement.of("click")
                                .holding(NewElement.of("run")
                                        .holding(NewElement.of(
                                                "walk", "obj", hero, "x", "{pointer.x}", "y", "{pointer.y}"))))
                .writeAfter(room.edits, room.root, before);
    }

    /** The parts that were made before the hero get the walks that they would have had. */
    private static void addWalks(Room room, Item floor) {
        for (Item run : room.root.subtree()) {
            Item section = run.parent();
            Item owner = Cards.ownerOf(run);
            if (run.is(Role.RUN)
                    && section != null
                    && (section.is(Role.CLICK) || section.is(Role.DROP))
                    && owner != floor
                    && run.enclosing(Tags.KIND).isEmpty()
                    && run.children("walk").findAny().isEmpty()
                    && run.children().stream()
                            .anyMatch(step ->
                                    Stream.of("goto", "say", "choose", "set").anyMatch(step::is))
                    && owner.value("text").isEmpty()) {
                boolean talk = run.children("choose").findAny().isPresent();
                room.walkTo(owner, talk).forEach(walk -> walk.writeAfter(room.edits, run, null));
            }
        }
    }
}
