package dev.kineo.editor.parts;

import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Rooms;
import dev.kineo.editor.session.Session;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Bounds;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The scene that a part is being added to, and the object that it is made of. */
public final class Room {
    private static final String PICTURE = "picture";
    private static final String NAME = "name";
    private static final String SPOT_WIDTH = "120";
    private static final String SPOT_HEIGHT = "200";

    final Session session;
    final Edits edits;
    final Item root;

    private final Part part;
    private @Nullable Item object;

    /** The part is made of the object that is selected, if one is. */
    public Room(Session session, Part part) {
        this.session = session;
        this.part = part;
        edits = session.edits();
        Item top = session.document().root();
        if (top == null || !top.is(Tags.SCENE)) {
            throw new Refusal("A part needs a scene; open one, or mend this file first.");
        }
        if (!session.document().file().isNamed()) {
            throw new Refusal("Save the scene first, so that the game has a folder to live in.");
        }
        root = top;
        object = session.lead()
                .flatMap(Item::machine)
                .filter(machine ->
                        machine.enclosing(Tags.KIND).isEmpty() && part.title().subject() != Part.Subject.NONE)
                .orElse(null);
    }

    /** The object that was selected; empty if the part makes its own, or needs none. */
    public Optional<Item> selected() {
        return Optional.ofNullable(object);
    }

    public List<Question> questions() {
        List<Question> questions = new ArrayList<>();
        if (object == null && part.title().subject() != Part.Subject.NONE) {
            boolean seen = part.title().subject() == Part.Subject.PICTURE;
            questions.add(new Question(PICTURE, "Picture", "", seen ? "" : "none: a hot spot", pictures()));
            questions.add(Question.optional(NAME, "Name", "automatic", List.of()));
        }
        questions.addAll(part.questions(this));
        return questions;
    }

    /** Writes the part as one undo, and selects it. If it is refused, nothing is written. */
    public void make(Map<String, String> given) {
        Map<String, String> answers = new HashMap<>();
        for (Question question : questions()) {
            answers.put(
                    question.id(),
                    given.getOrDefault(question.id(), question.value()).strip());
            if (question.empty().isEmpty() && answer(answers, question.id()).isEmpty()) {
                throw new Refusal("“%s” is needed; fill it in.".formatted(question.label()));
            }
        }
        Item selected = object;
        List<Item> shown = new ArrayList<>();
        try {
            session.workspace().change("Add " + part.title().label(), () -> {
                if (answers.containsKey(PICTURE)) {
                    object = newObject(answers);
                }
                shown.add(part.write(this, answers));
            });
        } finally {
            object = selected;
        }
        session.select(shown);
    }

    static String answer(Map<String, String> answers, String id) {
        return answers.getOrDefault(id, "");
    }

    Item object() {
        return Objects.requireNonNull(object);
    }

    /** An attribute of an object, or else of its kinds. */
    String valueOf(Item machine, String attribute) {
        return edits.names().chain(machine).stream()
                .map(link -> link.value(attribute))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }

    double width() {
        return sizeOfScene("w");
    }

    double height() {
        return sizeOfScene("h");
    }

    List<Choice> pictures() {
        return edits.choices()
                .of(
                        root,
                        Objects.requireNonNull(
                                Objects.requireNonNull(type(Tags.OBJECT)).field(Tags.RESOURCE)));
    }

    /** Refuses a name that is no picture's. */
    Choice picture(String id) {
        return edits.choices()
                .picture(id)
                .orElseThrow(() -> new Refusal("There is no picture “%s”; choose one from the list.".formatted(id)));
    }

    /** The other scenes, from the game's folder. */
    List<Choice> otherScenes() {
        return session.workspace().map().scenes().stream()
                .filter(scene -> !scene.equals(session.scene()))
                .map(scene -> Choice.of(session.workspace().nameOf(scene), ""))
                .toList();
    }

    /** The step that goes to a scene, which is made if there is none of that name. */
    NewElement goTo(String answer) {
        Rooms rooms = new Rooms(session.workspace());
        Path file = rooms.fileNamed(answer);
        if (!session.workspace().exists(file)) {
            rooms.create(file);
        }
        return NewElement.of(
                "goto", "scene", Link.written(session.document().file().path(), file));
    }

    /** The object that walks; the first, if several do. */
    Optional<Item> hero() {
        Names names = edits.names();
        return names.objects().values().stream()
                .filter(other -> names.chain(other).stream()
                        .anyMatch(
                                link -> link.children(HeroPart.WALKER).findAny().isPresent()))
                .findFirst();
    }

    /** A run in which the hero, if there is one, first goes to the object. */
    NewElement runAtObject(NewElement... steps) {
        return NewElement.of("run").holding(walkTo(object(), false)).holding(steps);
    }

    /** The hero's walk to an object's foot, or to a place beside it. It follows the object when that is moved. */
    List<NewElement> walkTo(Item target, boolean beside) {
        Item hero = hero().orElse(null);
        if (hero == null || hero == target) {
            return List.of();
        }
        Extent extent = extentOf(target);
        double side = extent.x > width() / 2 ? -1 : 1;
        double across = beside ? side * (extent.width + extentOf(hero).width) / 2 : 0;
        Preview preview = session.still().orElse(null);
        if (preview == null
                || hero.parent() == target.parent()
                || preview.node(hero).isEmpty()) {
            return List.of(NewElement.of(
                    "walk", "obj", hero.id(), "x", offset("@self.x", across), "y", offset("@self.y", extent.below)));
        }
        Vector2d goal = preview.space(preview.node(hero).flatMap(Actor::parent).orElse(null))
                .invert()
                .transformPosition(new Vector2d(extent.x + across, extent.y + extent.below));
        return List.of(NewElement.of("walk", "obj", hero.id(), "x", whole(goal.x), "y", whole(goal.y)));
    }

    /** A line of the hero's or, in a room with none, of the object's. */
    NewElement remark(String text) {
        return NewElement.of("say", "obj", hero().map(Item::id).orElse(""), "text", text);
    }

    /** Where an object is in the scene. One that was made just now is not yet in the preview, and has its picture's size. */
    Extent extentOf(Item target) {
        Preview preview = session.still().orElse(null);
        Actor actor = preview == null ? null : preview.node(target).orElse(null);
        if (preview != null && actor != null) {
            Bounds bounds = actor.bounds(new Bounds());
            Vector2d pivot = preview.space(actor).transformPosition(new Vector2d());
            boolean standing = valueOf(target, "py").equals("1");
            return new Extent(pivot.x, pivot.y, bounds.right - bounds.left, standing ? 0 : bounds.bottom - pivot.y);
        }
        Vector2d size = edits.choices()
                .picture(valueOf(target, Tags.RESOURCE))
                .map(Room::sizeOf)
                .orElseGet(Vector2d::new);
        double pivot = NumberUtils.toDouble(valueOf(target, "py"), NumberUtils.toDouble(root.value("py"), 0.5));
        return new Extent(
                NumberUtils.toDouble(target.value("x")),
                NumberUtils.toDouble(target.value("y")),
                NumberUtils.toDouble(target.value("w"), size.x),
                NumberUtils.toDouble(target.value("h"), size.y) * (1 - pivot));
    }

    /** The size of a picture's first frame; for a fill, a square. */
    static Vector2d sizeOf(Choice picture) {
        Choice.Sheet sheet = picture.picture();
        if (sheet == null) {
            return new Vector2d(64);
        }
        try {
            Bitmap bitmap = sheet.bitmap();
            return new Vector2d((double) bitmap.width() / sheet.columns(), (double) bitmap.height() / sheet.rows());
        } catch (AssetException unreadable) {
            throw new Refusal(String.valueOf(unreadable.getMessage()));
        }
    }

    /** A name that no object has in any file, since the inventory's objects are seen from every room. */
    String freeName(String wanted) {
        Set<String> taken = session.workspace().documents().all().stream()
                .flatMap(document -> document.items().stream())
                .filter(item -> item.is(Tags.OBJECT))
                .map(Item::id)
                .collect(Collectors.toSet());
        String stem = wanted.substring(wanted.indexOf('#') + 1).replaceAll("[^\\p{L}\\p{M}\\p{N}_.-]", "_");
        return Stream.concat(Stream.of(stem), IntStream.iterate(2, n -> n + 1).mapToObj(n -> stem + n))
                .filter(name -> !taken.contains(name) && !name.equals(Tags.SELF))
                .findFirst()
                .orElseThrow();
    }

    void set(Item item, String attribute, String value) {
        edits.set("Set", List.of(new Setting(item, attribute, value)));
    }

    static String whole(double number) {
        return Long.toString(Math.round(number));
    }

    private Item newObject(Map<String, String> answers) {
        String picture = answer(answers, PICTURE);
        String name = answer(answers, NAME);
        boolean spot = picture.isEmpty();
        String shown = spot ? "" : picture(picture).value();
        String id = (name.isEmpty()
                        ? spot ? part.spotName(answers) : picture.substring(picture.indexOf('#') + 1)
                        : name)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_.-]", "_");
        return edits.add(
                root,
                Objects.requireNonNull(type(Tags.OBJECT)),
                Map.of(
                        Tags.ID,
                        id,
                        "x",
                        whole(width() / 2),
                        "y",
                        whole(height() * 0.6),
                        "w",
                        spot ? SPOT_WIDTH : "",
                        "h",
                        spot ? SPOT_HEIGHT : "",
                        Tags.RESOURCE,
                        shown));
    }

    private @Nullable ElementType type(String tag) {
        return session.document().schema().root().child(tag);
    }

    private double sizeOfScene(String side) {
        Item scene = session.workspace()
                .documents()
                .find(session.scene())
                .map(SceneDocument::root)
                .orElse(root);
        Field field = Objects.requireNonNull(session.document().schema().root().field(side));
        return NumberUtils.toDouble(scene.value(side), Double.parseDouble(field.value()));
    }

    private static String offset(String property, double by) {
        long pixels = Math.round(by);
        return "{" + property + (pixels == 0 ? "" : (pixels < 0 ? " - " : " + ") + Math.abs(pixels)) + "}";
    }

    /** An object's pivot, its width, and how far its foot is below the pivot. */
    record Extent(double x, double y, double width, double below) {}
}
