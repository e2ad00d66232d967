package dev.kineo.draw.internal;

import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The part of the picture to which quads are cut: upright bounds, and within them each turned box up the chain. */
public final class Clip {
    /** How many turned boxes one inside another cut exactly. */
    public static final int MOST_TURNED = 8;

    /** From the unit square to its own box. */
    public final Matrix3x2d box = new Matrix3x2d();

    public @Nullable Clip outer;

    /** Whether its own box cuts more than its bounds do. */
    public boolean turned;

    /** How many of the chain are turned. */
    public int turnedDepth;

    public double left;
    public double top;
    public double right;
    public double bottom;

    /** Whether any of the unit square may lie in the bounds under this matrix; never if the matrix is not finite. */
    public boolean shows(Matrix3x2d square) {
        return shows(
                square.m20 + (square.m00 + square.m10) / 2,
                square.m21 + (square.m01 + square.m11) / 2,
                (Math.abs(square.m00) + Math.abs(square.m10)) / 2,
                (Math.abs(square.m01) + Math.abs(square.m11)) / 2);
    }

    boolean shows(double x, double y, double reachX, double reachY) {
        return x + reachX > left && x - reachX < right && y + reachY > top && y - reachY < bottom;
    }

    void set(double left, double top, double right, double bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        outer = null;
        turned = false;
        turnedDepth = 0;
    }

    /** Returns false if it is turned, and one too many: it then cuts to its bounds. */
    boolean set(Clip within, Matrix3x2d square) {
        box.set(square.m00, square.m01, square.m10, square.m11, square.m20, square.m21);
        set(
                Math.max(within.left, box.m20 + Math.min(box.m00, 0) + Math.min(box.m10, 0)),
                Math.max(within.top, box.m21 + Math.min(box.m01, 0) + Math.min(box.m11, 0)),
                Math.min(within.right, box.m20 + Math.max(box.m00, 0) + Math.max(box.m10, 0)),
                Math.min(within.bottom, box.m21 + Math.max(box.m01, 0) + Math.max(box.m11, 0)));
        boolean upright = (box.m01 == 0 && box.m10 == 0) || (box.m00 == 0 && box.m11 == 0);
        outer = within;
        turned = !upright && within.turnedDepth < MOST_TURNED;
        turnedDepth = within.turnedDepth + (turned ? 1 : 0);
        return upright || turned;
    }

    boolean isEmpty() {
        return !(left < right && top < bottom) || (outer != null && box.determinant() == 0);
    }
}
