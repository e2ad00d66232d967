package dev.kineo.kit.particles;

import org.joml.Matrix3x2d;

/**
 * Where a trailing emitter was at a tick: the matrix from its own space to that in which its particles stay.
 *
 * @param time by the entity's own time
 * @param tick how long a tick then was. A particle that is born so long after is at this pose, and before that on the way from the last.
 */
record Pose(double time, double tick, double m00, double m01, double m10, double m11, double x, double y) {
    static Pose of(double time, double tick, Matrix3x2d matrix) {
        return new Pose(time, tick, matrix.m00, matrix.m01, matrix.m10, matrix.m11, matrix.m20, matrix.m21);
    }

    boolean isAt(Matrix3x2d matrix) {
        return x == matrix.m20
                && y == matrix.m21
                && m00 == matrix.m00
                && m01 == matrix.m01
                && m10 == matrix.m10
                && m11 == matrix.m11;
    }

    Pose later(double seconds) {
        return new Pose(time + seconds, tick, m00, m01, m10, m11, x, y);
    }

    /** Sets a matrix to a share of the way from an earlier pose to this one. */
    void from(Pose earlier, double share, Matrix3x2d dest) {
        dest.set(
                earlier.m00 + (m00 - earlier.m00) * share,
                earlier.m01 + (m01 - earlier.m01) * share,
                earlier.m10 + (m10 - earlier.m10) * share,
                earlier.m11 + (m11 - earlier.m11) * share,
                earlier.x + (x - earlier.x) * share,
                earlier.y + (y - earlier.y) * share);
    }
}
