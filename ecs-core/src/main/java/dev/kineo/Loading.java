package dev.kineo;

import dev.kineo.load.SectionReader;
import dev.kineo.load.internal.Loader;
import dev.kineo.scene.Pictures;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a builder is told about a game's own sections. A game that loads no XML never reads the schema. */
final class Loading {
    private final Map<String, SectionReader> sections = new HashMap<>();
    private @Nullable Schema extended;

    void extend(Path fragment) {
        extended = (extended == null ? Loader.SCHEMA : extended).with(fragment, new Diagnostics());
    }

    void section(String name, SectionReader reader) {
        List<String> described = extended == null
                ? List.of()
                : extended.parts().stream()
                        .filter(ElementType::isCustom)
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

    Supplier<Loader> loader(Pictures pictures) {
        Schema schema = extended;
        Map<String, SectionReader> readers = Map.copyOf(sections);
        return () ->
                new Loader(schema == null ? Loader.SCHEMA : schema, BuiltIns.VOCABULARY, readers, pictures, Map.of());
    }
}
