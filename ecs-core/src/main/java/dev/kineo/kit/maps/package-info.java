/**
 * Tile maps, as the editor Tiled saves them.
 *
 * <p>A map is read once, and never changes. An object that shows it gets a child for each layer, and those get a child
 * for each of the map's objects. Tiles are not entities: a {@link dev.kineo.kit.maps.TileLayer} draws the ones in view,
 * and holds only the cells that the game has changed, so that is all that saves and checkpoints copy.
 */
@NullMarked
package dev.kineo.kit.maps;

import org.jspecify.annotations.NullMarked;
