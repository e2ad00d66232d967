/** The animated GIFs that {@code render} writes. */
@NullMarked
package dev.kineo.cli.gif;

import org.jspecify.annotations.NullMarked;
