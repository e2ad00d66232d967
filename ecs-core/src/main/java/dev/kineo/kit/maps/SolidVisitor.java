package dev.kineo.kit.maps;

import dev.kineo.scene.Polygon;

/** Is given the solid shapes that {@link TileMaps#solids} finds. */
@FunctionalInterface
public interface SolidVisitor {
    /**
     * Takes one shape. Cells with the same tile and flips share their shapes, so what is worked out from one may be kept.
     *
     * @param shape with the tile's flips applied, in pixels from the top left corner of its cell
     * @param x that corner, in the layer's own space
     * @param y likewise
     * @param oneWay whether it stops only what falls on it from above
     */
    void visit(Polygon shape, double x, double y, boolean oneWay);
}
