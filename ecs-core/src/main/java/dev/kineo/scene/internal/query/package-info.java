/** Finds the entities of the current scene by their components and their places. */
@NullMarked
package dev.kineo.scene.internal.query;

import org.jspecify.annotations.NullMarked;
