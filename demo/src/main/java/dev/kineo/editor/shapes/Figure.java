package dev.kineo.editor.shapes;

import dev.kineo.Actor;
import dev.kineo.action.Route;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.preview.Preview;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * An outline or a path, with its points.
 *
 * @param item the element that it is written in or, while it is being drawn, that will hold it
 * @param type that of its element
 * @param preview the scene that it lies in
 * @param frame the entity in whose space its points are; null for the scene's
 * @param start where the object is as a path begins; for an outline, the origin
 * @param points in that space, whether or not they are written from the start
 */
public record Figure(
        Item item,
        ElementType type,
        Preview preview,
        @Nullable Actor frame,
        Vector2dc start,
        List<Vector2dc> points) {
    private static final int STEPS = 24;
    private static final int MOST_JUMPS = 100;

    public Shape shape() {
        return Objects.requireNonNull(type.shape());
    }

    public Shape.Kind kind() {
        return shape().kind();
    }

    /** The attribute that holds all points of an element, if one does. */
    public static Optional<Field> listOf(ElementType type) {
        return type.fields().stream()
                .filter(field -> field.type() == FieldType.POINTS)
                .findFirst();
    }

    /** The attributes that its points are written in. */
    public List<String> attributes() {
        return attributesOf(type, shape());
    }

    static List<String> attributesOf(ElementType type, Shape shape) {
        return shape.pairs().isEmpty()
                ? listOf(type).map(Field::id).stream().toList()
                : shape.pairs().stream()
                        .flatMap(pair -> Stream.of(pair.x(), pair.y()))
                        .toList();
    }

    /** Whether points can be added and removed. */
    public boolean isList() {
        return shape().pairs().isEmpty();
    }

    public boolean isWritten() {
        return attributes().stream()
                .anyMatch(attribute -> !item.value(attribute).isEmpty());
    }

    /** Whether it begins where its object is, and not at its first point. */
    public boolean isAnchored() {
        return !kind().isClosed() && kind() != Shape.Kind.ROUTE;
    }

    public int fewestPoints() {
        return !isList() ? shape().pairs().size() : kind().isClosed() ? 3 : isAnchored() ? 1 : 2;
    }

    /** Where its object is at its end. */
    public Vector2dc end() {
        return points.isEmpty() ? start : points.get(points.size() - 1);
    }

    /** From its space to the scene's. */
    public Matrix3x2d space() {
        return preview.space(frame);
    }

    /** A point of the scene in its space: on the grid if there is one, and else on a whole pixel. */
    public Vector2dc place(Vector2dc inScene, int grid) {
        double cell = Math.max(1, grid);
        Matrix3x2d space = space();
        Vector2d local = space.invert(new Matrix3x2d())
                .transformPosition(
                        new Vector2d(Math.rint(inScene.x() / cell) * cell, Math.rint(inScene.y() / cell) * cell));
        if (!local.isFinite()) {
            throw new Refusal("Its object is scaled to nothing, so its points have no place; give it a scale first.");
        }
        // A whole pixel of a space that is scaled up would be too coarse a step.
        double parts = grid > 0 || Math.abs(space.determinant()) > 2 ? 100 : 1;
        return local.set(Math.rint(local.x * parts) / parts, Math.rint(local.y * parts) / parts);
    }

    public Figure with(List<Vector2dc> others) {
        return new Figure(item, type, preview, frame, start, List.copyOf(others));
    }

    public Figure moving(int index, Vector2dc to) {
        return changed(list -> list.set(index, to));
    }

    public Figure inserting(int index, Vector2dc point) {
        return changed(list -> list.add(index, point));
    }

    public Figure removing(int index) {
        if (points.size() <= fewestPoints()) {
            throw new Refusal("This %s needs all its points; delete it in the outline to be rid of it."
                    .formatted(kind().isClosed() ? "outline" : "path"));
        }
        return changed(list -> list.remove(index));
    }

    public Figure shifted(Vector2dc by) {
        return with(points.stream()
                .<Vector2dc>map(point -> point.add(by, new Vector2d()))
                .toList());
    }

    /** The corners that its sides join: its start if it is anchored, its points, and the first again if it is closed. */
    public List<Vector2dc> corners() {
        List<Vector2dc> corners = new ArrayList<>(points);
        if (isAnchored()) {
            corners.add(0, start);
        } else if (kind().isClosed() && !points.isEmpty()) {
            corners.add(points.get(0));
        }
        return corners;
    }

    /** The line that is drawn, with curves as short straight pieces. */
    public List<Vector2dc> course() {
        List<Vector2dc> corners = corners();
        return corners.size() < 2
                ? corners
                : switch (kind()) {
                    case OUTLINE, HOLE, LINE -> corners;
                    case ROUTE -> route();
                    case JUMP -> sampled(STEPS * jumps(), this::jumpAt);
                    case SPLINE -> sampled(STEPS * points.size(), t -> splineAt(corners, t));
                    case BEZIER -> corners.size() < 4 ? corners : sampled(2 * STEPS, t -> bezierAt(corners, t));
                };
    }

    static List<Vector2dc> pairs(double[] numbers) {
        return IntStream.range(0, numbers.length / 2)
                .<Vector2dc>mapToObj(i -> new Vector2d(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    private Figure changed(Consumer<List<Vector2dc>> change) {
        List<Vector2dc> list = new ArrayList<>(points);
        change.accept(list);
        return with(list);
    }

    private List<Vector2dc> route() {
        try {
            Route route = Route.through(points.stream()
                    .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                    .toArray());
            return pairs((number("smooth") != 0
                            ? route.smooth()
                            : number("round") > 0 ? route.rounded(number("round")) : route)
                    .points());
        } catch (IllegalArgumentException listedAsAProblem) {
            return points;
        }
    }

    private int jumps() {
        return (int) Math.max(1, Math.min(MOST_JUMPS, number("jumps")));
    }

    private Vector2dc jumpAt(double t) {
        double phase = t * jumps() % 1;
        return start.lerp(end(), t, new Vector2d())
                .sub(0, number("jumps") == 0 ? 0 : number("height") * 4 * phase * (1 - phase));
    }

    /** A cardinal spline whose end points are doubled, as the action has it. */
    private Vector2dc splineAt(List<Vector2dc> corners, double t) {
        int last = corners.size() - 1;
        int side = Math.min(last - 1, (int) (t * last));
        double pull = (1 - number("tension")) / 6;
        Vector2dc from = corners.get(side);
        Vector2dc to = corners.get(side + 1);
        return bezierAt(
                List.of(
                        from,
                        to.sub(corners.get(Math.max(0, side - 1)), new Vector2d())
                                .mul(pull)
                                .add(from),
                        from.sub(corners.get(Math.min(last, side + 2)), new Vector2d())
                                .mul(pull)
                                .add(to),
                        to),
                t * last - side);
    }

    private static Vector2dc bezierAt(List<Vector2dc> controls, double t) {
        double s = 1 - t;
        return new Vector2d()
                .fma(s * s * s, controls.get(0))
                .fma(3 * s * s * t, controls.get(1))
                .fma(3 * s * t * t, controls.get(2))
                .fma(t * t * t, controls.get(3));
    }

    private static List<Vector2dc> sampled(int steps, DoubleFunction<Vector2dc> curve) {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> curve.apply((double) step / steps))
                .toList();
    }

    /** An attribute that shapes the curve, or its default; 0 if it is worked out during play. */
    private double number(String attribute) {
        Field field = type.field(attribute);
        Object value = field == null
                ? 0.0
                : Fields.literal(field, item.value(attribute))
                        .or(() -> Fields.literal(field, field.value()))
                        .orElse(0.0);
        return value instanceof Double number ? number : value.equals(true) ? 1 : 0;
    }
}
