/** Text: HarfBuzz places the glyphs, and FreeType draws them at the size that they have on screen. Not promised. */
@NullMarked
package dev.kineo.render.internal.text;

import org.jspecify.annotations.NullMarked;
