package dev.kineo.editor.edits;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.names.CopyRenaming;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.GameRenaming;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Names;
import dev.kineo.scene.Picture;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets attributes, and adds, removes, moves and pastes elements, as the schema allows. */
public final class Edits {
    private final SceneDocument document;
    private @Nullable Names names;
    private Map<String, Picture> atlases = Map.of();
    private long namesRevision;
    private @Nullable Path host;

    public Edits(SceneDocument document) {
        this.document = document;
    }

    /** The names of the text as it is now. */
    public Names names() {
        if (names == null || namesRevision != document.documents().revision()) {
            names = new Names(document, host == null ? document.file().path() : host);
            namesRevision = document.documents().revision();
        }
        return names;
    }

    public Choices choices() {
        return new Choices(names(), document.file().folder(), atlases);
    }

    /** Has the frames and clips of these atlases offered as pictures. */
    public void offer(Map<String, Picture> byId) {
        atlases = byId;
    }

    /** Sets the scene in which names are looked up: one that includes this file, or this file itself. */
    public void setHost(Path scene) {
        host = scene;
        names = null;
    }

    /** Gives an attribute of some items a value. A name is changed wherever it is referred to. */
    public void set(List<Item> items, Field field, String value) {
        Item first = items.get(0);
        if (!Item.isNaming(field) || value.isEmpty()) {
            set(
                    "Set " + field.label(),
                    items.stream()
                            .map(item -> new Setting(item, field.id(), value))
                            .toList());
        } else if (!value.equals(first.value(field.id()))) {
            if (names().isTaken(first, value)) {
                throw new Refusal("The name \"%s\" is taken; choose another.".formatted(value));
            }
            if (!isName(field, value)) {
                throw new Refusal("\"%s\" cannot be a name here. %s".formatted(value, field.about()));
            }
            new GameRenaming(document.documents()).rename(names(), first, field, value);
        }
    }

    /** Sets attributes as one change. One that is set to its default is taken out of the file. */
    public void set(String label, List<Setting> settings) {
        Markup markup = markup();
        List<Splice> splices = new ArrayList<>();
        for (Setting setting : settings) {
            Item item = setting.item();
            Attribute written = item.element().attribute(setting.attribute().toLowerCase(Locale.ROOT));
            if (!Fields.isDefault(field(item, setting.attribute()), setting.value())) {
                splices.add(markup.set(item, setting.attribute(), setting.value()));
            } else if (written != null) {
                splices.add(markup.remove(written));
            }
        }
        document.apply(label, splices);
    }

    /** Adds a child. One that others refer to gets a free name, which begins with its id if the attributes give one. */
    @CanIgnoreReturnValue
    public Item add(Item parent, ElementType type, Map<String, String> attributes) {
        Map<String, String> written = new LinkedHashMap<>();
        for (Field field : type.fields()) {
            String value = attributes.getOrDefault(field.id(), "");
            if (Item.isNaming(field)) {
                written.put(
                        field.id(),
                        free(
                                value.isEmpty() ? type.id().replace('-', '_') + 1 : value,
                                names().takenIn(parent, type.id().toLowerCase(Locale.ROOT))));
            } else if (!Fields.isDefault(field, value)) {
                written.put(field.id(), value);
            }
        }
        return insert("Add " + type.label(), parent, lastBefore(parent, type), Markup.element(type.id(), written))
                .get(0);
    }

    /** A number as it is written, or else as the item's kind or the schema gives it; empty if it is no plain number. */
    public Optional<Double> number(Item item, String attribute) {
        Field field = field(item, attribute);
        return Fields.literal(field, item.value(attribute).isEmpty() ? field.value() : item.value(attribute))
                .filter(Double.class::isInstance)
                .map(Double.class::cast);
    }

    /** An object's id. One that has none is given one, after its picture or its kind. */
    public String requireId(Item object) {
        if (object.id().isEmpty()) {
            String wanted = Stream.of(object.value(Tags.RESOURCE), object.value(Tags.OF_KIND), Tags.OBJECT + 1)
                    .filter(name -> name.matches("[\\p{L}\\p{M}\\p{N}_.-]+"))
                    .findFirst()
                    .orElseThrow();
            Item holder = Objects.requireNonNullElse(object.parent(), object);
            set(
                    "Name Object",
                    List.of(new Setting(object, Tags.ID, free(wanted, names().takenIn(holder, Tags.OBJECT)))));
        }
        return object.id();
    }

    public void delete(List<Item> items) {
        Markup markup = markup();
        document.apply("Delete", movable(items).stream().map(markup::remove).toList());
    }

    /** Whether an item has a sibling that many places away. */
    public static boolean canShift(Item item, int by) {
        Item parent = item.parent();
        int index = parent == null ? -1 : parent.children().indexOf(item) + by;
        return parent != null && index >= 0 && index < parent.children().size();
    }

    /** Swaps an item with the sibling that many places away, and gives it at its new place. */
    @CanIgnoreReturnValue
    public Item shift(Item item, int by) {
        Item parent = Objects.requireNonNull(item.parent());
        int index = parent.children().indexOf(item) + by;
        Element one = item.element();
        Element other = parent.children().get(index).element();
        Markup markup = markup();
        document.apply(
                by < 0 ? "Move Up" : "Move Down",
                List.of(
                        markup.replace(one.start(), one.end(), other.source().text(other.start(), other.end())),
                        markup.replace(other.start(), other.end(), one.source().text(one.start(), one.end()))));
        return parent.children().get(index);
    }

    /** Whether a parent may hold these items, and is not inside one of them. */
    public static boolean canMove(List<Item> items, Item parent) {
        return !items.isEmpty()
                && items.stream().allMatch(item -> parent.allows(item.element().name()))
                && parent.lineage().noneMatch(items::contains);
    }

    /** Moves items to stand before the child at an index of a parent, and gives them at their new place. */
    @CanIgnoreReturnValue
    public List<Item> move(List<Item> items, Item parent, int index) {
        Item after = parent.children().subList(0, index).stream()
                .filter(child -> !items.contains(child))
                .reduce((earlier, later) -> later)
                .orElse(null);
        String xml = copy(items);
        return document.change("Move", () -> {
            delete(items);
            return insert("Move", parent, after, xml);
        });
    }

    /** Items as XML for the clipboard. */
    public String copy(List<Item> items) {
        return Item.outermost(items).stream().map(markup()::copy).collect(Collectors.joining("\n"));
    }

    /** Puts a copy after the last of some siblings, or after each of other items. */
    @CanIgnoreReturnValue
    public List<Item> duplicate(List<Item> items) {
        Map<Item, List<Item>> families = Item.byParent(movable(items));
        return document.change("Duplicate", () -> {
            List<Item> copies = new ArrayList<>();
            families.forEach((parent, siblings) ->
                    copies.addAll(insertCopy(parent, siblings.get(siblings.size() - 1), copy(siblings))));
            return copies;
        });
    }

    /** Pastes XML beside an item of its own sort, or else into the nearest item that may hold it. */
    @CanIgnoreReturnValue
    public List<Item> paste(Item target, String xml) {
        Element holder = Document.parse(
                        document.file().path(),
                        "<clipboard>" + xml + "</clipboard>",
                        document.schema().unclosed(),
                        new Diagnostics())
                .root();
        if (holder == null || holder.children().isEmpty()) {
            throw new Refusal("The clipboard holds no XML to paste; copy a part of a scene first.");
        }
        List<Element> pasted = holder.children();
        String body = holder.source()
                .text(pasted.get(0).start(), pasted.get(pasted.size() - 1).end());
        Item after = null;
        for (Item parent = target; parent != null; after = parent, parent = parent.parent()) {
            boolean beside = parent == target
                    && target.parent() != null
                    && target.is(pasted.get(0).name());
            if (!beside && pasted.stream().map(Element::name).allMatch(parent::allows)) {
                Item into = parent;
                Item before = after != null ? after : parent.lastChild();
                return document.change("Paste", () -> insertCopy(into, before, body));
            }
        }
        throw new Refusal("<%s> cannot stand here; select something that can hold it."
                .formatted(pasted.get(0).name()));
    }

    /** Puts XML into a parent just as it is, after one of its children or, with null, before them all. */
    @CanIgnoreReturnValue
    public List<Item> insert(Item parent, @Nullable Item after, String xml) {
        return insert("Add", parent, after, xml);
    }

    /** Puts one element in the place of another, and gives it. */
    @CanIgnoreReturnValue
    public Item replace(Item old, String xml) {
        Item parent = Objects.requireNonNull(old.parent());
        int index = parent.children().indexOf(old);
        document.apply("Replace", List.of(markup().replace(old, xml)));
        return parent.children().get(index);
    }

    /** Inserts XML, and gives new names to what would clash. */
    private List<Item> insertCopy(Item parent, @Nullable Item after, String xml) {
        Names before = names();
        Map<String, Set<String>> taken = new HashMap<>();
        Objects.requireNonNull(parent.type()).children().stream()
                .map(type -> type.id().toLowerCase(Locale.ROOT))
                .forEach(tag -> taken.put(tag, before.takenIn(parent, tag)));
        List<Item> copies = insert("Paste", parent, after, xml);
        List<Item> inside = copies.stream()
                .filter(copy -> !copy.is(Tags.KIND))
                .flatMap(copy -> copy.subtree().stream())
                .toList();
        Map<String, String> objectNames = new HashMap<>();
        List<Setting> others = new ArrayList<>();
        for (Item item : Stream.concat(copies.stream(), inside.stream().filter(inner -> inner.is(Tags.OBJECT)))
                .distinct()
                .toList()) {
            Set<String> used = taken.get(item.element().name());
            if (used != null && item.naming().isPresent() && !item.id().isEmpty()) {
                String name = free(item.id(), used);
                used.add(name);
                if (item.is(Tags.OBJECT)) {
                    objectNames.put(item.id(), name);
                } else {
                    others.add(new Setting(item, Tags.ID, name));
                }
            }
        }
        document.apply("Paste", new CopyRenaming(names(), markup()).renameObjects(inside, objectNames));
        set("Paste", others);
        return copies;
    }

    /** Inserts XML in the same way, as a change with a label of its own, and gives the new items. */
    @CanIgnoreReturnValue
    public List<Item> insert(String label, Item parent, @Nullable Item after, String xml) {
        int index = after == null ? 0 : parent.children().indexOf(after) + 1;
        int before = parent.children().size();
        return document.change(label, () -> {
            document.apply(label, List.of(markup().insert(parent, after, xml)));
            if (!parent.isAlive() || parent.children().size() == before) {
                throw new Refusal("That cannot stand here: the file would no longer be well-formed XML.");
            }
            return parent.children().subList(index, index + parent.children().size() - before);
        });
    }

    /**
     * The child after which a new one goes; null for the first place. Declarations keep the schema's order, and actions
     * and effects go last. So does an include, so that its objects are drawn on top, also of those added later.
     */
    private static @Nullable Item lastBefore(Item parent, ElementType type) {
        List<ElementType> order =
                List.copyOf(Objects.requireNonNull(parent.type()).children());
        boolean declaration = parent.is(Tags.SCENE) || type.fields().stream().anyMatch(Item::isNaming);
        boolean last = !declaration || type.id().equals(Tags.INCLUDE);
        int rank = last ? order.size() : order.indexOf(type);
        List<Item> children = parent.children();
        int drawnFrom = IntStream.range(0, children.size())
                .filter(index -> children.get(index).is(Tags.OBJECT) || Link.isSharedInclude(children.get(index)))
                .findFirst()
                .orElse(children.size());
        return IntStream.range(0, children.size())
                .filter(index ->
                        last || index < drawnFrom || !children.get(index).is(Tags.INCLUDE))
                .mapToObj(children::get)
                .filter(child -> child.type() == null || order.indexOf(child.type()) <= rank)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** References to these could not be found again if they held other characters. */
    private static boolean isName(Field field, String name) {
        return switch (field.type()) {
            case OBJ_ID, KIND_ID -> name.matches("[\\p{L}\\p{M}\\p{N}_$.-]+");
            case VAR_ID, PARAM_ID -> name.matches("[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*");
            default -> true;
        };
    }

    private static String free(String wanted, Set<String> taken) {
        String stem = wanted.replaceFirst("\\d+$", "");
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + number;
        }
        return name;
    }

    private static List<Item> movable(List<Item> items) {
        return Item.outermost(
                items.stream().filter(item -> item.parent() != null).toList());
    }

    private Field field(Item item, String attribute) {
        return names().fields(item).stream()
                .filter(field -> field.id().equalsIgnoreCase(attribute))
                .findFirst()
                .orElseGet(() -> Fields.plain(attribute, ""));
    }

    private Markup markup() {
        return new Markup(document.text());
    }
}
