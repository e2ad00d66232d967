package dev.kineo.xml.internal;

import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The elements that a file may hold: a base in the property-schema format, and the fragments that extend or relabel it. */
public final class Schema {
    /** The elements of a schema file that need not be closed. */
    public static final Set<String> UNCLOSED = Set.of("property", "use");

    private final List<Fragment> fragments;
    private final List<FileType> fileTypes;
    private final ElementType root;
    private final List<ElementType> parts;
    private final Set<String> unclosed;
    private final List<Document> kinds;
    private final Map<String, FunctionType> functions;

    private Schema(
            List<Fragment> fragments,
            List<FileType> fileTypes,
            Function<Set<String>, List<Document>> kindFiles,
            Diagnostics diagnostics) {
        this.fragments = fragments;
        this.fileTypes = fileTypes;
        SchemaReader reader = new SchemaReader(diagnostics);
        root = reader.base(fragments.get(0));
        fragments.stream().skip(1).forEach(reader::extend);
        reader.checkWordings();
        diagnostics.throwIfErrors();
        ElementType resource = Objects.requireNonNull(root.child("res"));
        resource.replace(Objects.requireNonNull(resource.field("src")).withOptions(extensions(Object.class)));
        parts = reader.parts();
        functions = reader.functions();
        unclosed = parts.stream()
                .filter(ElementType::isUnclosed)
                .map(part -> part.id().toLowerCase(Locale.ROOT))
                .collect(Collectors.toUnmodifiableSet());
        kinds = List.copyOf(kindFiles.apply(unclosed));
    }

    /**
     * Reads a schema.
     *
     * @param fragments the base first
     * @param fileTypes the files that a {@code res} can name
     * @param kindFiles reads the files of the built-in kinds, given the elements that need not be closed
     */
    public static Schema of(
            List<Fragment> fragments, List<FileType> fileTypes, Function<Set<String>, List<Document>> kindFiles) {
        return new Schema(List.copyOf(fragments), List.copyOf(fileTypes), kindFiles, new Diagnostics());
    }

    /** This schema and a game's fragment. Warnings go to the diagnostics; errors are thrown as a {@link LoadException}. */
    public Schema with(Document fragment, Diagnostics diagnostics) {
        return new Schema(
                Stream.concat(fragments.stream(), Stream.of(new Fragment(fragment, "", false, Set.of())))
                        .toList(),
                fileTypes,
                unused -> kinds,
                diagnostics);
    }

    /** The same for a file. */
    public Schema with(Path fragment, Diagnostics diagnostics) {
        return with(Document.read(fragment, UNCLOSED, diagnostics), diagnostics);
    }

    public ElementType root() {
        return root;
    }

    /** Every element once, the root first. Two may have one id, where an element means different things in two places. */
    public List<ElementType> parts() {
        return parts;
    }

    /** The names, in lower case, of the elements that need not be closed. */
    public Set<String> unclosed() {
        return unclosed;
    }

    /** The files of the kinds that every scene has. */
    public List<Document> kinds() {
        return kinds;
    }

    /** What a fragment says of a function, or of a property that can only be read; null if none says anything. */
    public @Nullable FunctionType function(String name) {
        return functions.get(name);
    }

    /** The extensions of the files from which a {@code res} reads an instance of a class. */
    public List<String> extensions(Class<?> content) {
        return fileTypes.stream()
                .filter(type -> content.isAssignableFrom(type.content))
                .flatMap(type -> type.extensions.stream())
                .distinct()
                .toList();
    }

    /** Files that a {@code res} can name, and the class of what is read from them. */
    public record FileType(Class<?> content, List<String> extensions) {}
}
