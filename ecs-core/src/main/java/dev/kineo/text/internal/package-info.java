/** Where a world keeps its fonts. Not promised. */
@NullMarked
package dev.kineo.text.internal;

import org.jspecify.annotations.NullMarked;
