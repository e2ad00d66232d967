package dev.kineo.kit.atlases.internal.aseprite;

import org.jspecify.annotations.Nullable;

/**
 * A layer or a group.
 *
 * @param index its place in the file, from the bottom
 * @param parent the group that holds it
 * @param visible whether it and all its groups are, and it is no reference layer
 * @param background whether it has no clear colour
 * @param opacity from 0 to 255
 * @param tileset the id of the tileset of a tile layer
 */
record Layer(int index, @Nullable Layer parent, boolean visible, boolean background, int opacity, int tileset) {
    static final int OPAQUE = 255;

    /** The outermost group below a given one that holds it and must be drawn by itself first; or else this layer. */
    Layer unitWithin(@Nullable Layer group) {
        Layer unit = this;
        for (Layer link = parent; link != null && (group == null || link.index != group.index); link = link.parent) {
            unit = link.opacity < OPAQUE ? link : unit;
        }
        return unit;
    }
}
