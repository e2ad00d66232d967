package dev.kineo.kit.maps.internal;

/**
 * Where a layer lies in its group, and how it shows. Kineo's children take no colour from their parents, so the tint is
 * that of the groups above too.
 *
 * @param originX the map's parallax origin, in the space of the layer's group
 */
public record LayerLook(
        double x,
        double y,
        double alpha,
        int tint,
        boolean visible,
        double parallaxX,
        double parallaxY,
        double originX,
        double originY) {
    public static final int WHITE = 0xffffff;
}
