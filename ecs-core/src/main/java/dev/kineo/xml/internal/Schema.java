package dev.kineo.xml.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The elements that a file may hold: a base in the property-schema format, and the fragments that extend or relabel it. */
public final class Schema {
    /** The elements of a schema file that need not be closed. */
    public static final Set<String> UNCLOSED = Set.of("property", "use");

    private final List<Document> documents;
    private final ElementType root;
    private final List<ElementType> parts;
    private final Set<String> unclosed;

    private Schema(List<Document> documents, Diagnostics diagnostics) {
        this.documents = documents;
        SchemaReader reader = new SchemaReader(diagnostics);
        root = reader.base(Objects.requireNonNull(documents.get(0).root()));
        documents.stream().skip(1).map(Document::root).filter(Objects::nonNull).forEach(reader::extend);
        diagnostics.throwIfErrors();
        parts = reader.parts();
        unclosed = parts.stream()
                .filter(ElementType::isUnclosed)
                .map(part -> part.id().toLowerCase(Locale.ROOT))
                .collect(Collectors.toUnmodifiableSet());
    }

    public static Schema of(Document base) {
        return new Schema(List.of(base), new Diagnostics());
    }

    /** This schema and a fragment. Warnings go to the diagnostics; errors are thrown as a {@link LoadException}. */
    public Schema with(Document fragment, Diagnostics diagnostics) {
        return new Schema(Stream.concat(documents.stream(), Stream.of(fragment)).toList(), diagnostics);
    }

    /** The same for a file. */
    public Schema with(Path fragment, Diagnostics diagnostics) {
        return with(Document.read(fragment, UNCLOSED, diagnostics), diagnostics);
    }

    public ElementType root() {
        return root;
    }

    /** Every part once, the root first. Two may have one id, where an element means different things in two places. */
    public List<ElementType> parts() {
        return parts;
    }

    /** The names, in lower case, of the elements that need not be closed. */
    public Set<String> unclosed() {
        return unclosed;
    }
}
