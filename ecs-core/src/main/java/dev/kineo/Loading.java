package dev.kineo;

import dev.kineo.load.SectionReader;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.scene.Pictures;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a game reads scenes: by its modules, and by what a builder is told about its own sections. One that loads no XML never reads the schema. */
final class Loading {
    private final List<KineoModule> modules = new ArrayList<>();
    private final List<Document> fragments = new ArrayList<>();
    private final Map<String, SectionReader> sections = new HashMap<>();

    /** The schema as far as it has been told of, so that each call is checked at once. */
    private @Nullable Schema checked;

    void add(Collection<? extends KineoModule> more) {
        modules.addAll(List.copyOf(more));
    }

    List<KineoModule> modules() {
        return List.copyOf(modules);
    }

    void extend(Path fragment) {
        Diagnostics diagnostics = new Diagnostics();
        Document document = Document.read(fragment, Schema.UNCLOSED, diagnostics);
        checked = schema(new Modules(modules).vocabulary(), fragments).with(document, diagnostics);
        fragments.add(document);
    }

    void section(String name, SectionReader reader) {
        List<String> described = checked == null
                ? List.of()
                : checked.parts().stream()
                        .filter(part -> part.isCustom() && part.module().isEmpty())
                        .map(ElementType::id)
                        .toList();
        if (!described.contains(name)) {
            throw new IllegalArgumentException("no schema fragment describes the section \"%s\"; %s"
                    .formatted(
                            name,
                            new Diagnostics()
                                    .suggest(
                                            name,
                                            described,
                                            "call schema first, with a file that has an <add> of that id")));
        }
        sections.put(name, Objects.requireNonNull(reader, "reader"));
    }

    Supplier<Loader> loader(Modules registered, Pictures pictures) {
        List<Document> own = List.copyOf(fragments);
        Map<String, SectionReader> readers = Map.copyOf(sections);
        return new Supplier<>() {
            private @Nullable Loader loader;

            @Override
            public Loader get() {
                if (loader == null) {
                    Vocabulary vocabulary = registered.vocabulary();
                    vocabulary.sections.putAll(readers);
                    loader = new Loader(schema(vocabulary, own), vocabulary, pictures, Map.of());
                }
                return loader;
            }
        };
    }

    private static Schema schema(Vocabulary vocabulary, List<Document> fragments) {
        Schema schema = vocabulary.readSchema();
        for (Document fragment : fragments) {
            schema = schema.with(fragment, new Diagnostics());
        }
        return schema;
    }
}
