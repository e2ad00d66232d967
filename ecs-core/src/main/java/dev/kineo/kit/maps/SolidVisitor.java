package dev.kineo.kit.maps;

/** Is given the solid shapes that {@link TileLayer#solids} finds. */
@FunctionalInterface
public interface SolidVisitor {
    /**
     * Takes one shape. Cells with the same tile and flips share their shapes, so what is worked out from one may be kept.
     *
     * @param x what to add to the shape's x for the layer's own space
     * @param y likewise
     * @param oneWay whether it stops only what falls on it from above
     */
    void visit(SolidShape shape, double x, double y, boolean oneWay);
}
