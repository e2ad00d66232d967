package dev.kineo.kit.bodies;

import dev.kineo.Actor;
import org.jspecify.annotations.Nullable;

/** Where a ray first meets something, in the scene's pixels. The caller owns it, so that casting a ray allocates nothing. */
public final class RayHit {
    /** What it met; for a tile, the layer. Null if it met nothing. */
    public @Nullable Actor actor;
    /** Where. */
    public double x;
    /** Where. */
    public double y;
    /** The way that the surface faces there, as a vector of length 1; or 0 if the ray began inside. */
    public double normalX;
    /** Likewise. */
    public double normalY;

    /** With nothing met. */
    public RayHit() {}
}
