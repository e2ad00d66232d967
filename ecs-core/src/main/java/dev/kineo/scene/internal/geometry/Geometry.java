package dev.kineo.scene.internal.geometry;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Parallax;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.PortableMath;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.time.internal.EnginePart;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Where entities are in the scene. Drawing, picking and overlaps all use it, so what is seen is what is hit. An entity's
 * own space has its origin at the pivot. Nothing here allocates.
 */
public final class Geometry implements EnginePart {
    private final Matrix3x2d step = new Matrix3x2d();
    private final Matrix3x2d first = new Matrix3x2d();
    private final Matrix3x2d second = new Matrix3x2d();
    private final transient Matrix3x2d above = new Matrix3x2d();
    private final transient Vector2d point = new Vector2d();
    private final transient Matrix3x2d ancestor = new Matrix3x2d();
    private final transient Vector2d middle = new Vector2d();
    private final transient Matrix3x2d inherited = new Matrix3x2d();

    private final Entities entities;
    private final Smoothing smoothing;
    private final ComponentMapper<Transform> transforms;
    private final ComponentMapper<Box> boxes;
    private final ComponentMapper<Sprite> sprites;
    private final ComponentMapper<Tint> tints;
    private final ComponentMapper<Compositing> compositings;
    private final ComponentMapper<Parallax> parallaxes;

    public Geometry(World world, Entities entities, Smoothing smoothing) {
        this.entities = entities;
        this.smoothing = smoothing;
        transforms = world.getMapper(Transform.class);
        boxes = world.getMapper(Box.class);
        sprites = world.getMapper(Sprite.class);
        tints = world.getMapper(Tint.class);
        compositings = world.getMapper(Compositing.class);
        parallaxes = world.getMapper(Parallax.class);
    }

    /** An entity's own space to its parent's: skew, then scale, then rotate, then move. */
    public static Matrix3x2d local(@Nullable Transform transform, Matrix3x2d dest) {
        if (transform == null) {
            return reset(dest);
        }
        double cos = 1;
        double sin = 0;
        if (transform.rotation != 0) {
            cos = PortableMath.cosDegrees(transform.rotation);
            sin = PortableMath.sinDegrees(transform.rotation);
        }
        double tanX = transform.skewX == 0 ? 0 : PortableMath.tanDegrees(transform.skewX);
        double tanY = transform.skewY == 0 ? 0 : PortableMath.tanDegrees(transform.skewY);
        double a = cos * transform.scaleX;
        double b = sin * transform.scaleX;
        double c = -sin * transform.scaleY;
        double d = cos * transform.scaleY;
        return dest.set(a + c * tanY, b + d * tanY, a * tanX + c, b * tanX + d, transform.x, transform.y);
    }

    /** A node's own space to the scene's, as of the clock's time. For a root or null, the identity. */
    public Matrix3x2d toScene(@Nullable Node node, Matrix3x2d dest) {
        return toScene(node, false, dest);
    }

    /** The same as it is drawn and picked, which between two ticks or fixed steps may lag behind where it is. */
    public Matrix3x2d drawnToScene(@Nullable Node node, Matrix3x2d dest) {
        return toScene(node, true, dest);
    }

    /** A node's own space to its parent's, with its parallax. */
    public Matrix3x2d toParent(Node node, boolean drawn, Matrix3x2d dest) {
        Parallax parallax = parallaxes.get(node.entity);
        composited(node, drawn, dest);
        if (parallax != null && node.parent != null) {
            findMiddle(node.parent, drawn);
            double x = (1 - parallax.factorX) * (middle.x - parallax.originX);
            double y = (1 - parallax.factorY) * (middle.y - parallax.originY);
            if (Double.isFinite(x + y)) {
                dest.setTranslation(dest.m20 + x, dest.m21 + y);
            }
        }
        return dest;
    }

    /** Sets {@link #middle} to the middle of the view in a node's space. */
    private void findMiddle(Node node, boolean drawn) {
        Node parent = node.parent;
        if (parent == null) {
            SceneSettings view = node.layer.sceneSettings();
            middle.set(view.width() / 2.0, view.height() / 2.0);
            return;
        }
        findMiddle(parent, drawn);
        Parallax parallax = parallaxes.get(node.entity);
        if (parallax != null) {
            middle.set(
                    parallax.originX + parallax.factorX * (middle.x - parallax.originX),
                    parallax.originY + parallax.factorY * (middle.y - parallax.originY));
        }
        solve(composited(node, drawn, ancestor), middle.x, middle.y, middle);
    }

    /** A node's own space to its parent's, with what its {@link Compositing} does to that. */
    @CanIgnoreReturnValue
    private Matrix3x2d composited(Node node, boolean drawn, Matrix3x2d dest) {
        local(transformOf(node, drawn), dest);
        Compositing compositing = compositings.get(node.entity);
        Node parent = node.parent;
        if (compositing != null && compositing.perspective != null) {
            dest.scale(compositing.perspective.scaleAt(dest.m21));
        }
        if (compositing != null && compositing.upright) {
            keepUpright(parent, drawn, dest);
        }
        Compositing around = clipAround(node);
        if (around != null) {
            dest.m20 -= around.scrollX;
            dest.m21 -= around.scrollY;
        }
        if (compositing != null && compositing.parallax != 1 && parent != null && !parent.isRoot()) {
            local(transformOf(parent, drawn), above);
            solve(above, compositing.parallax * above.m20, compositing.parallax * above.m21, point);
            dest.m20 += point.x;
            dest.m21 += point.y;
        }
        return dest;
    }

    /** Where a node's pivot is in its parent's space. It brings nothing up to the clock. */
    @CanIgnoreReturnValue
    public Vector2d pivotInParent(Node node, Vector2d dest) {
        Transform transform = transforms.get(node.entity);
        if (transform != null && standsAtItsTransform(node.entity)) {
            return dest.set(transform.x, transform.y);
        }
        toParent(node, false, step);
        return dest.set(step.m20, step.m21);
    }

    /** Whether nothing but its transform decides where an entity is in its parent's space. */
    public boolean standsAtItsTransform(int entity) {
        return compositings.get(entity) == null
                && parallaxes.get(entity) == null
                && clipAround(entities.node(entity)) == null;
    }

    /** That of a node's parent, if it clips and so may scroll. */
    private @Nullable Compositing clipAround(Node node) {
        Compositing parents = node.parent == null || node.parent.isRoot() ? null : compositings.get(node.parent.entity);
        return parents != null && parents.clip ? parents : null;
    }

    /** Where a node's pivot is in the scene, as of the clock's time. It is quicker than {@link #toScene}. */
    @CanIgnoreReturnValue
    public Vector2d pivot(Node node, Vector2d dest) {
        entities.arrangements().update();
        entities.bringUpWithAncestors(node);
        pivotInParent(node, dest);
        for (Node link = node.parent; link != null && !link.isRoot(); link = link.parent) {
            toParent(link, false, step).transformPosition(dest);
        }
        return dest;
    }

    public Vector2d toScene(@Nullable Node node, double x, double y, Vector2d dest) {
        return toScene(node, first).transformPosition(x, y, dest);
    }

    /** The result is not finite if the node is scaled to nothing. */
    public Vector2d toLocal(@Nullable Node node, double x, double y, Vector2d dest) {
        return solve(toScene(node, first), x, y, dest);
    }

    /** Changes an entity's matrix so that it takes the unit square to the entity's box. */
    public Matrix3x2d fitBox(int entity, Matrix3x2d matrix) {
        Box box = boxes.get(entity);
        Sprite sprite = sprites.get(entity);
        double width = Boxes.width(box, sprite);
        double height = Boxes.height(box, sprite);
        return matrix.translate(-Boxes.pivotX(box, sprite) * width, -Boxes.pivotY(box, sprite) * height)
                .scale(width, height);
    }

    /** A scene point as shares of the node's box as that is drawn: from 0 up to but not 1 is inside. */
    public Vector2d toBox(Node node, double x, double y, Vector2d dest) {
        return solve(drawnBox(node, first), x, y, dest);
    }

    public static boolean isInside(Vector2d shares) {
        return shares.x >= 0 && shares.x < 1 && shares.y >= 0 && shares.y < 1;
    }

    /** Whether an ancestor's clip cuts a scene point off. What is being dragged is lifted out of its clips. */
    public boolean isClippedOff(Node node, double x, double y) {
        for (Node link = node;
                link != entities.lifted() && link.parent != null && !link.parent.isRoot();
                link = link.parent) {
            Compositing compositing = compositings.get(link.parent.entity);
            if (compositing != null
                    && compositing.clip
                    && !isRaised(link, compositings.get(link.entity))
                    && !isInside(toBox(link.parent, x, y, point))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a node is drawn after its parent's siblings, and so outside its parent's clip and group. */
    public static boolean isRaised(Node node, @Nullable Compositing its) {
        return its != null && its.raised && node.parent != null && !node.parent.isRoot();
    }

    /** The matrix that takes the unit square to the node's box as it is drawn. */
    public Matrix3x2d drawnBox(Node node, Matrix3x2d dest) {
        return fitBox(node.entity, drawnToScene(node, dest));
    }

    /** The matrix that takes the unit square to the node's box in the scene. */
    public Matrix3x2d box(Node node, Matrix3x2d dest) {
        return fitBox(node.entity, toScene(node, dest));
    }

    /** Whether the node and all its ancestors are visible. */
    public boolean isVisible(Node node) {
        for (Node link = node; link != null && !link.isRoot(); link = link.parent) {
            entities.bringUp(link);
            Tint tint = tints.get(link.entity);
            if (!link.alive || (tint != null && !tint.visible)) {
                return false;
            }
        }
        return true;
    }

    public Bounds bounds(Node node, Bounds dest) {
        Matrix3x2d box = box(node, first);
        dest.left = box.m20 + Math.min(box.m00, 0) + Math.min(box.m10, 0);
        dest.right = box.m20 + Math.max(box.m00, 0) + Math.max(box.m10, 0);
        dest.top = box.m21 + Math.min(box.m01, 0) + Math.min(box.m11, 0);
        dest.bottom = box.m21 + Math.max(box.m01, 0) + Math.max(box.m11, 0);
        return dest;
    }

    /** Two parallelograms overlap unless a line along one of their edges parts them. Touching is not overlapping. */
    public boolean overlaps(Node one, Node other) {
        Matrix3x2d b = box(other, second);
        Matrix3x2d a = box(one, first);
        return a.determinant() != 0
                && b.determinant() != 0
                && !partedAlong(a.m00, a.m01, a, b)
                && !partedAlong(a.m10, a.m11, a, b)
                && !partedAlong(b.m00, b.m01, a, b)
                && !partedAlong(b.m10, b.m11, a, b);
    }

    private Matrix3x2d toScene(@Nullable Node node, boolean drawn, Matrix3x2d dest) {
        entities.arrangements().update();
        entities.bringUpWithAncestors(node);
        reset(dest);
        for (Node link = node; link != null && !link.isRoot() && link.alive; link = link.parent) {
            toParent(link, drawn, step).mul(dest, dest);
        }
        return dest;
    }

    /** Undoes, in a child's matrix, how its ancestors below the nearest camera turn, scale and skew it. */
    private void keepUpright(@Nullable Node parent, boolean drawn, Matrix3x2d dest) {
        reset(inherited);
        for (Node link = parent;
                link != null && !link.isRoot() && !entities.animator().follows(link.entity);
                link = link.parent) {
            local(transformOf(link, drawn), above).mul(inherited, inherited);
            if (compositings.has(link.entity) && compositings.get(link.entity).upright) {
                break;
            }
        }
        // Under what is scaled to nothing, nothing is seen.
        if (inherited.determinant() != 0) {
            inherited.setTranslation(0, 0).invert().mul(dest, dest);
        }
    }

    private @Nullable Transform transformOf(Node node, boolean drawn) {
        Transform actual = transforms.get(node.entity);
        return drawn && actual != null ? smoothing.drawn(node.entity, actual) : actual;
    }

    private static boolean partedAlong(double edgeX, double edgeY, Matrix3x2d a, Matrix3x2d b) {
        double a1 = a.m00 * edgeY - a.m01 * edgeX;
        double a2 = a.m10 * edgeY - a.m11 * edgeX;
        double b1 = b.m00 * edgeY - b.m01 * edgeX;
        double b2 = b.m10 * edgeY - b.m11 * edgeX;
        double corners = (a.m20 - b.m20) * edgeY - (a.m21 - b.m21) * edgeX;
        return Math.abs(2 * corners + a1 + a2 - b1 - b2) >= Math.abs(a1) + Math.abs(a2) + Math.abs(b1) + Math.abs(b2);
    }

    /** Divides last, unlike multiplying by the inverse, so that a point on an edge lands exactly on 0 or 1. */
    @CanIgnoreReturnValue
    public static Vector2d solve(Matrix3x2d matrix, double x, double y, Vector2d dest) {
        double dx = x - matrix.m20;
        double dy = y - matrix.m21;
        double determinant = matrix.determinant();
        return dest.set(
                (dx * matrix.m11 - dy * matrix.m10) / determinant, (dy * matrix.m00 - dx * matrix.m01) / determinant);
    }

    /** JOML's own {@code identity} loads {@code sun.misc.Unsafe}, of which JDK 25 warns. */
    @CanIgnoreReturnValue
    static Matrix3x2d reset(Matrix3x2d matrix) {
        return matrix.set(1, 0, 0, 1, 0, 0);
    }
}
