/** Reads picture files with ImageIO, and mends what it gets wrong. Not promised. */
@NullMarked
package dev.kineo.scene.internal.decode;

import org.jspecify.annotations.NullMarked;
