/** Where entities are in the scene and how large, for drawing, picking and cameras. Not part of the promised API. */
@NullMarked
package dev.kineo.scene.internal.geometry;

import org.jspecify.annotations.NullMarked;
