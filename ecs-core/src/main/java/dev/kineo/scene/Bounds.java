package dev.kineo.scene;

/** An upright rectangle in scene pixels. The caller owns it, so that asking for one allocates nothing. */
public final class Bounds {
    /** The least x. */
    public double left;

    /** The least y. */
    public double top;

    /** The greatest x. */
    public double right;

    /** The greatest y. */
    public double bottom;

    /** Empty, at the origin. */
    public Bounds() {}

    /** In pixels. */
    public double width() {
        return right - left;
    }

    /** In pixels. */
    public double height() {
        return bottom - top;
    }
}
