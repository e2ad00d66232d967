package dev.kineo.kit.maps.internal;

/**
 * What the tiles of one tileset share.
 *
 * @param offsetX pixels by which each is shifted
 * @param fillsCell whether a tile in a layer is drawn at the size of a cell, and not at its own
 * @param keepsShape whether a tile that is drawn at another size is fitted into that, and not stretched
 * @param alignX the point that an object's place names, as a share of its width
 */
public record TileStyle(
        int offsetX, int offsetY, boolean fillsCell, boolean keepsShape, double alignX, double alignY) {}
