package dev.kineo.render;

import dev.kineo.internal.util.Require;

/**
 * Where a scene lies in a picture of it.
 *
 * @param zoom the picture's pixels for each scene pixel
 * @param left where the scene's left edge is, in the picture's pixels
 * @param top where the scene's top edge is, in the picture's pixels
 * @param surround the colour round the scene, as {@code 0xrrggbb}
 */
public record View(double zoom, double left, double top, int surround) {
    /** Refuses a zoom that is not positive, and a place that is not finite. */
    public View {
        Require.positive("zoom", zoom);
        Require.finite("left", left);
        Require.finite("top", top);
    }

    /** The largest view of a whole scene in a picture of some size, centred between black bars. All in pixels. */
    public static View fit(int sceneWidth, int sceneHeight, int width, int height) {
        double zoom = Math.min((double) width / sceneWidth, (double) height / sceneHeight);
        // Whole pixels, because a scene that starts between two is blurred all over.
        double left = (double) Math.round((width - sceneWidth * zoom) / 2);
        double top = (double) Math.round((height - sceneHeight * zoom) / 2);
        return new View(zoom, left, top, 0);
    }

    /** The scene's x at an x of the picture. */
    public double toSceneX(double x) {
        return (x - left) / zoom;
    }

    /** The scene's y at a y of the picture. */
    public double toSceneY(double y) {
        return (y - top) / zoom;
    }
}
