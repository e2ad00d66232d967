package dev.kineo.scene.internal.value;

import dev.kineo.scene.Picture;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A picture's id of the form {@code hero#run}.
 *
 * @param atlas the id of the resource
 * @param name that of the frame or the clip
 */
public record ClipId(String atlas, String name) {
    /** Splits at the last {@code #} before which a resource's id stands, since both an id and a name may hold one. */
    public static Optional<ClipId> parse(String id, Predicate<String> isResource) {
        for (int at = id.lastIndexOf('#'); at > 0; at = id.lastIndexOf('#', at - 1)) {
            if (isResource.test(id.substring(0, at))) {
                return Optional.of(new ClipId(id.substring(0, at), id.substring(at + 1)));
            }
        }
        return Optional.empty();
    }

    /** The resource of an id, or else the frame or clip that it names; null if there is neither. */
    public static @Nullable Object find(String id, Function<String, @Nullable Object> resources) {
        Object own = resources.apply(id);
        ClipId clip = own != null
                ? null
                : parse(id, atlas -> resources.apply(atlas) != null).orElse(null);
        return clip != null && resources.apply(clip.atlas) instanceof Picture picture && picture.hasName(clip.name)
                ? picture.named(clip.name)
                : own;
    }
}
