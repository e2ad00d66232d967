/** Gets pixels out of picture files and frames, and mends what ImageIO gets wrong. Not promised. */
@NullMarked
package dev.kineo.scene.internal.decode;

import org.jspecify.annotations.NullMarked;
