/**
 * Aseprite's own file. {@code AsepriteReader} reads and checks its chunks, and keeps the pixels compressed; {@code Compositor}
 * lays a frame's cels over each other when that frame is first shown. Not part of the promised API.
 */
@NullMarked
package dev.kineo.kit.atlases.internal.aseprite;

import org.jspecify.annotations.NullMarked;
