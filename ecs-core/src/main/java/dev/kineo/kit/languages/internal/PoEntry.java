package dev.kineo.kit.languages.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a PO file.
 *
 * @param plural its {@code msgid_plural}, if it has one
 * @param forms its {@code msgstr}, or each of several
 * @param idLine where its {@code msgid} begins
 * @param line where its first {@code msgstr} does
 */
record PoEntry(
        @Nullable String context,
        String id,
        @Nullable String plural,
        List<String> forms,
        boolean fuzzy,
        int idLine,
        int line) {
    boolean isHeader() {
        return context == null && id.isEmpty();
    }

    /** Whether a translator has finished it, and a scene can ask for it. */
    boolean isUsable() {
        return context == null && !id.isEmpty() && !fuzzy && !forms.contains("");
    }
}
