package dev.kineo.editor.session;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Use;
import dev.kineo.editor.names.Uses;
import java.util.List;
import java.util.Map;

/** Deletes items, and tells the author what still refers to them. */
public final class Deletion {
    private Deletion() {}

    /** Runs work that removes the items, and perhaps some of their uses with them. */
    public static void run(Session session, List<Item> items, Runnable deleting) {
        Workspace workspace = session.workspace();
        Map<String, List<Use>> uses = new Uses(workspace.documents()).fromOutside(items);
        deleting.run();
        List<String> names = uses.entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(Deletion::remains))
                .map(entry -> '"' + entry.getKey() + '"')
                .toList();
        List<String> users = uses.values().stream()
                .flatMap(List::stream)
                .filter(Deletion::remains)
                .map(use -> "%s (%s:%s)"
                        .formatted(
                                use.item().machine().orElse(use.item()).title(),
                                workspace.nameOf(use.file()),
                                use.line()))
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            boolean one = names.size() == 1;
            session.notice("%s %s gone, but still used by %s. Undo brings %s back."
                    .formatted(Listing.of(names), one ? "is" : "are", Listing.of(users), one ? "it" : "them"));
        }
    }

    private static boolean remains(Use use) {
        return use.item().isAlive() && !use.item().value(use.attribute()).isEmpty();
    }
}
