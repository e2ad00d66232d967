package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import java.nio.file.Path;

/**
 * A place where a name is written.
 *
 * @param item the element
 * @param attribute its attribute
 * @param declares whether the name is given here, and not referred to
 */
public record Use(Item item, String attribute, boolean declares) {
    public Path file() {
        return item.element().source().file();
    }

    /** The line of its element, from 1. */
    public int line() {
        return item.element().source().line(item.element().start());
    }
}
