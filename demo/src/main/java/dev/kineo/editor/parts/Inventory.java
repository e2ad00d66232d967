package dev.kineo.editor.parts;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.session.Workspace;
import dev.kineo.xml.internal.FieldType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector2d;

/** The game's inventory: a row of things, in a file that every room shares. Each is absent, held or used. */
final class Inventory {
    static final String HELD = "held";
    static final String USED = "used";

    private static final String ID = "inventory";
    private static final String KIND = "inventory-item";
    private static final double ITEM_SIDE = 64;

    private final Room room;
    private final Workspace workspace;

    Inventory(Room room) {
        this.room = room;
        workspace = room.session.workspace();
    }

    /** The things that can be held, in this room's includes or in the game's inventory. */
    List<Choice> things() {
        Names names = room.edits.names();
        Map<String, Choice> things = new LinkedHashMap<>();
        Stream.concat(
                        bar().stream()
                                .flatMap(bar -> bar.children(Tags.OBJECT))
                                .filter(thing -> thing.value(Tags.OF_KIND).equals(KIND)),
                        names.objects().values().stream()
                                .filter(thing -> names.states(thing).keySet().containsAll(List.of(HELD, USED))))
                .forEach(thing -> {
                    Optional<Choice> picture = room.edits.choices().picture(thing.value(Tags.RESOURCE));
                    things.putIfAbsent(
                            thing.id(),
                            new Choice(
                                    thing.id(),
                                    "in the inventory",
                                    picture.map(Choice::picture).orElse(null),
                                    picture.map(Choice::fill).orElse(null)));
                });
        return List.copyOf(things.values());
    }

    /** Those, and then the pictures of which a new one can be made. */
    List<Choice> thingsAndPictures() {
        List<Choice> things = things();
        Set<String> known = things.stream().map(Choice::value).collect(Collectors.toSet());
        return Stream.concat(
                        things.stream(),
                        room.pictures().stream()
                                .filter(picture -> !known.contains(picture.value())
                                        && (picture.picture() != null || picture.fill() != null))
                                .map(picture ->
                                        new Choice(picture.value(), "a new thing", picture.picture(), picture.fill())))
                .toList();
    }

    /** The id of the thing that an answer names. If it names a picture, a thing is made of that. */
    String thing(String answer) {
        if (things().stream().noneMatch(thing -> thing.value().equals(answer))) {
            return add(room.freeName(answer), answer);
        }
        if (!room.edits.names().objects().containsKey(answer)) {
            require();
        }
        return answer;
    }

    /** Adds a thing that the player has yet to get, and gives its id. */
    @CanIgnoreReturnValue
    String add(String id, String picture) {
        Vector2d size = Room.sizeOf(room.picture(picture));
        size.mul(ITEM_SIDE / Math.max(size.x, size.y));
        Item bar = require();
        SceneDocument document = workspace.documents().of(bar).orElseThrow();
        String shown = pictureIn(document, picture);
        NewElement.of(
                        Tags.OBJECT,
                        Tags.ID,
                        id,
                        Tags.OF_KIND,
                        KIND,
                        "w",
                        Room.whole(size.x),
                        "h",
                        Room.whole(size.y),
                        Tags.RESOURCE,
                        shown)
                .writeInto(workspace.edits(document), bar);
        return id;
    }

    /** A thing with this picture that nothing gives to the player yet. */
    Optional<String> unobtainable(Choice picture) {
        Set<String> given = workspace.documents().all().stream()
                .flatMap(document -> document.items().stream())
                .flatMap(item -> item.is("set") && item.value("st").equals(HELD)
                        ? Stream.of(item.value("obj"))
                        : item.value(Tags.FIRST_STATE).equals(HELD) ? Stream.of(item.id()) : Stream.empty())
                .collect(Collectors.toSet());
        return things().stream()
                .filter(thing -> !given.contains(thing.value())
                        && Objects.equals(thing.picture(), picture.picture())
                        && Objects.equals(thing.fill(), picture.fill()))
                .map(Choice::value)
                .findFirst();
    }

    Optional<Item> bar() {
        return workspace.documents().all().stream()
                .flatMap(document -> Stream.ofNullable(document.root()))
                .filter(root ->
                        root.children(Tags.KIND).anyMatch(kind -> kind.id().equals(KIND)))
                .flatMap(root -> root.children(Tags.OBJECT))
                .filter(object -> object.children(Tags.OBJECT)
                                .anyMatch(thing -> thing.value(Tags.OF_KIND).equals(KIND))
                        || object.id().startsWith(ID))
                .findFirst();
    }

    /** The inventory's object, which this room then shows. If the game has none, it is made for every room. */
    @CanIgnoreReturnValue
    Item require() {
        Item bar = bar().orElse(null);
        if (bar == null) {
            bar = create();
            showInEveryRoom(bar);
        }
        include(room.session.scene(), bar);
        return bar;
    }

    /** Includes the inventory in every scene but the menus, which are taken to be those with objects but no picture. */
    void showInEveryRoom(Item bar) {
        for (Path scene : workspace.map().scenes()) {
            List<Item> objects = workspace.documents().find(scene).stream()
                    .flatMap(document -> document.items().stream())
                    .filter(item -> item.is(Tags.OBJECT))
                    .toList();
            if (objects.isEmpty()
                    || objects.stream()
                            .anyMatch(object -> !object.value(Tags.RESOURCE).isEmpty())) {
                include(scene, bar);
            }
        }
    }

    private void include(Path scene, Item bar) {
        Path file = bar.element().source().file();
        SceneDocument document = workspace.documents().find(scene).orElse(null);
        Item root = document == null ? null : document.root();
        if (document != null
                && root != null
                && root.is(Tags.SCENE)
                && !workspace.map().partsOf(scene).contains(file)) {
            Edits edits = workspace.edits(document);
            NewElement.of(Tags.INCLUDE, Tags.SOURCE, edits.choices().nameOf(file), "shared", "1")
                    .writeInto(edits, root);
        }
    }

    private Item create() {
        Path file = Stream.concat(
                        Stream.of(ID), IntStream.iterate(2, n -> n + 1).mapToObj(n -> ID + n))
                .map(name -> workspace.folder().resolve(name + ".xml"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        String text = """
                <?xml version="1.0" encoding="UTF-8"?>
                <!-- What the player carries. Every room includes it as shared. -->
                <scene>
                  <kind id="%s">
                    <st id="absent"><init visible="0"/></st>
                    <st id="held"><init visible="1"/></st>
                    <st id="used"><init visible="0"/></st>
                    <drag/>
                    <drop back="1"/>
                  </kind>

                  <obj id="%s" x="16" y="16" w="auto" h="84" px="0" py="0" z="100" layout="row" gap="12" padding="10" across="0.5">
                    <plate color="#171b28" al="0.7" corner="14"/>
                    <obj w="56" h="64" text="Bag" size="20"/>
                  </obj>
                </scene>
                """.formatted(KIND, room.freeName(ID));
        workspace.documents().write("Add Inventory", file, text.getBytes(StandardCharsets.UTF_8));
        workspace.documents().open(file);
        return bar().orElseThrow();
    }

    /** A picture that only this room declares is declared for the inventory too, under another name. */
    private String pictureIn(SceneDocument document, String picture) {
        String id = StringUtils.substringBefore(picture, "#");
        Item declared = room.edits.names().declared(FieldType.RES_ID).get(id);
        Path own = document.file().path();
        boolean found = declared == null
                ? document.file().folder().equals(room.session.document().file().folder())
                : workspace
                        .map()
                        .partsOf(own)
                        .contains(declared.element().source().file());
        if (found) {
            return picture;
        }
        Edits edits = workspace.edits(document);
        Item root = Objects.requireNonNull(document.root());
        Map<String, String> attributes = new HashMap<>();
        Optional<Path> source = Optional.ofNullable(room.picture(id).picture()).map(Choice.Sheet::file);
        if (declared != null) {
            Objects.requireNonNull(declared.type())
                    .fields()
                    .forEach(field -> attributes.put(field.id(), declared.value(field.id())));
            source = Names.file(declared, Tags.SOURCE);
        }
        source.ifPresent(file -> attributes.put(Tags.SOURCE, edits.choices().nameOf(file)));
        String wanted = id + "-carried";
        attributes.put(Tags.ID, wanted);
        Item copy = root.children(Tags.RESOURCE)
                .filter(other ->
                        other.id().equals(wanted) && other.value(Tags.SOURCE).equals(attributes.get(Tags.SOURCE)))
                .findFirst()
                .orElseGet(() -> edits.add(
                        root, Objects.requireNonNull(document.schema().root().child(Tags.RESOURCE)), attributes));
        return copy.id() + picture.substring(id.length());
    }
}
