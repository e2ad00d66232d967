/** Reads Tiled's maps, tilesets and templates. Their two formats have nearly the same fields, and one reader serves both. */
@NullMarked
package dev.kineo.kit.maps.internal.read;

import org.jspecify.annotations.NullMarked;
