package dev.kineo.editor.parts;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.edits.Edits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element that is yet to be written. An attribute with an empty value is left out. */
record NewElement(String name, Map<String, String> attributes, List<NewElement> children) {
    /** @param namesAndValues in turn */
    static NewElement of(String name, String... namesAndValues) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (!namesAndValues[i + 1].isEmpty()) {
                attributes.put(namesAndValues[i], namesAndValues[i + 1]);
            }
        }
        return new NewElement(name, attributes, List.of());
    }

    static NewElement setState(String object, String state) {
        return of("set", "obj", object, "st", state);
    }

    NewElement holding(NewElement... more) {
        return holding(List.of(more));
    }

    NewElement holding(List<NewElement> more) {
        return new NewElement(
                name,
                attributes,
                Stream.concat(children.stream(), more.stream()).toList());
    }

    /** Writes it as a parent's last child. */
    @CanIgnoreReturnValue
    Item writeInto(Edits edits, Item parent) {
        return writeAfter(edits, parent, parent.lastChild());
    }

    /** Writes it after a child or, with null, first. It goes element by element, so that each is indented as the file is. */
    @CanIgnoreReturnValue
    Item writeAfter(Edits edits, Item parent, @Nullable Item after) {
        Item written = edits.insert("Add", parent, after, Markup.element(name, attributes))
                .get(0);
        children.forEach(child -> child.writeInto(edits, written));
        return written;
    }
}
