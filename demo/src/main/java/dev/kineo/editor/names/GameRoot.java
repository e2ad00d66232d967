package dev.kineo.editor.names;

import dev.kineo.editor.document.Documents;
import dev.kineo.editor.document.Item;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.List;

/** Finds the folder of the game that a scene belongs to, which is above the scene's own if a scene there leads down. */
public final class GameRoot {
    /** What is searched is read on the editor's own thread, so a folder of other XML must not hold that up. */
    private static final int MOST_FILES = 200;

    private static final int MOST_LEVELS = 3;
    private static final long MOST_BYTES = 4 << 20;

    private GameRoot() {}

    public static Path of(Path file, Schema schema) {
        Path root = Folder.of(file).root();
        Path above = root.getParent();
        for (int level = 0; level < MOST_LEVELS && above != null; level++, above = above.getParent()) {
            Path inner = root;
            if (Choices.files(above, 1, List.of("xml"))
                    .filter(other -> other.toFile().length() <= MOST_BYTES)
                    .limit(MOST_FILES)
                    .anyMatch(other -> leadsInto(other, inner, schema))) {
                root = above;
            }
        }
        return root;
    }

    /** The scene at which the game in a folder begins; {@code game.xml} if the folder has no scene yet. */
    public static Path startIn(Path folder, Schema schema) {
        Path root = Folder.identity(folder);
        Documents documents = new Documents(schema);
        documents.findAllIn(root);
        return new GameMap(documents).startIn(root).orElseGet(() -> root.resolve(GameMap.USUAL_FIRST));
    }

    private static boolean leadsInto(Path scene, Path folder, Schema schema) {
        String text = Document.readText(scene, new Diagnostics()).text();
        Element root = text.contains(String.valueOf(folder.getFileName()))
                ? Document.parse(scene, text, schema.unclosed(), new Diagnostics())
                        .root()
                : null;
        return root != null
                && Item.tree(root, schema).subtree().stream()
                        .flatMap(item -> Link.of(item).stream())
                        .anyMatch(link -> link.target().startsWith(folder));
    }
}
