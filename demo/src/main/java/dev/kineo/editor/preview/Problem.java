package dev.kineo.editor.preview;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.names.Fields;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Attribute;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A diagnostic, and where it points in the text being edited.
 *
 * @param diagnostic as the loader gave it
 * @param offset its place; -1 if that is in another file
 * @param item the element there, if there is one
 * @param attribute the attribute there, in lower case; or an empty string
 */
public record Problem(
        Diagnostic diagnostic, int offset, @Nullable Item item, String attribute) {
    public static Problem of(Diagnostic diagnostic, SceneDocument document) {
        if (!diagnostic.file().equals(document.file().path())) {
            return new Problem(diagnostic, -1, null, "");
        }
        int offset = document.parsed().source().offset(diagnostic.line(), diagnostic.column());
        Optional<Item> item = document.itemAt(offset);
        String attribute = item.stream()
                .flatMap(found -> found.element().attributes().stream())
                .filter(written -> written.start() <= offset && offset < written.end())
                .map(Attribute::name)
                .findFirst()
                .orElse("");
        return new Problem(diagnostic, offset, item.orElse(null), attribute);
    }

    /** Why a load was refused, in its first error. */
    public static Optional<Diagnostic> firstError(LoadException refused) {
        return refused.diagnostics().stream().filter(Diagnostic::isError).findFirst();
    }

    /** As a sentence, unless it begins with an attribute. */
    public String message() {
        String message = item == null ? diagnostic.message() : Fields.labelled(diagnostic.message(), item);
        return message.matches("\\w+=.*") ? message : StringUtils.capitalize(message);
    }
}
