package dev.kineo.load.internal;

import dev.kineo.internal.util.FileFaults;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.read.ResourceReader;
import dev.kineo.load.internal.read.TrackedFile;
import dev.kineo.scene.Pictures;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.FilePlace;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads scene files. It touches no world.
 *
 * @param schema that of the game's modules, with the game's own fragments
 * @param vocabulary what its elements do; one with no reader is checked, and does nothing
 * @param pictures where bitmaps are shared
 * @param drafts unsaved texts that are read in place of files, by their absolute paths
 */
public record Loader(Schema schema, Vocabulary vocabulary, Pictures pictures, Map<Path, String> drafts) {

    /** The newest format that can be read. */
    public static final int FORMAT = 1;

    public static final int MAX_OBJECTS = 2_000_000;

    /** Whether a place is in the XML of the built-in kinds. */
    public static boolean isBuiltIn(SourceLocation spot) {
        return spot.source().isBuiltIn();
    }

    /** Parses a scene file. */
    public Document read(Path file, Diagnostics diagnostics) {
        String draft = drafts.get(Folder.identity(file));
        return draft == null
                ? Document.read(file, schema.unclosed(), diagnostics)
                : Document.parse(file, draft, schema.unclosed(), diagnostics);
    }

    /**
     * Compiles a file for play.
     *
     * @param gameVariables the shared variables that exist already
     * @throws LoadException with every fault
     */
    public SceneDefinition load(Path file, Folder folder, Set<String> gameVariables) {
        Diagnostics diagnostics = new Diagnostics();
        SceneDefinition scene = compile(read(file, diagnostics), folder, gameVariables, diagnostics, false);
        if (scene != null && diagnostics.hasErrors()) {
            // Objects that are written alike have shared their faults too. Find each in its own place.
            diagnostics = new Diagnostics();
            scene = check(read(file, diagnostics), folder, gameVariables, diagnostics);
        }
        diagnostics.throwIfErrors();
        return Objects.requireNonNull(scene);
    }

    /**
     * Compiles a parsed file, adding every error and warning to the diagnostics. Despite errors there is mostly a
     * definition, with the faulty parts left out: an editor may show it, but it must not be started.
     */
    public @Nullable SceneDefinition check(
            Document document, Folder folder, Set<String> gameVariables, Diagnostics diagnostics) {
        return compile(document, folder, gameVariables, diagnostics, true);
    }

    /** Reads a resource by itself, or throws a {@link LoadException} with every fault. */
    public <T> T resource(Path file, Folder folder, Class<T> type) {
        return resource(file, folder, type, new HashSet<>());
    }

    /** The same, and gathers the file and all that it names. */
    public <T> T resource(Path file, Folder folder, Class<T> type, Set<Path> files) {
        Diagnostics diagnostics = new Diagnostics();
        String name = String.valueOf(file.getFileName());
        FilePlace place = new FilePlace(new Source(file, new char[0]).at(0), diagnostics);
        TrackedFile.Context context = new TrackedFile.Context(folder, pictures, diagnostics, files, vocabulary);
        Object resource = null;
        if (Files.isRegularFile(file)) {
            resource = ResourceReader.read(vocabulary, name, new TrackedFile(file, context), place, null);
        } else {
            place.error(FileFaults.whyMissing(file).orElse("there is no such file; check the path"));
        }
        if (resource != null && !type.isInstance(resource)) {
            place.error("this is a %s, and a %s was asked for; name another file"
                    .formatted(vocabulary.nameOf(resource.getClass()), vocabulary.nameOf(type)));
        }
        diagnostics.throwIfErrors();
        return type.cast(Objects.requireNonNull(resource));
    }

    private @Nullable SceneDefinition compile(
            Document document, Folder folder, Set<String> gameVariables, Diagnostics diagnostics, boolean thorough) {
        try {
            return new Compilation(this, document.source(), folder, gameVariables, diagnostics, thorough)
                    .compile(document);
        } catch (LoadException limitInTheDiagnostics) {
            return null;
        }
    }
}
