package dev.kineo.load;

import java.util.List;
import java.util.function.BiFunction;

/** A type of resource that is known by its extensions, and has no attributes. */
record PlainResourceType<T>(String name, Class<T> type, List<String> extensions, BiFunction<String, GameFile, T> reader)
        implements ResourceType<T> {
    @Override
    public T read(String id, GameFile file) {
        return reader.apply(id, file);
    }
}
