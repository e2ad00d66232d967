package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the scene that includes a file, since only there do all the file's names have a meaning. */
public final class Hosts {
    /** What is searched is read on the editor's own thread, so a folder of other XML must not hold that up. */
    private static final int MOST_FILES = 200;

    private static final long MOST_BYTES = 4 << 20;

    private final Schema schema;
    private final @Nullable Path gameFolder;

    /** It looks beside a file, in the folder above, and in the game's folder if that is given. */
    public Hosts(Schema schema, @Nullable Path gameFolder) {
        this.schema = schema;
        this.gameFolder = gameFolder;
    }

    /** The first scene by name that includes a file, also through others; the file itself if there is none. */
    public Path of(Path file) {
        Set<Path> met = new HashSet<>();
        Path scene = file;
        while (met.add(scene)) {
            scene = includerOf(scene).orElse(scene);
        }
        return scene;
    }

    private Optional<Path> includerOf(Path file) {
        Path folder = Objects.requireNonNull(file.getParent());
        return Stream.of(folder, folder.getParent(), gameFolder)
                .filter(Objects::nonNull)
                .map(Folder::identity)
                .distinct()
                .flatMap(place -> Choices.files(place, 1, List.of("xml")))
                .filter(other -> !other.equals(file) && other.toFile().length() <= MOST_BYTES)
                .limit(MOST_FILES)
                .filter(other -> includes(other, file))
                .findFirst();
    }

    private boolean includes(Path scene, Path file) {
        String text = Document.readText(scene, new Diagnostics()).text();
        Element root = text.contains(String.valueOf(file.getFileName()))
                ? Document.parse(scene, text, schema.unclosed(), new Diagnostics())
                        .root()
                : null;
        return root != null
                && Item.tree(root, schema)
                        .children(Tags.INCLUDE)
                        .anyMatch(include -> Names.file(include, Tags.SOURCE).equals(Optional.of(file)));
    }
}
