package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.FieldType;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * An attribute that names another scene file.
 *
 * @param item the element that has it
 * @param attribute its name
 * @param target the file, which need not exist
 */
public record Link(Item item, String attribute, Path target) {
    private static final String EXTENSION = ".xml";

    /** An item's links: in its fields for files, and in what it gives to the parameters of its kind. */
    public static List<Link> of(Item item) {
        List<Link> links = List.of();
        Element element = item.element();
        for (int i = 0; i < element.attributeCount(); i++) {
            Attribute attribute = element.attribute(i);
            if (isSceneName(attribute.value()) && takesFile(item, attribute.name())) {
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

    /** Whether the target becomes a part of the scene, and is not a place to go to. */
    public boolean isInclude() {
        return item.is(Tags.INCLUDE);
    }

    /** The file that it is written in. */
    public Path source() {
        return item.element().source().file();
    }

    private static boolean isSceneName(String value) {
        return value.regionMatches(true, value.length() - EXTENSION.length(), EXTENSION, 0, EXTENSION.length())
                && !Fields.isComputed(value);
    }

    private static boolean takesFile(Item item, String attribute) {
        ElementType part = item.part();
        if (part == null || item.is(Tags.RESOURCE)) {
            return false;
        }
        int index = part.indexOf(attribute);
        return index < 0
                ? !item.value(Tags.OF_KIND).isEmpty()
                : part.fields().get(index).type() == FieldType.FILE || item.is(Tags.PARAMETER);
    }
}
