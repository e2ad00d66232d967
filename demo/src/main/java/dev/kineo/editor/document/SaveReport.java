package dev.kineo.editor.document;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What came of saving several files.
 *
 * @param written the names of those that are on disk now
 * @param failures for each of the others, a sentence that says why it is not
 */
public record SaveReport(List<String> written, Map<SceneDocument, String> failures) {
    public boolean isWhole() {
        return failures.isEmpty();
    }

    /** For an author whose save has failed in part. */
    public String message() {
        return String.join("\n", failures.values())
                + "\n\n"
                + "Written: " + (written.isEmpty() ? "nothing" : String.join(", ", written))
                + "\nNot written: "
                + failures.keySet().stream()
                        .map(document -> document.file().name())
                        .collect(Collectors.joining(", "));
    }
}
