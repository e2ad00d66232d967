package dev.kineo.kit.bodies;

import com.artemis.Component;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.KineoModule;
import dev.kineo.scene.Polygon;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes an entity stop bodies. If it moves, it carries and pushes them. To change it, give the entity another. */
@KineoModule.Needs(Bodies.class)
public final class Solid extends Component {
    private final double[] points;
    private final boolean oneWay;

    /** The entity's box. */
    public Solid() {
        this(new double[0], false);
    }

    /** A polygon, from the entity's pivot. */
    public Solid(Polygon polygon) {
        this(
                IntStream.range(0, 2 * polygon.corners())
                        .mapToDouble(i -> i % 2 == 0 ? polygon.x(i / 2) : polygon.y(i / 2))
                        .toArray(),
                false);
    }

    private Solid(double[] points, boolean oneWay) {
        this.points = points;
        this.oneWay = oneWay;
    }

    /** One of the same shape that stops only what falls on it from above. */
    @CheckReturnValue
    public Solid oneWay() {
        return new Solid(points.clone(), true);
    }

    /** Whether it stops only what falls on it from above. */
    public boolean isOneWay() {
        return oneWay;
    }

    /** Its shape; empty if that is the entity's box. */
    public Optional<Polygon> polygon() {
        return points.length == 0 ? Optional.empty() : Optional.of(Polygon.of(points));
    }
}
