/**
 * Drawing. Add a {@link dev.kineo.render.RenderSystem} to a game, and then show it in a {@code Window}, or draw it to an
 * image with an {@link dev.kineo.render.Offscreen}. A program that has its own OpenGL window uses a {@link
 * dev.kineo.render.Renderer}, as those two do.
 *
 * <p>Pictures, text and a game's own {@link dev.kineo.render.Drawing}s all go through one batch of premultiplied quads,
 * and share a few large textures, so most frames are a single draw call.
 */
@NullMarked
package dev.kineo.render;

import org.jspecify.annotations.NullMarked;
