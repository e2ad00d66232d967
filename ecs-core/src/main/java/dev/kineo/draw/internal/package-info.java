/**
 * What to draw, worked out with no OpenGL. A {@code DrawPass} walks the shown scenes in their order, and fills a {@code DrawList}
 * with quads in the pixels of the picture, and with steps between them: a text, a change of blending or of the clip, a group's
 * beginning and end. A back end only draws that list. Not part of the promised API.
 */
@NullMarked
package dev.kineo.draw.internal;

import org.jspecify.annotations.NullMarked;
