package dev.kineo.scene.internal;

import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import org.jspecify.annotations.Nullable;

/**
 * What a scene says of itself as a whole.
 *
 * @param width in pixels
 * @param height in pixels
 * @param background as {@code 0xrrggbb}
 * @param title for the window
 * @param stackable whether moves and turns add up
 * @param volume the master volume, read live, with {@link Target#NONE} as the owner
 * @param icon for the window, if the scene names one
 * @param cursor over the window, if the scene names one
 */
public record SceneSettings(
        int width,
        int height,
        int background,
        String title,
        boolean stackable,
        Value volume,
        @Nullable Picture icon,
        @Nullable Cursor cursor) {
    /** With no icon and no cursor. */
    public SceneSettings(int width, int height, int background, String title, boolean stackable, Value volume) {
        this(width, height, background, title, stackable, volume, null, null);
    }
}
