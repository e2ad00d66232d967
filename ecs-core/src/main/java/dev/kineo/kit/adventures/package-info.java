/**
 * Walking and talking, for point-and-click games. {@link dev.kineo.kit.adventures.Adventures} is the module. A {@link
 * dev.kineo.kit.adventures.Walker} goes about a {@link dev.kineo.kit.adventures.WalkArea} by the actions of {@link
 * dev.kineo.kit.adventures.Walks}, and {@link dev.kineo.kit.adventures.Talks} has those that say lines and offer options.
 */
@NullMarked
package dev.kineo.kit.adventures;

import org.jspecify.annotations.NullMarked;
