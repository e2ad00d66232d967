package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * An attribute that names another scene file.
 *
 * @param item the element that has it
 * @param attribute its name
 * @param target the file, which need not exist
 */
public record Link(Item item, String attribute, Path target) {
    private static final String EXTENSION = "xml";

    /** An item's links: in its fields for files, and in what it gives to the parameters of its kind. */
    public static List<Link> of(Item item) {
        List<Link> links = List.of();
        Element element = item.element();
        for (int i = 0; i < element.attributeCount(); i++) {
            Attribute attribute = element.attribute(i);
            if (namesScene(item, attribute)) {
                links = Stream.concat(
                                links.stream(),
                                Names.file(item, attribute.name())
                                        .map(file -> new Link(item, attribute.name(), file))
                                        .stream())
                        .toList();
            }
        }
        return links;
    }

    /** Those of many items. */
    static List<Link> ofAll(List<Item> items) {
        Map<ElementType, Boolean> withFiles = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (Item item : items) {
            ElementType type = item.type();
            // Few elements can have any, and a large scene is read again after each edit.
            if (type == null
                    || withFiles.computeIfAbsent(type, Link::hasFileField)
                    || item.is(Tags.PARAMETER)
                    || !item.element().value(Tags.OF_KIND).isEmpty()) {
                links.addAll(of(item));
            }
        }
        return List.copyOf(links);
    }

    /** Whether the target becomes a part of the scene, and is not a place to go to. */
    public boolean isInclude() {
        return item.is(Tags.INCLUDE);
    }

    public boolean isShared() {
        return isSharedInclude(item);
    }

    /** Whether an item includes a file whose objects exist once in the game. */
    public static boolean isSharedInclude(Item item) {
        return item.is(Tags.INCLUDE) && item.isOn("shared");
    }

    /** The file that it is written in. */
    public Path source() {
        return item.element().source().file();
    }

    /** How one file writes the path of another. */
    public static String written(Path in, Path target) {
        return Folder.of(in).nameOf(target);
    }

    /** The type of an argument is known only from its use, so any may be a file. */
    static boolean mayBeFile(Item item, String attribute) {
        ElementType type = item.type();
        int index = type == null ? -1 : type.indexOf(attribute);
        return (type == null || index < 0)
                ? !item.value(Tags.OF_KIND).isEmpty()
                : type.fields().get(index).type() == FieldType.FILE || item.is(Tags.PARAMETER);
    }

    private static boolean namesScene(Item item, Attribute attribute) {
        String value = attribute.value();
        ElementType type = item.type();
        int index = type == null ? -1 : type.indexOf(attribute.name());
        Field field = type == null || index < 0 ? null : type.fields().get(index);
        boolean scene = (field != null && field.type() == FieldType.FILE)
                ? field.options().equals(List.of(EXTENSION))
                : Strings.CI.endsWith(value, "." + EXTENSION) && mayBeFile(item, attribute.name());
        return scene && !Fields.isComputed(value);
    }

    private static boolean hasFileField(ElementType type) {
        return type.fields().stream().anyMatch(field -> field.type() == FieldType.FILE);
    }
}
