/** Testing and packing a game, which the command line and the editor both do. */
@NullMarked
package dev.kineo.release;

import org.jspecify.annotations.NullMarked;
