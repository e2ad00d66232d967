package dev.kineo.kit.bodies.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.kit.maps.SolidVisitor;
import dev.kineo.kit.maps.TileLayer;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Transform;
import java.util.IdentityHashMap;
import java.util.function.IntConsumer;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** The shapes of a collider: its box, its polygon or its tiles. Bodies, touches, searches and the inspector all go by these. */
final class Outlines {
    /** The least width and height of a body, so that one which is scaled to nothing still cannot slip between two solids. */
    private static final double LEAST_SIZE = 0.01;
    /** Places beyond this are kept at it, since an index takes only finite ones. */
    private static final double FARTHEST = 1e300;

    private final IdentityHashMap<Polygon, Shape> tileShapes = new IdentityHashMap<>();
    private final Bounds own = new Bounds();
    private final Kineo game;
    private final IntConsumer tilesChanged;
    private @Nullable TileMaps maps;

    Outlines(Kineo game, IntConsumer tilesChanged) {
        this.game = game;
        this.tilesChanged = tilesChanged;
    }

    /** Lets go of the shapes of maps that may have been read anew. */
    void forgetTiles() {
        if (!tileShapes.isEmpty()) {
            tileShapes.clear();
        }
    }

    boolean hasSolidTiles(int entity) {
        return game.world().getMapper(TileLayer.class).has(entity) && maps().canBeSolid(entity);
    }

    /** From the space of a collider's shape, given its own numbers and its parent's and its own space. Returns dest. */
    @CanIgnoreReturnValue
    static Matrix3x2d pose(
            Collider collider,
            Transform transform,
            Bounds box,
            Matrix3x2dc parent,
            Matrix3x2dc space,
            Matrix3x2d dest) {
        if (collider.body != null && collider.polygon == null) {
            return bodyPose(transform, box, parent, space, dest);
        }
        return collider.polygon != null || collider.tiles
                ? dest.set(space.m00(), space.m01(), space.m10(), space.m11(), space.m20(), space.m21())
                : dest.set(
                        space.m00() * box.width(),
                        space.m01() * box.width(),
                        space.m10() * box.height(),
                        space.m11() * box.height(),
                        space.m20() + space.m00() * box.left + space.m10() * box.top,
                        space.m21() + space.m01() * box.left + space.m11() * box.top);
    }

    /** A body's edges from its pivot. It is scaled, but never turned. */
    static void edges(double scaleX, double scaleY, Bounds box, Matrix3x2dc parent, Bounds dest) {
        double across = scaleX * scaleX(parent);
        double down = scaleY * scaleY(parent);
        double left = Math.min(box.left * across, box.right * across);
        double top = Math.min(box.top * down, box.bottom * down);
        dest.right = Math.max(left + LEAST_SIZE, Math.max(box.left * across, box.right * across));
        dest.bottom = Math.max(box.top * down, box.bottom * down);
        dest.left = left;
        dest.top = Math.min(top, dest.bottom - LEAST_SIZE);
    }

    /** How much a space stretches what lies along its x axis. That is below 0 only if it is mirrored and not turned. */
    static double scaleX(Matrix3x2dc space) {
        return space.m01() == 0 ? space.m00() : Math.sqrt(space.m00() * space.m00() + space.m01() * space.m01());
    }

    static double scaleY(Matrix3x2dc space) {
        return space.m10() == 0 ? space.m11() : Math.sqrt(space.m10() * space.m10() + space.m11() * space.m11());
    }

    /** The rectangle round a collider's shape under a pose. */
    void bounds(Collider collider, Matrix3x2dc pose, Bounds dest) {
        boolean plain = collider.polygon == null
                && !collider.tiles
                && pose.m01() == 0
                && pose.m10() == 0
                && pose.m00() >= 0
                && pose.m11() >= 0;
        if (plain && Double.isFinite(pose.m20() + pose.m21() + pose.m00() + pose.m11())) {
            set(dest, pose.m20(), pose.m21(), pose.m20() + pose.m00(), pose.m21() + pose.m11());
            return;
        }
        if (collider.tiles) {
            maps().bounds(collider.entity, dest);
        } else {
            (collider.polygon == null ? Shape.BOX : collider.polygon).bounds(dest);
        }
        transform(pose, dest);
    }

    /** Makes a rectangle the one round itself under a matrix. */
    static void transform(Matrix3x2dc matrix, Bounds area) {
        double x = matrix.m20() + matrix.m00() * area.left + matrix.m10() * area.top;
        double y = matrix.m21() + matrix.m01() * area.left + matrix.m11() * area.top;
        double width = area.width();
        double height = area.height();
        area.left = x + lower(matrix.m00() * width) + lower(matrix.m10() * height);
        area.right = x - lower(-matrix.m00() * width) - lower(-matrix.m10() * height);
        area.top = y + lower(matrix.m01() * width) + lower(matrix.m11() * height);
        area.bottom = y - lower(-matrix.m01() * width) - lower(-matrix.m11() * height);
        if (!Double.isFinite(area.left + area.right + area.top + area.bottom)) {
            area.left = area.right = area.top = area.bottom = FARTHEST;
        }
    }

    /** Plain comparisons, since {@code Math.min} takes care of zeros and NaN, and is slower for it. */
    static void include(Bounds area, Bounds more) {
        area.left = more.left < area.left ? more.left : area.left;
        area.top = more.top < area.top ? more.top : area.top;
        area.right = more.right > area.right ? more.right : area.right;
        area.bottom = more.bottom > area.bottom ? more.bottom : area.bottom;
    }

    static void set(Bounds area, double left, double top, double right, double bottom) {
        area.left = left;
        area.top = top;
        area.right = right;
        area.bottom = bottom;
    }

    /** Makes something that goes through shapes for one visitor. */
    Walker walker(Visitor visitor) {
        return new Walker(visitor);
    }

    private static double lower(double number) {
        return number < 0 ? number : 0;
    }

    private static Matrix3x2d bodyPose(
            Transform transform, Bounds box, Matrix3x2dc parent, Matrix3x2dc space, Matrix3x2d dest) {
        double across = transform.scaleX * scaleX(parent);
        double down = transform.scaleY * scaleY(parent);
        return dest.set(
                box.width() * across,
                0,
                0,
                box.height() * down,
                space.m20() + box.left * across,
                space.m21() + box.top * down);
    }

    private TileMaps maps() {
        if (maps == null) {
            maps = game.service(TileMaps.class);
            maps.onChange(tilesChanged);
        }
        return maps;
    }

    /** Is given shapes. The matrix may be used only during the call. */
    interface Visitor {
        void visit(Shape shape, Matrix3x2dc matrix, boolean oneWay);
    }

    /** Goes through the shapes of one collider at a time, and allocates nothing. */
    final class Walker implements SolidVisitor {
        private final Matrix3x2d layer = new Matrix3x2d();
        private final Matrix3x2d matrix = new Matrix3x2d();
        private final Visitor visitor;

        private Walker(Visitor visitor) {
            this.visitor = visitor;
        }

        /** Visits at least those that meet a rectangle. */
        void walk(Collider collider, Matrix3x2dc pose, double left, double top, double right, double bottom) {
            if (!collider.tiles) {
                visitor.visit(collider.polygon == null ? Shape.BOX : collider.polygon, pose, collider.oneWay);
            } else if (pose.determinant() != 0) {
                layer.set(pose.m00(), pose.m01(), pose.m10(), pose.m11(), pose.m20(), pose.m21());
                set(own, left, top, right, bottom);
                transform(layer.invert(matrix), own);
                maps().solids(collider.entity, own.left, own.top, own.right, own.bottom, this);
            }
        }

        @Override
        public void visit(Polygon polygon, double x, double y, boolean oneWay) {
            Shape shape = tileShapes.get(polygon);
            visitor.visit(
                    shape != null ? shape : tileShapes.computeIfAbsent(polygon, Shape::new),
                    layer.translate(x, y, matrix),
                    oneWay);
        }
    }
}
