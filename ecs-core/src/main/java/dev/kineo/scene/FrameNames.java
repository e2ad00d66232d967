package dev.kineo.scene;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the frames of an atlas are called.
 *
 * @param file the file that describes the atlas, if any does
 * @param indexes for each name its frames, in the order of play
 * @param clip the name whose frames these are, if they are those of one; they then have no names of their own
 */
record FrameNames(
        @Nullable Path file,
        Map<String, List<Integer>> indexes,
        @Nullable String clip) {
    static final FrameNames NONE = new FrameNames(null, Map.of(), null);

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(png|jpe?g)$");

    static FrameNames of(@Nullable Path file, Map<String, List<Integer>> names, int frames) {
        Map<String, List<Integer>> indexes = new LinkedHashMap<>();
        names.forEach((name, listed) -> {
            if (listed.isEmpty() || listed.stream().anyMatch(index -> index < 0 || index >= frames)) {
                throw new IllegalArgumentException("the name \"%s\" must list frames from 0 to %s, but lists %s"
                        .formatted(name, frames - 1, listed));
            }
            indexes.put(name, List.copyOf(listed));
        });
        return new FrameNames(file, Collections.unmodifiableMap(indexes), null);
    }

    /** The name as the atlas has it. Some packers drop a file's extension, which an author may still write. */
    Optional<String> find(String name) {
        return indexes.containsKey(name)
                ? Optional.of(name)
                : Optional.of(EXTENSION.matcher(name).replaceFirst("")).filter(indexes::containsKey);
    }

    FrameNames ofClip(String name) {
        return new FrameNames(file, Map.of(), name);
    }
}
