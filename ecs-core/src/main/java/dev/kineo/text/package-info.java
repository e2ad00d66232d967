/**
 * Measuring text, with no window and no OpenGL. A game's {@link dev.kineo.text.Fonts} knows which fonts fall back on
 * which, and lays a text out as it would be drawn. The {@link dev.kineo.text.TextLayout} that it gives has the text's size,
 * and the places of a caret and of a selection. The work is done by a {@link dev.kineo.text.TextShaper}, which
 * {@code ecs-render} supplies, so what is measured is what is seen.
 */
@NullMarked
package dev.kineo.text;

import org.jspecify.annotations.NullMarked;
