package dev.kineo.load;

import dev.kineo.xml.Place;
import java.util.List;
import java.util.function.BiFunction;

/** A kind of file that a {@code res} can name. What it reads must not change afterwards, since all objects share it. */
public interface ResourceType<T> {
    /** What messages call it, such as {@code tile map}. */
    String name();

    /** The class by which {@link SceneElement#resource} asks for it. */
    Class<T> type();

    /** Its files' usual extensions, in lower case and with no full stop. The editor offers such files. */
    List<String> extensions();

    /** Whether a file is of this type. The types of later modules are asked first. */
    default boolean accepts(GameFile file) {
        return extensions().contains(file.extension());
    }

    /**
     * Reads a file. An {@link IllegalArgumentException} becomes a load error, at its own {@linkplain Place#fault place} if it has one.
     *
     * @param id the resource's id in its scene
     */
    T read(String id, GameFile file);

    /** The resource as the other attributes of its {@code res} change it. */
    default T adjust(T resource, SceneElement res) {
        return resource;
    }

    /** A type that is known by its extensions. */
    static <T> ResourceType<T> of(
            String name, Class<T> type, List<String> extensions, BiFunction<String, GameFile, T> reader) {
        return new PlainResourceType<>(name, type, List.copyOf(extensions), reader);
    }
}
