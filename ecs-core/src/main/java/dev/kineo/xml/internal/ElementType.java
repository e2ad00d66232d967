package dev.kineo.xml.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A schema's {@code add}: one element, with the attributes and children that it may have. Parts may hold themselves. */
public final class ElementType {
    String label;
    String group;
    String about;
    boolean open;
    boolean unclosed;
    boolean custom;
    String module = "";

    Role role = Role.NONE;
    Footprint footprint = Footprint.NONE;
    String subject = "";
    boolean free;
    String key = "";
    List<Wording> wordings = List.of();
    boolean talk;

    @Nullable
    Shape shape;

    final Map<String, Footprint> footprints = new HashMap<>(0);

    private final String id;
    private final List<Field> fields = new ArrayList<>();
    private final List<@Nullable Object> defaults = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<String, ElementType> children = new LinkedHashMap<>();
    private final List<Field> required = new ArrayList<>();

    ElementType(String id, String label, String group, String about) {
        this.id = id;
        this.label = label;
        this.group = group;
        this.about = about;
    }

    /** The element's name, in its usual spelling. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /** The heading that it stands under, or an empty string. */
    public String group() {
        return group;
    }

    public String about() {
        return about;
    }

    /** The forms of its sentence; none if its schema gives it none. */
    public List<Wording> wordings() {
        return wordings;
    }

    /** Whether it is a line or an option of a talk. */
    public boolean isTalk() {
        return talk;
    }

    /** Whether it takes attributes beyond its fields, as an instance takes its kind's parameters. */
    public boolean isOpen() {
        return open;
    }

    /** Whether its tag may be left unclosed. */
    public boolean isUnclosed() {
        return unclosed;
    }

    /** The module that added it; empty for the base, and for a game's own fragment. */
    public String module() {
        return module;
    }

    /** Whether a fragment added it that is not Kineo's own. */
    public boolean isCustom() {
        return custom;
    }

    public Role role() {
        return role;
    }

    /** What it reads and changes, whichever attributes are given. */
    public Footprint footprint() {
        return footprint;
    }

    /** What it reads and changes beyond that if an attribute is given. */
    public Footprint footprint(Field field) {
        return footprints.getOrDefault(field.id(), Footprint.NONE);
    }

    /** The attribute that names the object which it and its children work on; empty if that is the one where it stands. */
    public String subject() {
        return subject;
    }

    /** The key that sets it off, where no attribute names one; else an empty string. */
    public String key() {
        return key;
    }

    /** Whether a player never needs to steer it with the pointer, as with a walk where errands walk by themselves. */
    public boolean isFree() {
        return free;
    }

    /** How the editor draws it; null if it has no points. */
    public @Nullable Shape shape() {
        return shape == null && fields.stream().anyMatch(field -> field.type() == FieldType.POINTS)
                ? Shape.OUTLINE
                : shape;
    }

    /** Whether it is a section: a trigger with conditions. */
    public boolean isSection() {
        return children.values().stream().anyMatch(child -> child.role == Role.CONDITION);
    }

    /** Whether it has a condition of its own. */
    public boolean hasCondition() {
        return fields.stream().anyMatch(field -> field.type() == FieldType.CONDITION);
    }

    /** Whether it makes an instance of a kind during play, and so passes its other attributes on to that. */
    public boolean creates() {
        return open
                && fields.stream()
                        .anyMatch(field -> field.type() == FieldType.KIND_ID
                                && footprint(field).changes().contains(Footprint.IT));
    }

    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    public List<Field> required() {
        return Collections.unmodifiableList(required);
    }

    public int fieldCount() {
        return fields.size();
    }

    /** The place among the fields of a name in its usual spelling or in lower case; or -1. */
    public int indexOf(String name) {
        Integer index = indexes.get(name);
        return index == null ? -1 : index;
    }

    public Field field(int index) {
        return fields.get(index);
    }

    public @Nullable Field field(String name) {
        int index = indexOf(name);
        return index < 0 ? null : fields.get(index);
    }

    /** A field's default as {@link Field#parse} gives it, or null if it has none. */
    public @Nullable Object defaultAt(int index) {
        return defaults.get(index);
    }

    public Collection<ElementType> children() {
        return Collections.unmodifiableCollection(children.values());
    }

    /** The child of a name in lower case. */
    public @Nullable ElementType child(String name) {
        return children.get(name);
    }

    @Override
    public String toString() {
        return "<" + id + ">";
    }

    void add(Field field) {
        defaults.add(field.value().isEmpty() ? null : field.parse(field.value()));
        indexes.put(field.id(), fields.size());
        indexes.put(field.id().toLowerCase(Locale.ROOT), fields.size());
        fields.add(field);
        if (field.is(Field.Trait.REQUIRED)) {
            required.add(field);
        }
    }

    void replace(Field field) {
        fields.set(indexOf(field.id()), field);
    }

    void add(ElementType child) {
        children.put(child.id.toLowerCase(Locale.ROOT), child);
    }
}
