package dev.kineo.kit.particles;

import java.util.List;
import org.joml.Matrix3x2d;

/**
 * Finds where an emitter was for births that come in order. It goes only by the ticks before a birth, and so lags by one:
 * a particle's place is then settled as it is born, whether or not a frame is drawn before the next tick.
 */
final class TrailCursor {
    private final Matrix3x2d matrix = new Matrix3x2d();
    private List<Pose> trail = List.of();
    private int index;

    void rewind(List<Pose> poses) {
        trail = poses;
        index = 0;
    }

    /** The trail must not be empty. The next call overwrites it. */
    Matrix3x2d at(double birth) {
        while (index + 1 < trail.size() && trail.get(index + 1).time() < birth) {
            index++;
        }
        Pose pose = trail.get(index);
        double share = index > 0 && birth - pose.time() < pose.tick() ? (birth - pose.time()) / pose.tick() : 1;
        pose.from(share == 1 ? pose : trail.get(index - 1), share, matrix);
        return matrix;
    }
}
