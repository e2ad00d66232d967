package dev.kineo.editor.document;

import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Role;
import dev.kineo.xml.internal.Schema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element with its parent and its place in the schema. It stays the same object through edits, until it is removed. */
public final class Item {
    Element element;
    List<Item> children = List.of();
    boolean alive = true;

    private final @Nullable Item parent;
    private final @Nullable ElementType type;

    Item(Element element, @Nullable Item parent, Schema schema) {
        this.element = element;
        this.parent = parent;
        ElementType holder = parent == null ? schema.root() : parent.type;
        type = parent == null && element.name().equals(Tags.SCENE)
                ? holder
                : holder == null ? null : holder.child(element.name());
    }

    /** The tree of a file that is only read. */
    public static Item tree(Element root, Schema schema) {
        return new ItemTreeBuilder(schema, List.of(), List.of()).build(root, null);
    }

    public Element element() {
        return element;
    }

    /** What the schema says of it; null if the schema allows no such element here. */
    public @Nullable ElementType type() {
        return type;
    }

    public @Nullable Item parent() {
        return parent;
    }

    public List<Item> children() {
        return children;
    }

    public Stream<Item> children(String tag) {
        return children.stream().filter(child -> child.is(tag));
    }

    /** Null if it has no children. */
    public @Nullable Item lastChild() {
        return children.isEmpty() ? null : children.get(children.size() - 1);
    }

    /** Whether it is still in its document. */
    public boolean isAlive() {
        return alive;
    }

    /** Whether the schema gives it a role. */
    public boolean is(Role role) {
        return type != null && type.role() == role;
    }

    public boolean is(String tag) {
        return element.name().equals(tag);
    }

    /** Whether it is an object or a kind, and so may have states. */
    public boolean isMachine() {
        return type != null && (is(Tags.OBJECT) || is(Tags.KIND));
    }

    public boolean allows(String tag) {
        return childType(tag) != null;
    }

    /** What the schema says of a child of this name; null if it allows none. */
    public @Nullable ElementType childType(String tag) {
        return type == null ? null : type.child(tag);
    }

    /** An attribute's value, by its name in any letter case; empty if there is none. */
    public String value(String attribute) {
        return element.value(attribute.toLowerCase(Locale.ROOT));
    }

    /** Whether a flag is written, and says yes. */
    public boolean isOn(String attribute) {
        return value(attribute).matches("(?i)1|true|yes");
    }

    public String id() {
        return element.value(Tags.ID);
    }

    /** What the schema calls it. */
    public String label() {
        return type == null ? "<" + element.name() + ">" : type.label();
    }

    /** Its id, or else its label. */
    public String title() {
        return id().isEmpty() ? label() : id();
    }

    /** The field that gives it a name for others to refer to. A signal is not one: many may emit it. */
    public Optional<Field> naming() {
        return type == null
                ? Optional.empty()
                : type.fields().stream().filter(Item::isNaming).findFirst();
    }

    public static boolean isNaming(Field field) {
        return field.is(Field.Trait.DECLARES) && field.type() != FieldType.SIGNAL && field.type() != FieldType.TAG;
    }

    /** Itself, then its ancestors. */
    public Stream<Item> lineage() {
        return Stream.iterate(this, Objects::nonNull, item -> item.parent);
    }

    /** The nearest object or kind, which may be itself. */
    public Optional<Item> machine() {
        return lineage().filter(Item::isMachine).findFirst();
    }

    /** The nearest element of this name, which may be itself. */
    public Optional<Item> enclosing(String tag) {
        return lineage().filter(item -> item.is(tag)).findFirst();
    }

    /** Itself and its descendants, in document order. */
    public List<Item> subtree() {
        List<Item> items = new ArrayList<>();
        collect(items);
        return items;
    }

    /** Those of some items that are not inside another of them, in document order. */
    public static List<Item> outermost(Collection<Item> items) {
        Set<Item> all = new HashSet<>(items);
        return all.stream()
                .filter(item -> item.lineage().skip(1).noneMatch(all::contains))
                .sorted(Comparator.comparingInt(item -> item.element.start()))
                .toList();
    }

    /** Some items, none of them a root, grouped by their parents and kept in their order. */
    public static Map<Item, List<Item>> byParent(List<Item> items) {
        return items.stream()
                .collect(Collectors.groupingBy(
                        item -> Objects.requireNonNull(item.parent), LinkedHashMap::new, Collectors.toList()));
    }

    @Override
    public String toString() {
        return title();
    }

    private void collect(List<Item> items) {
        items.add(this);
        for (Item child : children) {
            child.collect(items);
        }
    }
}
