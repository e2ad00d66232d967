/**
 * Drawing with no OpenGL. A module gives a {@link dev.kineo.draw.ComponentPainter} for a component of its own, and what that
 * draws on the {@link dev.kineo.draw.Surface} shows in the window, in rendered pictures and in the editor.
 */
@NullMarked
package dev.kineo.draw;

import org.jspecify.annotations.NullMarked;
