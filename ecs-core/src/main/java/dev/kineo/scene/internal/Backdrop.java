package dev.kineo.scene.internal;

import dev.kineo.scene.Value;

/**
 * What a scene says of itself as a whole.
 *
 * @param width in pixels
 * @param height in pixels
 * @param background as {@code 0xrrggbb}
 * @param title for the window
 * @param stackable whether moves and turns add up
 * @param volume the master volume, read live, with {@link Target#NONE} as the owner
 */
public record Backdrop(int width, int height, int background, String title, boolean stackable, Value volume) {}
